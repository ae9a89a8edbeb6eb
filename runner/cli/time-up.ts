import { unclosedContest } from '../app/contest-guard.js';
import { StoreFault } from '../store/store.js';
import type { Context } from './context.js';

export async function closeExpiredContest(context: Context): Promise<void> {
  const contest = unclosedContest(context.workspace);
  if (!contest || Date.now() < contest.endsAt) return;
  try {
    await (await import('./contest-commands.js')).announceTimeUp(context);
  } catch (error) {
    // In a read-only workspace it cannot be closed, and the command that was asked for must still run.
    if (!(error instanceof StoreFault)) throw error;
  }
}
