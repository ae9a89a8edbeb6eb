import type { ContestReport } from '../base/model/contest.js';
import { StoreFault } from '../learning/store/store.js';
import { isOver, unclosedContest } from './contest-clock.js';
import type { Workspace } from './workspace/workspace.js';

/** Closes the contest if its time is up, and gives its report. `onClosing` is told first, as that takes a while. */
export async function closeExpiredContest(
  workspace: Workspace,
  signal: AbortSignal,
  onClosing?: () => void,
): Promise<ContestReport | undefined> {
  const contest = unclosedContest(workspace);
  if (!contest || !isOver(contest)) return undefined;
  onClosing?.();
  try {
    return await (await import('./contest-report.js')).finishContest(workspace, signal);
  } catch (error) {
    // In a read-only workspace it cannot be closed, and whatever was asked for must still be done.
    if (error instanceof StoreFault) return undefined;
    throw error;
  }
}
