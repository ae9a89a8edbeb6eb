import { type ContestRequest, contestChoices, contestStatus, finishContest, startContest } from '../app/contests.js';
import type { ContestReport } from '../model/contest.js';
import { closingLines, openingLines, scoreboardLines, setLines } from '../report/contest.js';
import { contestReportJson, scoreboardJson, setJson } from '../report/practice-json.js';
import { contestText } from '../text/contest.js';
import { reportText } from '../text/report.js';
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

function finish({ workspace, screen, json, signal }: Context): Promise<ContestReport> {
  const progress = json ? undefined : new Progress(screen);
  progress?.show(screen.say(reportText.explaining));
  return finishContest(workspace, signal).finally(() => progress?.clear());
}

export async function contestFinishCommand(context: Context): Promise<number> {
  const report = await finish(context);
  if (context.json) printJson(contestReportJson(report, context.screen.options.locale));
  else print(closingLines(context.screen, report));
  return EXIT.done;
}

/** Gives the report of a contest whose time ran out, ahead of whatever was asked for. */
export async function announceTimeUp(context: Context): Promise<void> {
  const { screen, json } = context;
  const lines = [
    screen.paint.bold(screen.say(contestText.timeIsUp)),
    ...closingLines(screen, await finish(context)),
    '',
  ];
  print(lines, json ? process.stderr : process.stdout);
}
