// Maze Distances: spread out from the top-left cell, one step at a time.
import { readFileSync } from 'node:fs';

const [n, m, ...cells] = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];

const maze: number[][] = [];
const dist: number[][] = [];
for (let x = 0; x < n; x++) {
  maze.push(cells.slice(x * m, (x + 1) * m));
  dist.push(new Array<number>(m).fill(-1));
}

dist[0][0] = 0;
let layer = [{ x: 0, y: 0 }]; // The cells that are exactly `steps - 1` steps away.
for (let steps = 1; layer.length > 0; steps++) {
  const nextLayer = [];
  for (const { x, y } of layer) {
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
      if (maze[nx][ny] === 1 && dist[nx][ny] === -1) {
        dist[nx][ny] = steps;
        nextLayer.push({ x: nx, y: ny });
      }
    }
  }
  layer = nextLayer;
}

for (const row of dist) console.log(row.join(' '));
