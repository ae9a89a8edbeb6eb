import { main, Scanner } from 'pocket-judge';

const LETTERS = 'UDLR';
const UNREACHED = -1;

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns] = scanner.numbers(2);
  // The maze is one string with a wall all round it, so a move is an addition and never leaves the grid.
  const width = columns + 2;
  const border = '#'.repeat(width);
  const maze = border + Array.from({ length: rows }, () => `#${scanner.word()}#`).join('') + border;
  const offsets = [-width, width, -1, 1];
  const start = maze.indexOf('S');
  const target = maze.indexOf('T');

  // One move per cell is enough: the rest of the path belongs to the cell that the move came from.
  const lastMove = new Int8Array(maze.length).fill(UNREACHED);
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    for (let move = 0; move < offsets.length; move++) {
      const next = queue[head] + offsets[move];
      if (maze[next] === '#' || next === start || lastMove[next] !== UNREACHED) continue;
      lastMove[next] = move;
      queue.push(next);
    }
  }
  if (lastMove[target] === UNREACHED) return '-1\n';

  const path: string[] = [];
  for (let cell = target; cell !== start; cell -= offsets[lastMove[cell]]) path.push(LETTERS[lastMove[cell]]);
  return `${path.length}\n${path.reverse().join('')}\n`;
}

main(solve);
