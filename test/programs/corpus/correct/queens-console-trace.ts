import { readFileSync } from 'node:fs';

function* boards(n: number, placed: number[]): Generator<number[]> {
  if (placed.length === n) {
    yield placed;
    return;
  }
  for (let c = 0; c < n; c++) {
    if (placed.every((q, r) => q !== c && Math.abs(q - c) !== placed.length - r)) yield* boards(n, [...placed, c]);
  }
}

const n = Number(readFileSync(0, 'utf8'));
console.trace('n =', n);
let text = '';
for (const board of boards(n, [])) {
  text += board.map((q) => 'Q'.padStart(q + 1, '.').padEnd(n, '.')).join('\n') + '\n\n';
}
process.stdout.write(text);
