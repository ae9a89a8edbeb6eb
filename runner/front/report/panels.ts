import type { Comparison, Evidence, Excerpt, Line, Pair, Range } from '../../base/model/judgement.js';
import type { Text } from '../../base/model/text.js';
import { reportText } from '../../base/text/report.js';
import { align } from './alignment.js';
import type { Screen } from './screen.js';
import { fitted, padded, widthOf } from './width.js';

const GAP = ' │ ';
const INDENT = '  ';

function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

function beside(screen: Screen, left: readonly string[], right: readonly string[], gap: string): string[] {
  const width = widest(left);
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    (padded(left[row] ?? '', width) + screen.paint.dim(gap) + (right[row] ?? '')).trimEnd(),
  );
}

/** A titled text in at most `rows` rows. */
export function panel(screen: Screen, title: Text, excerpt: Excerpt, rows: number): string[] {
  const { paint, options } = screen;
  const cut = excerpt.continues || excerpt.lines.length > rows - 1;
  const lines = (cut ? excerpt.lines.slice(0, Math.max(1, rows - 2)) : excerpt.lines).map((line) =>
    fitted(line, options.columns - INDENT.length),
  );
  const ending = cut ? ['…'] : lines.length === 0 ? [screen.say(reportText.empty)] : [];
  return [paint.bold(screen.say(title)), ...lines, ...ending.map(paint.dim)];
}

/** The part of a line from `from` that fits `width`, with its marks moved along. */
function cropped(line: Line, from: number, width: number): Line {
  const text = fitted(from > 0 && line.text !== '' ? `…${line.text.slice(from + 1)}` : line.text, width);
  const marks = line.marks
    .map(([start, end]): Range => [Math.max(0, start - from), Math.min(end - from, text.length + 1, width)])
    .filter(([start, end]) => start < end);
  return { ...line, text, marks };
}

function highlighted({ text, marks }: Line, colour: (text: string) => string): string {
  let result = '';
  let done = 0;
  for (const [start, end] of marks) {
    result += text.slice(done, start) + colour(text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}

function carets({ text, marks }: Line): string {
  return marks.reduce(
    (line, [start, end]) =>
      padded(line, widthOf(text.padEnd(start).slice(0, start))) +
      '^'.repeat(Math.max(1, widthOf(text.slice(start, end)))),
    '',
  );
}

function isMarked(pair: Pair): boolean {
  return Boolean(pair.actual?.marks.length || pair.expected?.marks.length);
}

/** How far to scroll sideways for the first mark to be in view. */
function scrollFor(line: Line | undefined, width: number): number {
  const [start, end] = line?.marks[0] ?? [0, 0];
  return line && widthOf(line.text.slice(0, end)) >= width ? Math.max(0, start - Math.floor(width / 3)) : 0;
}

function diffPanel(screen: Screen, comparison: Comparison, rows: number, columns: number): string[] {
  const { paint } = screen;
  const pairs = align(comparison);
  const first = Math.max(0, pairs.findIndex(isMarked));
  const numberWidth = Math.max(
    ...pairs.flatMap((pair) => [pair.expected, pair.actual].map((line) => `${line?.number ?? ''}:`.length)),
    1,
  );
  const width = Math.floor((columns - GAP.length) / 2) - numberWidth - 1;
  const [leftFrom, rightFrom] = [scrollFor(pairs[first]?.expected, width), scrollFor(pairs[first]?.actual, width)];
  const numbered = (line: Line | undefined, colour: (text: string) => string): string =>
    line ? `${paint.dim(`${line.number}:`.padStart(numberWidth))} ${highlighted(line, colour)}` : '';

  const blocks = pairs.map((pair, index) => {
    const expected = pair.expected && cropped(pair.expected, leftFrom, width);
    const actual = pair.actual && cropped(pair.actual, rightFrom, width);
    const block = [
      [
        numbered(expected, (text) => paint.bold(paint.green(text))),
        numbered(actual, (text) => paint.inverse(paint.red(text))),
      ],
    ];
    // Without colour, the carets are all that marks a cell.
    if (actual?.marks.length && (index === first || !screen.options.colour))
      block.push(['', ' '.repeat(numberWidth + 1) + paint.red(carets(actual))]);
    return block;
  });
  const start = blocks.flat().length < rows ? 0 : Math.max(0, first - Math.max(0, Math.floor((rows - 4) / 3)));
  const rest = blocks.slice(start).flat();
  const cut = rest.length > rows - 1 || comparison.expected.continues || comparison.actual.continues;
  const body = cut ? rest.slice(0, Math.max(2, rows - 2)) : rest;
  const column = (side: 0 | 1, title: Text, excerpt: Excerpt): string[] => {
    const lines = body.map((row) => row[side]);
    const hidden = excerpt.continues || rest.slice(body.length).some((row) => row[side] !== '');
    return [
      paint.bold(screen.say(title)),
      ...(excerpt.lines.length === 0 ? [paint.dim(screen.say(reportText.empty))] : lines),
      ...(hidden ? [paint.dim('…')] : []),
    ];
  };
  return beside(
    screen,
    column(0, comparison.oneOfMany ? reportText.oneAnswer : reportText.expected, comparison.expected),
    column(1, reportText.actual, comparison.actual),
    GAP,
  );
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line === '' ? '' : INDENT + line));
}

export function comparisonPanels(screen: Screen, comparison: Comparison, rows: number): string[] {
  return indented(diffPanel(screen, comparison, rows, screen.options.columns - INDENT.length));
}

/** The input beside the diff where the three fit, and otherwise above it. */
export function casePanels(screen: Screen, { input, comparison, dialogue }: Evidence, rows: number): string[] {
  const whole = panel(screen, reportText.input, input, rows);
  if (dialogue) {
    const ending =
      dialogue.lines.length < rows ? dialogue : { ...dialogue, lines: ['…', ...dialogue.lines.slice(2 - rows)] };
    const narrow = panel(
      screen,
      reportText.secret,
      { ...input, lines: input.lines.map((line) => fitted(line, 24)) },
      rows,
    );
    return indented(
      beside(
        screen,
        narrow,
        panel(
          screen,
          reportText.dialogue,
          { ...ending, lines: ending.lines.map((line) => fitted(line, screen.options.columns - 30)) },
          rows,
        ),
        GAP,
      ),
    );
  }
  if (!comparison) return indented(whole);
  const columns = screen.options.columns - INDENT.length;
  const together = beside(screen, whole, diffPanel(screen, comparison, rows, columns), GAP);
  if (widest(together) <= columns) return indented(together);
  const above = panel(screen, reportText.input, input, Math.max(3, Math.floor(rows * 0.4)));
  return [...indented(above), ...comparisonPanels(screen, comparison, rows - above.length)];
}
