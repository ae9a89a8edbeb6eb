import { structuredPatch } from 'diff';
import { historyText } from '../../base/text/history.js';
import { printable } from '../../base/text/printable.js';
import type { Screen } from './screen.js';

const MOST_EDITS = 2000;

export function diffLines(screen: Screen, older: string, newer: string, heading: readonly string[]): string[] {
  const { paint } = screen;
  const patch = structuredPatch('', '', older, newer, '', '', { context: 3, maxEditLength: MOST_EDITS });
  if (!patch || patch.hunks.length === 0)
    return screen.paragraph(patch ? historyText.sameSources : historyText.tooDifferent);
  const hunks = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    paint.cyan(`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`),
    ...lines.map((line) =>
      (line.startsWith('+') ? paint.green : line.startsWith('-') ? paint.red : String)(printable(line)),
    ),
  ]);
  return [...heading, ...hunks];
}
