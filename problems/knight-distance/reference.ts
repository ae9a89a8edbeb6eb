import { main, Scanner } from 'pocket-judge';

const UNREACHED = -1;
const DOWN = [-2, -2, -1, -1, 1, 1, 2, 2];
const RIGHT = [-1, 1, -2, 2, -2, 2, -1, 1];

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns, startRow, startColumn, targets] = scanner.numbers(5);
  // Row 0 and column 0 are unused, so that squares keep the numbers that the input gives them.
  const distance = Array.from({ length: rows + 1 }, () => new Int32Array(columns + 1).fill(UNREACHED));

  // Every target has the same start, so one search answers them all.
  const queue: [number, number][] = [[startRow, startColumn]];
  distance[startRow][startColumn] = 0;
  for (let head = 0; head < queue.length; head++) {
    const [row, column] = queue[head];
    for (let move = 0; move < DOWN.length; move++) {
      const nextRow = row + DOWN[move];
      const nextColumn = column + RIGHT[move];
      if (nextRow < 1 || nextRow > rows || nextColumn < 1 || nextColumn > columns) continue;
      if (distance[nextRow][nextColumn] !== UNREACHED) continue;
      distance[nextRow][nextColumn] = distance[row][column] + 1;
      queue.push([nextRow, nextColumn]);
    }
  }

  return Array.from({ length: targets }, () => `${distance[scanner.number()][scanner.number()]}\n`).join('');
}

main(solve);
