import { main, Scanner } from 'pocket-judge';

/** Counts the ways to finish a board. The last three masks mark the attacked squares of the next row. */
function count(full: number, columns: number, left: number, right: number): number {
  if (columns === full) return 1;
  let ways = 0;
  for (let free = full & ~(columns | left | right); free !== 0; free &= free - 1) {
    const queen = free & -free;
    // One row further down, each diagonal is one column further along.
    ways += count(full, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return ways;
}

function solve(input: string): string {
  const size = new Scanner(input).number();
  const full = (1 << size) - 1;
  let total = 0;
  // Mirroring a board moves its first queen to the other half of the row, unless she is in the middle.
  for (let column = 0; 2 * column < size; column++) {
    const queen = 1 << column;
    const ways = count(full, queen, queen << 1, queen >> 1);
    total += 2 * column + 1 === size ? ways : 2 * ways;
  }
  return `${total}\n`;
}

main(solve);
