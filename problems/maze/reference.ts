import { main, Scanner } from 'pocket-judge';

const WALL = 0;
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
  const maze = scanner.grid(rows, columns);
  const distance = maze.map((row) => row.map(() => UNREACHED));

  // Cells leave the queue nearest first, so the first route to reach a cell is a shortest one.
  const queue: [number, number][] = [[0, 0]];
  distance[0][0] = 0;
  for (let head = 0; head < queue.length; head++) {
    const [row, column] = queue[head];
    for (const [down, right] of MOVES) {
      const nextRow = row + down;
      const nextColumn = column + right;
      if (nextRow < 0 || nextRow >= rows || nextColumn < 0 || nextColumn >= columns) continue;
      if (maze[nextRow][nextColumn] === WALL || distance[nextRow][nextColumn] !== UNREACHED) continue;
      // Marking a cell as it joins the queue keeps it from joining twice.
      distance[nextRow][nextColumn] = distance[row][column] + 1;
      queue.push([nextRow, nextColumn]);
    }
  }

  return distance.map((row) => `${row.join(' ')}\n`).join('');
}

main(solve);
