import { availableParallelism, freemem } from 'node:os';
import { stoppable } from '../compile/workshop.js';
import type { Case, Limits } from '../model/problem.js';
import { type CaseRun, judgeCase, notRun, type Trial } from './judge-case.js';

export interface Pace {
  readonly jobs?: number;
  /** Go on after two time-outs. */
  readonly all?: boolean;
  /** After two time-outs, the cases that are still run. It is asked again after each failure. */
  readonly isScoring?: (testCase: Case) => boolean;
  /** The results are only leads, so a doubtful one is not run again. */
  readonly hasty?: boolean;
  /** Other submissions share the workshop, so its launcher must not hold runs back for this one's sake. */
  readonly besideOthers?: boolean;
}

const TIME_OUTS_BEFORE_SKIPPING = 2;
const SENT_AHEAD = 2;

/** Every core, unless that many programs at their memory limit would not fit. */
function defaultJobs(limits: Limits): number {
  const fit = process.platform === 'linux' ? Math.floor(freemem() / limits.memoryBytes) : Infinity;
  return Math.max(1, Math.min(availableParallelism(), fit));
}

/** Yields each case's run in order. Leaving early ends the runs that are under way. */
async function* inParallel(given: Trial, cases: readonly Case[], pace: Pace): AsyncGenerator<CaseRun, undefined> {
  const { problem } = given.materials;
  const jobs = Math.min(cases.length, pace.jobs ?? defaultJobs(problem.limits));
  const workshop = { ...stoppable(given.workshop), atOnce: pace.besideOthers ? undefined : jobs };
  const trial = { ...given, workshop };
  // The two sides of an interaction must start together, so they cannot wait in the launcher's queue.
  const sentAhead = workshop.backEnd.queues && !problem.interactor && !pace.besideOthers ? jobs + SENT_AHEAD : jobs;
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

  try {
    for (const [index, testCase] of cases.entries()) {
      fill();
      const run = await started.get(index);
      started.delete(index);
      workshop.signal.throwIfAborted();
      const hadCompany = cases.length > 1 && (jobs > 1 || run?.result.verdict !== 'TLE');
      yield !run || (run.doubtful && hadCompany && !pace.hasty) ? await runAlone(testCase) : run;
    }
  } finally {
    workshop.stop();
    await Promise.all(running);
  }
  return undefined;
}

/** A reference that hangs would otherwise cost its whole limit on every case, so JE counts too. */
function wastesTime({ result, outcome }: CaseRun): boolean {
  return result.verdict === 'TLE' || result.verdict === 'JE' || outcome?.stoppedAt === 'time';
}

/**
 * The one judging loop. Cases run in parallel and are yielded in order, and what is skipped is decided in that
 * order too, so the results do not depend on the number of jobs.
 */
export async function* judgeCases(trial: Trial, cases: readonly Case[], pace: Pace): AsyncGenerator<CaseRun> {
  let timeOuts = 0;
  const isSkipping = (): boolean => !pace.all && timeOuts >= TIME_OUTS_BEFORE_SKIPPING;
  for (let done = 0; done < cases.length; ) {
    const rest = cases.slice(done);
    const wanted = new Set(isSkipping() ? rest.filter((each) => pace.isScoring?.(each)) : rest);
    const runs = inParallel(trial, [...wanted], pace);
    try {
      for (const testCase of rest) {
        const run = (wanted.has(testCase) && (await runs.next()).value) || notRun(testCase, 'SKIPPED');
        done++;
        if (wastesTime(run)) timeOuts++;
        yield run;
        if (isSkipping() && run.result.verdict !== 'AC' && wanted.has(testCase)) break;
      }
    } finally {
      await runs.return(undefined);
    }
  }
}
