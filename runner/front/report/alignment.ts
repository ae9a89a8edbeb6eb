import { diffArrays } from 'diff';
import type { Comparison, Excerpt, Line, Pair, Range } from '../../base/model/judgement.js';

const MOST_EDITS = 20;

function linesOf({ firstLine, lines, mark }: Excerpt): Line[] {
  const all = lines.map((text, row): Line => {
    const marks: Range[] = row === mark?.row ? [[mark.start, Math.max(mark.end, mark.start + 1)]] : [];
    return { number: firstLine + row, text: text.trimEnd(), marks };
  });
  while (all.length > 0 && all[all.length - 1].text === '' && all[all.length - 1].marks.length === 0) all.pop();
  return all;
}

function zip(expected: readonly Line[], actual: readonly Line[]): Pair[] {
  return Array.from({ length: Math.max(expected.length, actual.length) }, (_, row) => ({
    expected: expected[row],
    actual: actual[row],
  }));
}

function tokensOf(line: Line): string[] {
  return line.text.match(/\S+/g) ?? [];
}

/** Keeps equal lines side by side after a missing or an extra one. */
function byDiff(expected: Line[], actual: Line[]): Pair[] {
  const changes = diffArrays(
    expected.map((line) => line.text),
    actual.map((line) => line.text),
    { maxEditLength: MOST_EDITS },
  );
  if (!changes) return zip(expected, actual);
  const pairs: Pair[] = [];
  let [left, right] = [0, 0];
  let [leftDone, rightDone] = [0, 0];
  const flush = (): void => {
    pairs.push(...zip(expected.slice(leftDone, left), actual.slice(rightDone, right)));
    [leftDone, rightDone] = [left, right];
  };
  for (const { added, removed, count } of changes) {
    if (!added && !removed) flush();
    if (!added) left += count;
    if (!removed) right += count;
    if (!added && !removed) flush();
  }
  flush();
  return pairs;
}

function markCharacters(expected: Line, actual: Line): Pair {
  const marks = [...expected.text].flatMap((cell, at): Range[] => (cell === actual.text[at] ? [] : [[at, at + 1]]));
  return { expected: { ...expected, marks }, actual: { ...actual, marks } };
}

function inColumns(line: Line, other: Line, widths: readonly number[]): Line {
  const others = tokensOf(other);
  const marks: Range[] = [];
  let text = '';
  for (const [column, token] of tokensOf(line).entries()) {
    text += (column > 0 ? ' ' : '') + token.padStart(widths[column]);
    if (token !== others[column]) marks.push([text.length - token.length, text.length]);
  }
  return { ...line, text, marks };
}

/** When both sides have one shape, every wrong cell is marked. */
function asGrid(expected: readonly Line[], actual: readonly Line[]): Pair[] | undefined {
  const rows = expected.map((line, row) => ({ expected: line, actual: actual[row] }));
  if (expected.length !== actual.length || rows.some((row) => row.expected.number !== row.actual.number))
    return undefined;
  const cells = rows.map((row) => [tokensOf(row.expected), tokensOf(row.actual)]);
  const firstWrong = cells[rows.findIndex((row) => row.actual.marks.length > 0)];
  // A fault of spacing would vanish if the cells were laid out anew.
  if (!firstWrong || firstWrong[0].join(' ') === firstWrong[1].join(' ')) return undefined;
  const isCut = (line: Line): boolean => line.text.includes('…');
  if (cells.some(([left, right]) => left.length !== right.length) || expected.some(isCut) || actual.some(isCut))
    return undefined;

  const sides = [...expected, ...actual].filter((line) => line.text !== '');
  const isPicture =
    rows.length > 1 && sides.every(({ text }) => /^[!-~]+$/.test(text) && text.length === sides[0].text.length);
  if (isPicture) return rows.map((row) => markCharacters(row.expected, row.actual));
  const widths: number[] = [];
  for (const tokens of cells.flat()) {
    for (const [column, token] of tokens.entries()) widths[column] = Math.max(widths[column] ?? 0, token.length);
  }
  return rows.map((row) => ({
    expected: inColumns(row.expected, row.actual, widths),
    actual: inColumns(row.actual, row.expected, widths),
  }));
}

export function align(comparison: Comparison): Pair[] {
  const expected = linesOf(comparison.expected);
  const actual = linesOf(comparison.actual);
  const grid = comparison.cellByCell ? asGrid(expected, actual) : undefined;
  if (grid) return grid;
  const [left, right] = [comparison.expected.mark?.row, comparison.actual.mark?.row];
  if (left === undefined || right === undefined) return zip(expected, actual);
  const before = Math.min(left, right);
  return [
    ...zip(expected.slice(left - before, left), actual.slice(right - before, right)),
    ...byDiff(expected.slice(left), actual.slice(right)),
  ];
}
