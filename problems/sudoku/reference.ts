import { main, Scanner } from 'pocket-judge';

const SIZE = 9;
const BLANK = 0;

/** Numbers the 3×3 boxes from 0 to 8 in reading order. */
function boxOf(row: number, column: number): number {
  return 3 * Math.floor(row / 3) + Math.floor(column / 3);
}

function digitTable(): boolean[][] {
  return Array.from({ length: SIZE }, () => new Array<boolean>(SIZE + 1).fill(false));
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const grid = scanner.grid(SIZE, SIZE);
  // Remembering which digits are in use saves scanning a row, a column and a box for every guess.
  const inRow = digitTable();
  const inColumn = digitTable();
  const inBox = digitTable();
  const blanks: [number, number][] = [];

  function mark(row: number, column: number, digit: number, used: boolean): void {
    inRow[row][digit] = inColumn[column][digit] = inBox[boxOf(row, column)][digit] = used;
  }

  function fill(index: number): boolean {
    if (index === blanks.length) return true;
    const [row, column] = blanks[index];
    for (let digit = 1; digit <= SIZE; digit++) {
      if (inRow[row][digit] || inColumn[column][digit] || inBox[boxOf(row, column)][digit]) continue;
      grid[row][column] = digit;
      mark(row, column, digit, true);
      // There is only one solution, so the search can stop as soon as it is found.
      if (fill(index + 1)) return true;
      mark(row, column, digit, false);
    }
    return false;
  }

  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      if (grid[row][column] === BLANK) blanks.push([row, column]);
      else mark(row, column, grid[row][column], true);
    }
  }
  fill(0);
  return grid.map((row) => `${row.join(' ')}\n`).join('');
}

main(solve);
