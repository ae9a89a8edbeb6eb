import { main, Scanner } from 'pocket-judge';

const KEYS = 'abcdef';
const DOORS = 'ABCDEF';
const KEY_SETS = 1 << KEYS.length;

/** The bit that stands for `symbol`, or 0 if it is not one of `kinds`. */
const bitOf = (kinds: string, symbol: string): number => (kinds.includes(symbol) ? 1 << kinds.indexOf(symbol) : 0);

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns] = scanner.numbers(2);
  // The maze is one array with a wall all round it, so a move is an addition and never leaves the grid.
  const width = columns + 2;
  const border = '#'.repeat(width);
  const maze = [...(border + Array.from({ length: rows }, () => `#${scanner.word()}#`).join('') + border)];
  const offsets = [-width, width, -1, 1];
  const keyAt = maze.map((symbol) => bitOf(KEYS, symbol));
  const doorAt = maze.map((symbol) => bitOf(DOORS, symbol));

  // A state is a cell and a set of keys: the same cell with other keys is worth another visit.
  const distance = new Int32Array(maze.length * KEY_SETS).fill(-1);
  const queue = [maze.indexOf('S') * KEY_SETS];
  distance[queue[0]] = 0;
  for (let head = 0; head < queue.length; head++) {
    const state = queue[head];
    const cell = Math.floor(state / KEY_SETS);
    const keys = state % KEY_SETS;
    if (maze[cell] === 'T') return `${distance[state]}\n`;
    for (const offset of offsets) {
      const next = cell + offset;
      if (maze[next] === '#' || (keys & doorAt[next]) !== doorAt[next]) continue;
      const nextState = next * KEY_SETS + (keys | keyAt[next]);
      if (distance[nextState] !== -1) continue;
      distance[nextState] = distance[state] + 1;
      queue.push(nextState);
    }
  }
  return '-1\n';
}

main(solve);
