import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Trouble } from '../../base/model/page.js';
import { pageText } from '../../base/text/page.js';
import { call, troubleOf } from './api.js';
import { TroubleNotice } from './parts.js';
import { say } from './preferences.js';

export interface Loaded<Value> {
  readonly value?: Value;
  readonly trouble?: Trouble;
  reload(): void;
}

const CAUSES = ['focus', 'changed'];

export function reloadAll(): void {
  dispatchEvent(new Event('changed'));
}

/** Asks again whenever the window regains focus, as the command line may have changed things meanwhile. */
export function useLoaded<Value>(path: string, revision: unknown = 0): Loaded<Value> {
  const [state, setState] = useState<Omit<Loaded<Value>, 'reload'>>({});
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);
  useEffect(() => {
    let isWanted = true;
    call<Value>('GET', path).then(
      (value) => isWanted && setState({ value }),
      (error: unknown) => isWanted && setState(({ value }) => ({ value, trouble: troubleOf(error) })),
    );
    for (const cause of CAUSES) addEventListener(cause, reload);
    return () => {
      isWanted = false;
      for (const cause of CAUSES) removeEventListener(cause, reload);
    };
  }, [path, round, revision]);
  return { ...state, reload };
}

export function Await<Value>({
  loaded,
  children,
}: {
  loaded: Loaded<Value>;
  children: (value: Value) => ComponentChildren;
}): VNode {
  const { value, trouble } = loaded;
  return (
    <>
      {trouble && <TroubleNotice trouble={trouble} />}
      {value === undefined ? !trouble && <p class="empty late">{say(pageText.loading)}</p> : children(value)}
    </>
  );
}
