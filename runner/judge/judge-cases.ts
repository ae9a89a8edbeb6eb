import { availableParallelism, freemem } from 'node:os';
import { stoppable } from '../compile/workshop.js';
import type { Case, Limits } from '../model/problem.js';
import { type CaseRun, judgeCase, notRun, type Trial } from './judge-case.js';

export interface Pace {
  readonly jobs?: number;
  /** Go on after two time-outs. */
  readonly all?: boolean;
  /** The results are only leads, so a doubtful one is not run again. */
  readonly hasty?: boolean;
}

const TIME_OUTS_BEFORE_SKIPPING = 2;
const SENT_AHEAD = 2;

/** Every core, unless that many programs at their memory limit would not fit. */
function defaultJobs(limits: Limits): number {
  const fit = process.platform === 'linux' ? Math.floor(freemem() / limits.memoryBytes) : Infinity;
  return Math.max(1, Math.min(availableParallelism(), fit));
}

/**
 * The one judging loop. Cases run in parallel and are yielded in order, and what is skipped is decided in that
 * order too, so the results do not depend on the number of jobs.
 */
export async function* judgeCases(given: Trial, cases: readonly Case[], pace: Pace): AsyncGenerator<CaseRun> {
  const jobs = Math.min(cases.length, pace.jobs ?? defaultJobs(given.materials.problem.limits));
  const workshop = { ...stoppable(given.workshop), atOnce: jobs };
  const trial = { ...given, workshop };
  const sentAhead = workshop.backEnd.queues ? jobs + SENT_AHEAD : jobs;
  const started = new Map<number, Promise<CaseRun>>();
  const running = new Set<Promise<unknown>>();
  let next = 0;
  let paused = false;

  function fill(): void {
    while (!paused && !workshop.signal.aborted && running.size < sentAhead && next < cases.length) {
      const run = judgeCase(trial, cases[next]);
      started.set(next++, run);
      const onEnd = (): void => {
        running.delete(ended);
        fill();
      };
      const ended: Promise<unknown> = run.then(onEnd, onEnd);
      running.add(ended);
    }
  }

  async function runAlone(testCase: Case): Promise<CaseRun> {
    paused = true;
    await Promise.all(running);
    const run = await judgeCase(trial, testCase);
    paused = false;
    return run;
  }

  let judged = 0;
  try {
    for (let timeOuts = 0, broken = 0; judged < cases.length; judged++) {
      if (!pace.all && timeOuts + broken >= TIME_OUTS_BEFORE_SKIPPING) break;
      fill();
      let run = await started.get(judged);
      started.delete(judged);
      if (!run || (run.doubtful && !pace.hasty && cases.length > 1 && (jobs > 1 || run.result.verdict !== 'TLE')))
        run = await runAlone(cases[judged]);
      if (run.result.verdict === 'TLE' || run.outcome?.stoppedAt === 'time') timeOuts++;
      // A reference that hangs would otherwise cost its whole limit on every case.
      if (run.result.verdict === 'JE') broken++;
      yield run;
    }
  } finally {
    workshop.stop();
    await Promise.all(running);
  }
  for (const each of cases.slice(judged)) yield notRun(each, 'SKIPPED');
}
