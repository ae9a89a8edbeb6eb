import { closeExpiredContest } from '../../app/contest-expiry.js';
import { contestText } from '../../base/text/contest.js';
import { reportText } from '../../base/text/report.js';
import type { Context } from './context.js';
import { print } from './context.js';
import { Progress } from './progress.js';

/** Gives the report of a contest whose time ran out, ahead of whatever was asked for. */
export async function announceTimeUp({ workspace, screen, json, signal }: Context): Promise<void> {
  const progress = json ? undefined : new Progress(screen);
  const report = await closeExpiredContest(workspace, signal, () =>
    progress?.show(screen.say(reportText.explaining)),
  ).finally(() => progress?.clear());
  if (!report) return;
  const { closingLines } = await import('../report/contest.js');
  const lines = [screen.paint.bold(screen.say(contestText.timeIsUp)), ...closingLines(screen, report), ''];
  print(lines, json ? process.stderr : process.stdout);
}
