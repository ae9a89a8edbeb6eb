import { availableParallelism, freemem } from 'node:os';
import type { Case, Limits } from '../../base/model/problem.js';
import { stoppable } from '../process/cancellation.js';
import { judgeCase } from './judge-case.js';
import type { CaseRun, Trial } from './trial.js';
import { notRun } from './trial.js';

export interface RunOptions {
  readonly jobs?: number;
  /** Go on after two time-outs. */
  readonly all?: boolean;
  /** After two time-outs, the cases that are still run. It is asked again after each failure. */
  readonly isScoring?: (testCase: Case) => boolean;
  /** Do not run a doubtful failure again alone. For searches, whose results are confirmed later. */
  readonly noRetry?: boolean;
  /** Other jobs use the same launcher, so its queue cannot be used to limit this one's runs. */
  readonly besideOthers?: boolean;
}

export interface JudgedCase {
  readonly testCase: Case;
  readonly run: CaseRun;
}

const TIME_OUTS_BEFORE_SKIPPING = 2;
const SENT_AHEAD = 6;

/** Every core, unless that many programs at their memory limit would not fit. */
function defaultJobs(limits: Limits): number {
  const fit = process.platform === 'linux' ? Math.floor(freemem() / limits.memoryBytes) : Infinity;
  return Math.max(1, Math.min(availableParallelism(), fit));
}

/**
 * Runs several cases at once and yields their runs in the order of the cases.
 *
 * A few more cases are started than may run. The extra ones wait in the launcher, so a core that becomes free has
 * work at once. When a failure may be due to the other cases, no new case is started until those under way have
 * ended and the failed one has been run again alone. A caller that leaves early ends the runs that are under way.
 */
async function* inParallel(
  given: Trial,
  cases: readonly Case[],
  options: RunOptions,
  parent: AbortSignal,
): AsyncGenerator<CaseRun, undefined> {
  const { problem } = given.materials;
  const jobs = Math.min(cases.length, options.jobs ?? defaultJobs(problem.limits));
  const { signal, stop } = stoppable(parent);
  const executor = { ...given.executor, atOnce: options.besideOthers ? undefined : jobs };
  const trial = { ...given, executor };
  // The two sides of an interaction must start together, so they cannot wait in the launcher's queue.
  const sentAhead = executor.backEnd.queues && !problem.interactor && !options.besideOthers ? jobs + SENT_AHEAD : jobs;
  const started = new Map<number, Promise<CaseRun>>();
  const running = new Set<Promise<unknown>>();
  let next = 0;
  let paused = false;

  function fill(): void {
    while (!paused && !signal.aborted && running.size < sentAhead && next < cases.length) {
      const run = judgeCase(trial, cases[next], signal);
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
    const run = await judgeCase(trial, testCase, signal, true);
    paused = false;
    return run;
  }

  try {
    for (const [index, testCase] of cases.entries()) {
      fill();
      const run = await started.get(index);
      started.delete(index);
      signal.throwIfAborted();
      const hadCompany =
        executor.cores !== undefined || (cases.length > 1 && (jobs > 1 || run?.result.verdict !== 'TLE'));
      yield !run || (run.doubtful && hadCompany && !options.noRetry) ? await runAlone(testCase) : run;
    }
  } finally {
    stop();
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
export async function* judgeCases(
  trial: Trial,
  cases: readonly Case[],
  options: RunOptions,
  signal: AbortSignal,
): AsyncGenerator<JudgedCase> {
  let timeOuts = 0;
  const isSkipping = (): boolean => !options.all && timeOuts >= TIME_OUTS_BEFORE_SKIPPING;
  for (let done = 0; done < cases.length; ) {
    const rest = cases.slice(done);
    const wanted = new Set(isSkipping() ? rest.filter((each) => options.isScoring?.(each)) : rest);
    const runs = inParallel(trial, [...wanted], options, signal);
    try {
      for (const testCase of rest) {
        const run = (wanted.has(testCase) && (await runs.next()).value) || notRun(testCase, 'SKIPPED');
        done++;
        if (wastesTime(run)) timeOuts++;
        yield { testCase, run };
        if (isSkipping() && run.result.verdict !== 'AC' && wanted.has(testCase)) break;
      }
    } finally {
      await runs.return(undefined);
    }
  }
}
