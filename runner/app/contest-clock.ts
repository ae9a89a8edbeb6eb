import { hostname, uptime } from 'node:os';
import type { Contest } from '../base/model/contest.js';
import { Fault } from '../base/model/fault.js';
import type { ProblemIdentity } from '../base/model/history.js';
import { contestText } from '../base/text/contest.js';
import { clockMarkOf, openContest, saveClockMark } from '../learning/store/contests.js';
import { unlessUnusable } from '../learning/store/store.js';
import type { Workspace } from './workspace/workspace.js';

// A contest runs until its time is up. It then stays open until its report has been made, and is closed.

const MARK_EVERY_MS = 60_000;
const SMALLEST_JUMP_MS = 1000;

export interface RunningContest extends Contest {
  /** Its clock, when it was asked. */
  readonly now: number;
}

/**
 * The time on a contest's own clock. It follows the calendar forwards. If the calendar is set back, it goes on from
 * its last mark by the machine's uptime, which nobody sets.
 */
export function contestTime({ store }: Workspace, contest: Contest): number {
  if (contest.closed) return contest.endsAt;
  const here = { machine: hostname(), uptimeMs: Math.round(uptime() * 1000) };
  const mark = clockMarkOf(store, contest);
  const sinceMark = mark?.machine === here.machine ? Math.max(0, here.uptimeMs - mark.uptimeMs) : 0;
  const counted = (mark?.elapsedMs ?? 0) + sinceMark;
  const elapsedMs = Math.max(counted, Date.now() - contest.startedAt);
  const hasStopped = mark?.machine !== here.machine || here.uptimeMs < mark.uptimeMs;
  if (hasStopped || sinceMark > MARK_EVERY_MS || elapsedMs - counted > SMALLEST_JUMP_MS)
    unlessUnusable(() => saveClockMark(store, contest, { ...here, elapsedMs }));
  return contest.startedAt + elapsedMs;
}

/** With a history that cannot be read there is no contest; whoever then needs the history reports its fault. */
export function unclosedContest({ store }: Workspace): Contest | undefined {
  return unlessUnusable(() => openContest(store));
}

export function runningContest(workspace: Workspace): RunningContest | undefined {
  const contest = unclosedContest(workspace);
  if (!contest) return undefined;
  const now = contestTime(workspace, contest);
  return now < contest.endsAt ? { ...contest, now } : undefined;
}

export function runningContestWith(workspace: Workspace, { key }: ProblemIdentity): RunningContest | undefined {
  const contest = runningContest(workspace);
  return contest?.keys.includes(key) ? contest : undefined;
}

export function refuseInContest(workspace: Workspace, problem: ProblemIdentity): void {
  if (runningContestWith(workspace, problem)) throw new Fault(contestText.heldBack(problem.id));
}
