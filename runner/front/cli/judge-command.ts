import { ReportFile } from '../../app/report-file.js';
import { type SubmitRequest, submit } from '../../app/submit.js';
import type { Finding } from '../../base/model/explanation.js';
import { failed } from '../../base/model/judgement.js';
import type { SubmissionReport } from '../../base/model/submission.js';
import { historyText } from '../../base/text/history.js';
import { reportText } from '../../base/text/report.js';
import { judgementJson, receiptJson } from '../report/json.js';
import { isOurJunit, junitReport } from '../report/junit.js';
import type { Screen } from '../report/screen.js';
import { heading, summary } from '../report/summary.js';
import { type Context, EXIT, exitCodeFor, print, printJson, warn } from './context.js';
import { Progress } from './progress.js';
import { targetWords } from './target-words.js';

export interface JudgeArguments extends SubmitRequest {
  readonly junit?: string;
}

/** The typed command and the next prompt share the screen with the report. */
const ROWS_OF_SHELL = 2;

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
  print(
    failureReport(screen, judgement, rows - top.length, (name) => [
      ...targetWords(screen, request, judgement),
      ...(name.startsWith('-') ? [`--case=${name}`] : ['--case', name]),
    ]),
  );
  if (judgement.advice) print(screen.paragraph(judgement.advice).map(screen.paint.dim));
}

interface Explained {
  readonly judgement: SubmissionReport;
  readonly hasFix: boolean;
  readonly source: string;
  /** The causes that were printed as they were found. */
  readonly shown: readonly Finding[];
}

async function printExplanation(
  screen: Screen,
  request: SubmitRequest,
  { judgement, hasFix, source, shown }: Explained,
): Promise<void> {
  const { findings, counterexample, note, smallestFailure, explained, fix } = judgement;
  if (findings.length === 0 && !counterexample && !note && explained !== 'cut-short') return;
  const { counterexampleLines, findingsLines } = await import('../report/explanation.js');
  const isNews =
    counterexample && Buffer.byteLength(counterexample.transcript.input) < (smallestFailure?.inputBytes ?? Infinity);
  const why = (...more: readonly string[]): string =>
    screen.command(['why', ...targetWords(screen, request, judgement), ...more]);
  const longer =
    request.explainSeconds === undefined
      ? []
      : ['--seconds', `${Math.min(3600, Math.ceil(4 * request.explainSeconds))}`];
  const advice =
    explained === 'cut-short'
      ? reportText.cutShort(why(...longer))
      : hasFix && !fix
        ? reportText.howToReveal(why('--reveal'))
        : undefined;
  print([
    ...findingsLines(screen, judgement, judgement.verdict === 'AC', shown),
    ...(isNews ? counterexampleLines(screen, counterexample) : []),
    ...(fix
      ? (await import('../report/diff.js')).diffLines(screen, source, fix.source, [
          '',
          screen.paint.bold(screen.say(reportText.theChange)),
        ])
      : []),
    ...(advice ? ['', screen.paint.dim(screen.say(advice))] : []),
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
  let [firstFailure, file, source] = ['', '', ''];
  const shown: Finding[] = [];
  let exitCode: number = EXIT.error;
  try {
    for await (const event of submit(workspace, request, signal)) {
      if (event.type === 'started') {
        const lines = heading(screen, event.submission);
        if (!json) print(lines);
        room -= lines.length;
        [total, file, source] = [event.caseCount, event.submission.file, event.source ?? ''];
        progress?.show(screen.say(reportText.compiling));
      } else if (event.type === 'compiled' || event.type === 'case') {
        if (event.type === 'case') done++;
        if (event.type === 'case' && failed(event.result)) firstFailure ||= screen.paint.red(event.result.verdict);
        progress?.count(done, total, firstFailure);
      } else if (event.type === 'warning') {
        progress?.clear();
        warn(screen, event.text);
      } else if (event.type === 'found') {
        progress?.clear();
        if (!json)
          print(
            (await import('../report/explanation.js')).findingsLines(
              screen,
              { findings: [event.finding], file },
              false,
              shown,
            ),
          );
        shown.push(event.finding);
        progress?.show(screen.say(reportText.explaining));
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
        if (!json) await printExplanation(screen, request, { ...event, source, shown });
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
