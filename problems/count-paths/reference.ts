import { main, Scanner } from 'pocket-judge';

const MOVES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns] = scanner.numbers(2);
  const maze = Array.from({ length: rows }, () => scanner.word());
  const onPath = maze.map(() => new Array<boolean>(columns).fill(false));

  function pathsFrom(row: number, column: number): number {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
    if (maze[row][column] === '#' || onPath[row][column]) return 0;
    if (maze[row][column] === 'T') return 1;

    onPath[row][column] = true;
    let paths = 0;
    for (const [down, right] of MOVES) paths += pathsFrom(row + down, column + right);
    // Other paths may use this cell, so it is freed on the way back.
    onPath[row][column] = false;
    return paths;
  }

  const startRow = maze.findIndex((line) => line.includes('S'));
  return `${pathsFrom(startRow, maze[startRow].indexOf('S'))}\n`;
}

main(solve);
