import { finishContest, pastReport } from '../../app/contest-report.js';
import { type ContestRequest, contestChoices, contestStatus, startContest } from '../../app/contests.js';
import type { ContestReport } from '../../base/model/contest.js';
import { reportText } from '../../base/text/report.js';
import { closingLines, openingLines, scoreboardLines, setLines } from '../report/contest.js';
import { contestReportJson, scoreboardJson, setJson } from '../report/practice-json.js';
import { type Context, EXIT, print, printJson } from './context.js';
import { Progress } from './progress.js';

export function contestListCommand({ workspace, screen, json }: Context): number {
  const { sets, past } = contestChoices(workspace);
  if (json) printJson(sets.map((set) => setJson(set, screen.options.locale)));
  else print(setLines(screen, sets, past));
  return EXIT.done;
}

export async function contestStartCommand(
  { workspace, screen, json }: Context,
  request: ContestRequest,
): Promise<number> {
  const board = await startContest(workspace, request);
  if (json) printJson(scoreboardJson(board, screen.options.locale));
  else print(openingLines(screen, board));
  return EXIT.done;
}

export function contestStatusCommand({ workspace, screen, json }: Context): number {
  const board = contestStatus(workspace);
  if (json) printJson(scoreboardJson(board, screen.options.locale));
  else print(scoreboardLines(screen, board));
  return EXIT.done;
}

async function printReport({ screen, json }: Context, making: Promise<ContestReport>): Promise<number> {
  const progress = json ? undefined : new Progress(screen);
  progress?.show(screen.say(reportText.explaining));
  const report = await making.finally(() => progress?.clear());
  if (json) printJson(contestReportJson(report, screen.options.locale));
  else print(closingLines(screen, report));
  return EXIT.done;
}

export function contestFinishCommand(context: Context): Promise<number> {
  return printReport(context, finishContest(context.workspace, context.signal));
}

export function contestReportCommand(context: Context, number: number | undefined): Promise<number> {
  return printReport(context, pastReport(context.workspace, number, context.signal));
}
