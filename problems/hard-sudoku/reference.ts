import { main, Scanner } from 'pocket-judge';

const SIZE = 9;
const BLANK = 0;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** For each mask of used digits, the digits that are left. Bit d stands for the digit d. */
const UNUSED = Array.from({ length: 2 << SIZE }, (_, used) => DIGITS.filter((digit) => !(used & (1 << digit))));

type Cell = { row: number; column: number; box: number };

function complete(grid: number[][]): void {
  const [inRow, inColumn, inBox] = [0, 1, 2].map(() => new Array<number>(SIZE).fill(0));
  const blanks: Cell[] = [];

  function candidates({ row, column, box }: Cell): number[] {
    return UNUSED[inRow[row] | inColumn[column] | inBox[box]];
  }

  function toggle({ row, column, box }: Cell, digit: number): void {
    inRow[row] ^= 1 << digit;
    inColumn[column] ^= 1 << digit;
    inBox[box] ^= 1 << digit;
  }

  function fill(): boolean {
    // The blank with the fewest candidates branches least, and one with none ends a dead branch at once.
    let best: Cell | undefined;
    for (const cell of blanks) {
      if (grid[cell.row][cell.column] !== BLANK) continue;
      if (!best || candidates(cell).length < candidates(best).length) best = cell;
    }
    if (!best) return true;
    for (const digit of candidates(best)) {
      grid[best.row][best.column] = digit;
      toggle(best, digit);
      if (fill()) return true;
      toggle(best, digit);
    }
    grid[best.row][best.column] = BLANK;
    return false;
  }

  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const cell = { row, column, box: 3 * Math.floor(row / 3) + Math.floor(column / 3) };
      if (grid[row][column] === BLANK) blanks.push(cell);
      else toggle(cell, grid[row][column]);
    }
  }
  fill();
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const grids = Array.from({ length: scanner.number() }, () => scanner.grid(SIZE, SIZE));
  for (const grid of grids) complete(grid);
  return grids.map((grid) => grid.map((row) => `${row.join(' ')}\n`).join('')).join('\n');
}

main(solve);
