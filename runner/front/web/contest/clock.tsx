import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Clock } from '../../../base/model/page.js';
import type { Text } from '../../../base/model/text.js';
import { pageText } from '../../../base/text/page.js';
import { call } from '../api.js';
import { RELOAD_CAUSES, reloadAll } from '../loading.js';
import { say } from '../preferences.js';
import { useKept } from '../storage.js';

const POLL_MS = 1500;

export const reportLink = (contest: number): string => `#/contest/${contest}`;

/** The running contest. Asking also tells when the terminal or another tab has changed what the views show. */
export function useClock(): { contest: Clock['contest']; isKnown: boolean } {
  const [clock, setClock] = useState<Clock>();
  useEffect(() => {
    let [revision, isAsking] = ['', false];
    async function ask(): Promise<void> {
      if (isAsking) return;
      isAsking = true;
      // Each view says for itself when the judge does not answer.
      const now = await call<Clock>('GET', 'contest/clock').catch(() => undefined);
      isAsking = false;
      if (!now) return;
      const hasChanged = revision !== '' && now.revision !== revision;
      revision = now.revision;
      setClock(now);
      if (hasChanged) reloadAll();
    }
    void ask();
    for (const cause of RELOAD_CAUSES) addEventListener(cause, ask);
    setInterval(() => document.hidden || ask(), POLL_MS);
  }, []);
  return { contest: clock?.contest, isKnown: clock !== undefined };
}

export function ContestOver({
  contest,
  text,
  children,
}: {
  contest: number;
  text: Text;
  children?: ComponentChildren;
}): VNode {
  return (
    <p class="notice warn" role="alert">
      {say(text)} <a href={reportLink(contest)}>{say(pageText.toReport)}</a> {children}
    </p>
  );
}

/** The end of a contest that this tab saw running. It stays until it is dismissed, or the report is opened. */
export function useEndedContest(
  running: number | undefined,
  isKnown: boolean,
  isReading: boolean,
): { ended?: number; dismiss(): void } {
  const [seen, setSeen] = useKept('contest', 0);
  const ended = isKnown && seen > 0 && running === undefined ? seen : undefined;
  useEffect(() => {
    if (running) setSeen(running);
    else if (ended && isReading) setSeen(0);
  }, [running, ended, isReading]);
  return { ended, dismiss: () => setSeen(0) };
}
