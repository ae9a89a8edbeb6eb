import {
  type CaseResult,
  type CaseVerdict,
  failed,
  type Judgement,
  type Submission,
  type Verdict,
} from '../model/judgement.js';
import { type Text, verbatim } from '../model/text.js';
import { KB } from '../model/units.js';
import { reportText, verdictNames } from '../text/report.js';
import { casePanels, indented } from './panels.js';
import type { Screen } from './screen.js';
import { fitted, widthOf } from './width.js';

const LEAST_PANEL_ROWS = 6;
const STDERR_ROWS = 6;

export function verdictLabel(screen: Screen, verdict: Verdict): string {
  const { paint } = screen;
  const colour = verdict === 'AC' ? paint.green : verdict === 'WA' || verdict === 'RE' ? paint.red : paint.yellow;
  return paint.bold(colour(`${verdict} ${screen.say(verdictNames[verdict])}`));
}

export function heading(screen: Screen, { problem, file, origin, language }: Submission): string[] {
  const { paint } = screen;
  const note = origin === 'example' ? reportText.example(problem) : origin === 'newest' ? reportText.newest : undefined;
  const title = [paint.bold(screen.word(problem)), screen.path(file), screen.word(language.name)].join(
    paint.dim(' · '),
  );
  return [title, ...(note ? screen.paragraph(note).map(paint.yellow) : [])];
}

export function usage(screen: Screen, { limits, language }: Submission, results: readonly CaseResult[]): string[] {
  const ran = results.filter((each) => each.verdict !== 'SKIPPED' && each.verdict !== 'JE');
  if (ran.length === 0) return [];
  const most = (measure: (result: CaseResult) => number): number =>
    ran.reduce((top, each) => Math.max(top, measure(each)), 0);
  const measured = ran[0].cpuMs !== null;
  const time = reportText.time(
    most((each) => each.cpuMs ?? each.wallMs),
    limits.timeMs,
    measured,
    language.timeFactor,
    language.name,
  );
  const memory = measured
    ? reportText.memory(most((each) => each.memoryKb ?? 0) * KB, limits.memoryBytes)
    : reportText.memoryUnmeasured;
  return screen.paragraph(verbatim(`${screen.say(time)} · ${screen.say(memory)}`));
}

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

export function compileErrors(screen: Screen, message: Text, rows: number): string[] {
  return opening(screen, screen.quoted(message[screen.options.locale]), rows);
}

function tallyLine(screen: Screen, { verdict, cases }: Judgement): string {
  const counts = new Map<CaseVerdict, number>();
  for (const each of cases) counts.set(each.verdict, (counts.get(each.verdict) ?? 0) + 1);
  const parts = [screen.say(reportText.passed(counts.get('AC') ?? 0, cases.length))];
  for (const [kind, count] of counts) {
    if (kind !== 'AC') parts.push(kind === 'SKIPPED' ? screen.say(reportText.skipped(count)) : `${count} ${kind}`);
  }
  return [verdictLabel(screen, verdict), ...parts].join(screen.paint.dim(' · '));
}

function caseLines(screen: Screen, title: (name: string, verdict: string) => Text, result: CaseResult): string[] {
  const message = result.message ? opening(screen, screen.paragraph(result.message, 2), 10) : [];
  return [screen.paint.bold(screen.say(title(fitted(screen.word(result.name), 40), result.verdict))), ...message];
}

/** The report of a judgement in `rows` rows. `repeat` gives the command that runs one case again. */
export function verdictReport(
  screen: Screen,
  judgement: Judgement,
  rows: number,
  repeat: (name: string) => string[],
): string[] {
  if (judgement.verdict === 'CE')
    return [verdictLabel(screen, 'CE'), ...compileErrors(screen, judgement.compile.message, rows - 1)];
  const { cases, smallestFailure } = judgement;
  const top = [tallyLine(screen, judgement), ...usage(screen, judgement, cases)];
  const first = cases.find(failed);
  if (!first) return top;

  top.push('');
  const shown = first.verdict === 'JE' ? undefined : smallestFailure;
  if (first.verdict !== shown?.result.verdict) top.push(...caseLines(screen, reportText.firstFailure, first));
  if (!shown) return top;
  top.push(...caseLines(screen, reportText.smallestFailure, shown.result));
  const bottom = [
    ...stderrBlock(screen, shown.evidence.stderr, shown.evidence.comparison ? STDERR_ROWS - 1 : STDERR_ROWS + 2),
    `${screen.paint.dim(screen.say(reportText.repeat))}${screen.command(repeat(shown.result.name))}`,
  ];
  const room = Math.max(LEAST_PANEL_ROWS, rows - height(screen, top) - height(screen, bottom));
  return [...top, ...casePanels(screen, shown.evidence.input, shown.evidence.comparison, room), ...bottom];
}
