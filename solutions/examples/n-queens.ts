// N Queens: put one queen in each row, and check it against the queens above it.
import { readFileSync } from 'node:fs';

const n = Number(readFileSync(0, 'utf8'));
const queens: number[] = []; // queens[row] is the column of that row's queen.
const lines: string[] = [];

function isSafe(row: number, col: number): boolean {
  for (let above = 0; above < row; above++) {
    if (queens[above] === col) return false;
    if (Math.abs(queens[above] - col) === row - above) return false;
  }
  return true;
}

function dfs(row: number): void {
  if (row === n) {
    for (const queen of queens) {
      let line = '';
      for (let col = 0; col < n; col++) line += col === queen ? 'Q' : '.';
      lines.push(line);
    }
    lines.push('');
    return;
  }
  for (let col = 0; col < n; col++) {
    if (!isSafe(row, col)) continue;
    queens.push(col);
    dfs(row + 1);
    queens.pop();
  }
}

dfs(0);
if (lines.length > 0) console.log(lines.join('\n'));
