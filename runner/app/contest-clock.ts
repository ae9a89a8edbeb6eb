import type { Contest } from '../base/model/contest.js';
import { Fault } from '../base/model/fault.js';
import type { ProblemIdentity } from '../base/model/history.js';
import { contestText } from '../base/text/contest.js';
import { openContest } from '../learning/store/contests.js';
import { unlessUnusable } from '../learning/store/store.js';
import type { Workspace } from './workspace/workspace.js';

// A contest runs until its time is up. It then stays open until its report has been made, and is closed.

export function isOver({ closed, endsAt }: Contest, now = Date.now()): boolean {
  return closed || now >= endsAt;
}

/** With a history that cannot be read there is no contest; whoever then needs the history reports its fault. */
export function unclosedContest({ store }: Workspace): Contest | undefined {
  return unlessUnusable(() => openContest(store));
}

export function runningContestWith(
  workspace: Workspace,
  { key }: ProblemIdentity,
  now = Date.now(),
): Contest | undefined {
  const contest = unclosedContest(workspace);
  return contest && !isOver(contest, now) && contest.keys.includes(key) ? contest : undefined;
}

export function refuseInContest(workspace: Workspace, problem: ProblemIdentity): void {
  if (runningContestWith(workspace, problem)) throw new Fault(contestText.heldBack(problem.id));
}
