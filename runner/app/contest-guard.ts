import type { Contest } from '../model/contest.js';
import { Fault } from '../model/fault.js';
import { openContest } from '../store/contests.js';
import { Store, unlessUnusable } from '../store/store.js';
import { contestText } from '../text/contest.js';
import type { Workspace } from '../workspace/workspace.js';

/** With a history that cannot be read there is no contest; whoever then needs the history reports its fault. */
export function unclosedContest(workspace: Workspace): Contest | undefined {
  return unlessUnusable(() => openContest(Store.of(workspace)));
}

/** The running contest that this problem is part of. */
export function contestOver(workspace: Workspace, problem: string, now = Date.now()): Contest | undefined {
  const contest = unclosedContest(workspace);
  return contest && now < contest.endsAt && contest.set.problems.includes(problem) ? contest : undefined;
}

export function refuseInContest(workspace: Workspace, problem: string): void {
  if (contestOver(workspace, problem)) throw new Fault(contestText.heldBack(problem));
}
