import { main, Scanner } from 'pocket-judge';

function drawBoard(queens: number[]): string {
  const n = queens.length;
  return queens.map((column) => `${'.'.repeat(column)}Q${'.'.repeat(n - column - 1)}\n`).join('');
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const n = scanner.number();
  const queens: number[] = [];
  const columnTaken = new Array<boolean>(n).fill(false);
  // row + column is constant along a / diagonal, and row - column along a \ diagonal.
  const risingTaken = new Array<boolean>(2 * n - 1).fill(false);
  const fallingTaken = new Array<boolean>(2 * n - 1).fill(false);
  let output = '';

  function place(row: number): void {
    if (row === n) {
      output += `${drawBoard(queens)}\n`;
      return;
    }
    // Trying the columns from left to right finds the boards in the required order.
    for (let column = 0; column < n; column++) {
      const rising = row + column;
      const falling = row - column + n - 1; // Shifted so that it is never negative.
      if (columnTaken[column] || risingTaken[rising] || fallingTaken[falling]) continue;
      queens[row] = column;
      columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = true;
      place(row + 1);
      columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = false;
    }
  }

  place(0);
  return output;
}

main(solve);
