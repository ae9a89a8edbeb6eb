const cells = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

function allowed(p, v) {
  const r = Math.floor(p / 9), c = p % 9;
  const corner = (r - (r % 3)) * 9 + c - (c % 3);
  for (let i = 0; i < 9; i++) {
    if (cells[r * 9 + i] === v || cells[i * 9 + c] === v) return false;
    if (cells[corner + Math.floor(i / 3) * 9 + (i % 3)] === v) return false;
  }
  return true;
}

function solve(p) {
  if (p === 81) return true;
  if (cells[p] !== 0) return solve(p++);
  for (let v = 1; v <= 9; v++) {
    if (!allowed(p, v)) continue;
    cells[p] = v;
    if (solve(p + 1)) return true;
    cells[p] = 0;
  }
  return false;
}

solve(0);
for (let r = 0; r < 9; r++) console.log(cells.slice(r * 9, r * 9 + 9).join(' '));
