import type { ContestReport } from '../base/model/contest.js';
import { StoreFault } from '../learning/store/store.js';
import { runningContest, unclosedContest } from './contest-clock.js';
import type { Workspace } from './workspace/workspace.js';

/** Closes the contest if its time is up, and gives its report. That takes a while, and `onClosing` is awaited first. */
export async function closeExpiredContest(
  workspace: Workspace,
  signal: AbortSignal,
  onClosing?: () => unknown,
): Promise<ContestReport | undefined> {
  if (!unclosedContest(workspace) || runningContest(workspace)) return undefined;
  await onClosing?.();
  try {
    return await (await import('./contest-report.js')).finishContest(workspace, signal);
  } catch (error) {
    // In a read-only workspace it cannot be closed, and whatever was asked for must still be done.
    if (error instanceof StoreFault) return undefined;
    throw error;
  }
}
