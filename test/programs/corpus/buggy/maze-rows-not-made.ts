import { readFileSync } from 'fs';

interface Cell {
  x: number;
  y: number;
}

const lines: string[] = readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);
const maze: number[][] = lines.slice(1).map((line) => line.split(' ').map(Number));

const dist: number[][] = new Array(n);
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    dist[i][j] = -1;
  }
}

const queue: Cell[] = [{ x: 0, y: 0 }];
dist[0][0] = 0;
for (const { x, y } of queue) {
  for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
    if (maze[a]?.[b] !== 1 || dist[a][b] >= 0) continue;
    dist[a][b] = dist[x][y] + 1;
    queue.push({ x: a, y: b });
  }
}
console.log(dist.map((row) => row.join(' ')).join('\n'));
