import { main, Scanner } from 'pocket-judge';

const UNKNOWN = 0;
const MOVES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns] = scanner.numbers(2);
  const height = scanner.grid(rows, columns);
  const memo = height.map((row) => row.map(() => UNKNOWN));

  // A run never returns to a cell, so the best way on from a cell does not depend on the way to it.
  function longestFrom(row: number, column: number): number {
    if (memo[row][column] !== UNKNOWN) return memo[row][column];
    let rest = 0;
    for (const [down, right] of MOVES) {
      const nextRow = row + down;
      const nextColumn = column + right;
      if (nextRow < 0 || nextRow >= rows || nextColumn < 0 || nextColumn >= columns) continue;
      if (height[nextRow][nextColumn] < height[row][column]) rest = Math.max(rest, longestFrom(nextRow, nextColumn));
    }
    memo[row][column] = 1 + rest;
    return memo[row][column];
  }

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) longest = Math.max(longest, longestFrom(row, column));
  }
  return `${longest}\n`;
}

main(solve);
