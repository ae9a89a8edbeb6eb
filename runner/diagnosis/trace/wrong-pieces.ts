import type { Comparison, Range } from '../../base/model/judgement.js';

const MOST_PIECES = 2000;

/** The words of an output that the checker's comparison shows to be wrong: every one in a table, or else the first. */
export function wrongPieces(output: string, expected: string, comparison: Comparison | undefined): Range[] {
  if (!comparison) return [];
  const { cellByCell, actual } = comparison;
  const { mark, firstLine, lines } = actual;
  const answers = expected.split('\n');
  const pieces: Range[] = [];
  let start = 0;
  for (const [row, line] of output.split('\n').entries()) {
    const answer = answers.at(row)?.match(/\S+/g) ?? [];
    // An excerpt's line may have been shortened, and its columns are then not the output's.
    const isMarked =
      mark !== undefined && row === firstLine - 1 + mark.row && line.startsWith(lines[mark.row].slice(0, mark.end));
    for (const [column, { 0: word, index }] of [...line.matchAll(/\S+/g)].entries()) {
      const isWrong = cellByCell
        ? word !== answer[column]
        : isMarked && index < mark.end && mark.start < index + word.length;
      if (isWrong) pieces.push([start + index, start + index + word.length]);
    }
    start += line.length + 1;
  }
  return pieces.slice(0, MOST_PIECES);
}
