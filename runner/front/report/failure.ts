import { type CaseResult, failed } from '../../base/model/judgement.js';
import type { SubmissionReport } from '../../base/model/submission.js';
import type { Text } from '../../base/model/text.js';
import { reportText } from '../../base/text/report.js';
import { casePanels, indented } from './panels.js';
import type { Screen } from './screen.js';
import { fitted, widthOf } from './width.js';

const LEAST_PANEL_ROWS = 6;
const STDERR_ROWS = 6;
const COMPILER_ROWS = 12;

function height(screen: Screen, lines: readonly string[]): number {
  return lines.reduce((rows, line) => rows + Math.max(1, Math.ceil(widthOf(line) / screen.options.columns)), 0);
}

/** The first lines that fit, and how many did not. */
function opening(screen: Screen, lines: readonly string[], rows: number): string[] {
  if (height(screen, lines) <= rows) return [...lines];
  let count = 1;
  while (height(screen, lines.slice(0, count + 1)) < rows) count++;
  return [...lines.slice(0, count), screen.paint.dim(screen.say(reportText.moreLines(lines.length - count)))];
}

export function stderrBlock(screen: Screen, stderr: string, rows: number): string[] {
  if (stderr.trim() === '') return [];
  const lines = screen.quoted(stderr).map((line) => fitted(line, screen.options.columns - 2));
  const [head, tail] = [Math.ceil((rows - 2) / 2), Math.floor((rows - 2) / 2)];
  const kept = lines.length < rows ? lines : [...lines.slice(0, head), '…', ...lines.slice(-tail)];
  return indented([screen.paint.bold(screen.say(reportText.stderr)), ...kept.map(screen.paint.dim)]);
}

/** Only the start, which leaves room for the explanation: later errors mostly follow from the first. */
export function compileErrors(screen: Screen, message: Text): string[] {
  return opening(screen, screen.quoted(message[screen.options.locale]), COMPILER_ROWS);
}

function caseLines(screen: Screen, title: (name: string, verdict: string) => Text, result: CaseResult): string[] {
  const message = result.message ? opening(screen, screen.paragraph(result.message, 2), 10) : [];
  return [screen.paint.bold(screen.say(title(fitted(screen.word(result.name), 40), result.verdict))), ...message];
}

/** What went wrong, in `rows` rows. `repeat` gives the command that runs one case again. */
export function failureReport(
  screen: Screen,
  judgement: SubmissionReport,
  rows: number,
  repeat: (name: string) => string[],
): string[] {
  if (judgement.verdict === 'CE') return compileErrors(screen, judgement.compile.message);
  const { cases, smallestFailure } = judgement;

  const first = cases.find(failed);
  if (!first) return [];

  const top = [''];
  const shown = first.verdict === 'JE' ? undefined : smallestFailure;
  if (first.verdict !== shown?.result.verdict) top.push(...caseLines(screen, reportText.firstFailure, first));
  if (!shown) return top;
  top.push(...caseLines(screen, reportText.smallestFailure, shown.result));
  const bottom = [
    ...stderrBlock(screen, shown.evidence.stderr, shown.evidence.comparison ? STDERR_ROWS - 1 : STDERR_ROWS + 2),
    `${screen.paint.dim(screen.say(reportText.repeat))}${screen.command(repeat(shown.result.name))}`,
  ];
  const room = Math.max(LEAST_PANEL_ROWS, rows - height(screen, top) - height(screen, bottom));
  return [...top, ...casePanels(screen, shown.evidence, room), ...bottom];
}
