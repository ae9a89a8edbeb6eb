// Knight's Tour: try every jump, and take it back afterwards.
import { readFileSync } from 'node:fs';

const [n, m, r, c] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const dx = [1, 2, 2, 1, -1, -2, -2, -1];
const dy = [2, 1, -1, -2, -2, -1, 1, 2];

// step[x][y] is when the knight stood on (x, y), or 0 if it has not been there yet.
const step: number[][] = [];
for (let x = 0; x < n; x++) step.push(new Array<number>(m).fill(0));
const lines: string[] = [];

function dfs(x: number, y: number): void {
  if (step[x][y] === n * m) {
    for (const row of step) lines.push(row.join(' '));
    lines.push('');
    return;
  }
  for (let i = 0; i < 8; i++) {
    const nx = x + dx[i];
    const ny = y + dy[i];
    if (nx < 0 || nx >= n || ny < 0 || ny >= m || step[nx][ny] !== 0) continue;
    step[nx][ny] = step[x][y] + 1;
    dfs(nx, ny);
    step[nx][ny] = 0;
  }
}

step[r - 1][c - 1] = 1;
dfs(r - 1, c - 1);
if (lines.length > 0) console.log(lines.join('\n'));
