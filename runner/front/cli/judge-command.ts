import { ReportFile } from '../../app/report-file.js';
import { type SubmitRequest, submit } from '../../app/submit.js';
import { failed } from '../../base/model/judgement.js';
import type { SubmissionInfo, SubmissionReport } from '../../base/model/submission.js';
import { historyText } from '../../base/text/history.js';
import { reportText } from '../../base/text/report.js';
import { judgementJson, receiptJson } from '../report/json.js';
import { isOurJunit, junitReport } from '../report/junit.js';
import type { Screen } from '../report/screen.js';
import { heading, summary } from '../report/summary.js';
import { type Context, EXIT, exitCodeFor, print, printJson, warn } from './context.js';
import { Progress } from './progress.js';

export interface JudgeArguments extends SubmitRequest {
  readonly junit?: string;
}

/** The typed command and the next prompt share the screen with the report. */
const ROWS_OF_SHELL = 2;

function repeatCommand(
  screen: Screen,
  request: SubmitRequest,
  { file, origin }: SubmissionInfo,
  name: string,
): string[] {
  const path = screen.relative(file).replace(/^-/, './-');
  const inferred = request.file === undefined && origin === 'named';
  const target = inferred
    ? [path]
    : origin === 'only' || origin === 'example'
      ? [request.problem]
      : [request.problem, path];
  const language = request.language ? ['--language', request.language] : [];
  return [...target, ...language, ...(name.startsWith('-') ? [`--case=${name}`] : ['--case', name])];
}

async function printVerdict(
  screen: Screen,
  request: SubmitRequest,
  judgement: SubmissionReport,
  rows: number,
): Promise<void> {
  const top = summary(screen, judgement);
  print(top);
  if (judgement.verdict === 'AC') return;
  const { failureReport } = await import('../report/failure.js');
  print(failureReport(screen, judgement, rows - top.length, (name) => repeatCommand(screen, request, judgement, name)));
}

async function printExplanation(screen: Screen, judgement: SubmissionReport): Promise<void> {
  const { findings, counterexample, note, smallestFailure } = judgement;
  if (findings.length === 0 && !counterexample && !note) return;
  const { counterexampleLines, findingsLines } = await import('../report/explanation.js');
  const isNews =
    counterexample && Buffer.byteLength(counterexample.transcript.input) < (smallestFailure?.inputBytes ?? Infinity);
  print([
    ...(isNews ? counterexampleLines(screen, counterexample) : []),
    ...findingsLines(screen, judgement, judgement.verdict === 'AC'),
  ]);
}

export async function judgeCommand(
  { workspace, screen, json, signal }: Context,
  request: JudgeArguments,
): Promise<number> {
  const junit = request.junit === undefined ? undefined : new ReportFile(workspace, request.junit, isOurJunit);
  const { locale, rows } = screen.options;
  const progress = json ? undefined : new Progress(screen);
  let room = rows - ROWS_OF_SHELL;
  let [done, total] = [0, 0];
  let firstFailure = '';
  let exitCode: number = EXIT.error;
  try {
    for await (const event of submit(workspace, request, signal)) {
      if (event.type === 'started') {
        const lines = heading(screen, event.submission);
        if (!json) print(lines);
        room -= lines.length;
        total = event.caseCount;
        progress?.show(screen.say(reportText.compiling));
      } else if (event.type === 'compiled' || event.type === 'case') {
        if (event.type === 'case') done++;
        if (event.type === 'case' && failed(event.result)) firstFailure ||= screen.paint.red(event.result.verdict);
        progress?.count(done, total, firstFailure);
      } else if (event.type === 'warning') {
        progress?.clear();
        warn(screen, event.text);
      } else if (event.type === 'received') {
        progress?.clear();
        const { receipt } = event;
        junit?.write(junitReport(receipt, locale));
        if (json) printJson(receiptJson(receipt, locale));
        else print((await import('../report/contest.js')).receiptLines(screen, receipt));
        exitCode = receipt.verdict === 'HIDDEN' ? EXIT.done : exitCodeFor(receipt.verdict);
      } else if (event.type === 'judged') {
        progress?.clear();
        if (!json) await printVerdict(screen, request, event.judgement, room);
        if (request.explain)
          progress?.show(screen.say(event.judgement.verdict === 'AC' ? reportText.checking : reportText.explaining));
      } else {
        progress?.clear();
        if (!json) await printExplanation(screen, event.judgement);
        junit?.write(junitReport(event.judgement, locale));
        if (json) printJson(judgementJson(event.judgement, locale));
        const { unrecorded } = event.judgement;
        if (unrecorded) print([`${screen.say(historyText.unrecorded)} ${screen.fault(unrecorded)}`], process.stderr);
        exitCode = exitCodeFor(event.judgement.verdict);
      }
    }
  } finally {
    progress?.clear();
  }
  return exitCode;
}
