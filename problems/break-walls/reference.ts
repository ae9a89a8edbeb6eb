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
  const maze = Array.from({ length: rows }, () => scanner.word()).join('');
  const start = maze.indexOf('S');
  const seen = new Uint8Array(maze.length);
  seen[start] = 1;

  // These two lists are the halves of a deque: cells that cost `broken` walls, and cells that cost one more.
  let front = [start];
  for (let broken = 0; ; broken++) {
    const back: number[] = [];
    for (let head = 0; head < front.length; head++) {
      const cell = front[head];
      if (maze[cell] === 'T') return `${broken}\n`;
      for (const move of MOVES) {
        const row = Math.floor(cell / columns) + move[0];
        const column = (cell % columns) + move[1];
        const next = row * columns + column;
        if (row < 0 || row >= rows || column < 0 || column >= columns || seen[next]) continue;
        // A cell costs the same from every side, so the first way into it is a cheapest one.
        seen[next] = 1;
        (maze[next] === '#' ? back : front).push(next);
      }
    }
    front = back;
  }
}

main(solve);
