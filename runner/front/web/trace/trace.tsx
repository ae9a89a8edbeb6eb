import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ProblemPage, TracePage, Trouble } from '../../../base/model/page.js';
import { traceText } from '../../../base/text/trace.js';
import { call, problemPath, troubleOf } from '../api.js';
import { problemLink, TroubleNotice } from '../parts.js';
import { say } from '../preferences.js';
import { keep, kept } from '../storage.js';
import { Player } from './player.js';

/** What to trace, and where to begin. With no input and no case, the judge chooses. */
export interface TraceWish {
  readonly input?: string;
  readonly caseName?: string;
  readonly line?: number;
}

/** It outlasts Back and a reload, which record the run again. */
interface Kept extends TraceWish {
  readonly language?: string;
  readonly step?: number;
}

export function openTrace(problem: string, language: string, wish: TraceWish): void {
  keep('sessionStorage', `trace ${problem}`, { ...wish, language });
  location.hash = `#/trace/${encodeURIComponent(problem)}`;
}

async function recorded(problem: string, { language, input, caseName }: Kept, signal: AbortSignal): Promise<TracePage> {
  const chosen = language ?? (await call<ProblemPage>('GET', problemPath(problem))).language;
  return call('POST', `${problemPath(problem)}/trace`, { language: chosen, input, caseName }, signal);
}

export function TraceView({ id }: { id: string }): VNode {
  const [wish] = useState(() => kept<Kept>('sessionStorage', `trace ${id}`) ?? {});
  const [{ page, trouble }, setLoaded] = useState<{ page?: TracePage; trouble?: Trouble }>({});
  useEffect(() => {
    const controller = new AbortController();
    recorded(id, wish, controller.signal).then(
      (found) => setLoaded({ page: found }),
      (error: unknown) => setLoaded({ trouble: troubleOf(error) }),
    );
    return () => controller.abort();
  }, []);
  const back = (
    <a class="button" href={problemLink(id)}>
      ← {say(traceText.back)}
    </a>
  );
  return page ? (
    <Player page={page} start={wish} onStep={(step) => keep('sessionStorage', `trace ${id}`, { ...wish, step })}>
      {back}
    </Player>
  ) : (
    <div class="player">
      <header>{back}</header>
      {trouble ? <TroubleNotice trouble={trouble} /> : <p class="empty">{say(traceText.recording)}</p>}
    </div>
  );
}
