import type { Disclosed, Saved } from '../../base/model/history.js';
import { type Lesson, localDay, type ReviewEntry } from '../../base/model/history.js';
import { sentences, type Text, verbatim } from '../../base/model/text.js';
import { historyText } from '../../base/text/history.js';
import { fenced } from '../../base/text/markdown.js';
import { printable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { diffLines } from './diff.js';
import { findingLines } from './explanation.js';
import { indented, panel } from './panels.js';
import type { Screen } from './screen.js';
import { table } from './width.js';

const INPUT_ROWS = 8;

function localTime(at: string): string {
  const date = new Date(at);
  return `${localDay(date)} ${date.toTimeString().slice(0, 5)}`;
}

export function attemptTable(screen: Screen, attempts: readonly Disclosed[]): string[] {
  const { paint } = screen;
  if (attempts.length === 0) return screen.paragraph(historyText.noAttempts);
  const rows = attempts.map(({ id, at, address, verdict, score, maxScore, language }) => [
    String(id),
    localTime(at),
    screen.word(address),
    verdict === 'HIDDEN' ? '?' : (verdict === 'AC' ? paint.green : paint.red)(verdict),
    score === null ? '' : `${score}/${maxScore}`,
    screen.word(language),
  ]);
  return [
    ...table([historyText.columns.map((each) => paint.dim(screen.say(each))), ...rows]),
    '',
    ...screen.paragraph(historyText.more),
  ];
}

export function sourceDiff(screen: Screen, older: Saved, newer: Saved): string[] {
  const label = (sign: string, { id, problem, at }: Saved): string =>
    screen.paint.bold(`${sign} ${id} ${screen.word(problem)} ${localTime(at)}`);
  return diffLines(screen, older.source, newer.source, [label('---', older), label('+++', newer)]);
}

export function lessonLines(screen: Screen, { findings, message, input }: Lesson): string[] {
  const lines = input === undefined ? undefined : printable(input).trimEnd().split('\n');
  return [
    ...findings.flatMap((finding) => findingLines(screen, finding, 2)),
    ...(lines
      ? indented(panel(screen, historyText.smallestInput, { firstLine: 1, lines, continues: false }, INPUT_ROWS))
      : []),
    ...(message ? screen.paragraph(message, 2) : []),
  ];
}

function dueText({ solved, due, dueAt }: ReviewEntry): Text {
  if (!solved) return historyText.unsolved;
  return dueAt === null ? historyText.learnt : due ? historyText.due : historyText.dueOn(localDay(new Date(dueAt)));
}

function failureText({ lastFailure: { verdict, at, id }, failures }: ReviewEntry): Text {
  return historyText.lastFailure(verdict, localDay(new Date(at)), id, failures);
}

export function notebook(screen: Screen, entries: readonly ReviewEntry[]): string[] {
  const { paint } = screen;
  if (entries.length === 0) return screen.paragraph(historyText.emptyNotebook);
  const pages = entries.flatMap((entry) => [
    '',
    [
      paint.bold(screen.word(entry.problem)),
      screen.say(entry.title),
      (entry.due ? paint.yellow : paint.dim)(screen.say(dueText(entry))),
    ].join(paint.dim(' · ')),
    ...screen.paragraph(failureText(entry), 2),
    ...lessonLines(screen, entry.lastFailure.lesson),
  ]);
  return [paint.bold(screen.say(historyText.notebook)), ...pages];
}

const NOTEBOOK_MARK = '<!-- Written by judge review. -->';

function codeBlock(content: string): string[] {
  return [fenced('', printable(content)), ''];
}

export function notebookMarkdown(screen: Screen, entries: readonly ReviewEntry[]): string[] {
  const prose = (text: Text): string =>
    screen
      .say(text)
      .replace(/[\\`*_[\]<>&#|~!$]/g, '\\$&')
      .replaceAll('\n', ' ');
  const pages = entries.flatMap((entry) => {
    const { findings, input, message } = entry.lastFailure.lesson;
    return [
      `## ${prose(verbatim(entry.problem))}: ${prose(entry.title)}`,
      '',
      `${prose(failureText(entry))} (${prose(dueText(entry))})`,
      '',
      ...findings.flatMap(({ line, message: cause, sourceLine }) => [
        prose(line === undefined ? cause : sentences(reportText.atLine(line), cause)),
        '',
        ...(sourceLine === undefined ? [] : codeBlock(sourceLine)),
      ]),
      ...(input === undefined ? [] : [`**${prose(historyText.smallestInput)}**`, '', ...codeBlock(input)]),
      ...(message ? [prose(message), ''] : []),
    ];
  });
  return [NOTEBOOK_MARK, '', `# ${prose(historyText.notebook)}`, '', ...pages];
}
