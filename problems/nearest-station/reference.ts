import { main, Scanner } from 'pocket-judge';

const UNREACHED = -1;
const MOVES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns] = scanner.numbers(2);
  const town = Array.from({ length: rows }, () => scanner.word());
  const distance = town.map(() => new Int32Array(columns).fill(UNREACHED));

  // All the stations start together, so each cell is first reached from a nearest one.
  const queue: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (town[row][column] !== 'S') continue;
      distance[row][column] = 0;
      queue.push(row * columns + column);
    }
  }

  for (let head = 0; head < queue.length; head++) {
    const row = Math.floor(queue[head] / columns);
    const column = queue[head] % columns;
    for (const [down, right] of MOVES) {
      const nextRow = row + down;
      const nextColumn = column + right;
      if (nextRow < 0 || nextRow >= rows || nextColumn < 0 || nextColumn >= columns) continue;
      if (town[nextRow][nextColumn] === '#' || distance[nextRow][nextColumn] !== UNREACHED) continue;
      distance[nextRow][nextColumn] = distance[row][column] + 1;
      queue.push(nextRow * columns + nextColumn);
    }
  }

  return distance.map((row) => `${row.join(' ')}\n`).join('');
}

main(solve);
