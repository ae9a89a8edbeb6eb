// Sudoku: go through the 81 cells in reading order, and try each digit in each blank.
import { readFileSync } from 'node:fs';

// The cell in row x and column y is cells[x * 9 + y].
const cells = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

function fits(x: number, y: number, digit: number): boolean {
  for (let i = 0; i < 9; i++) {
    if (cells[x * 9 + i] === digit || cells[i * 9 + y] === digit) return false;
  }
  const top = x - (x % 3);
  const left = y - (y % 3);
  for (let i = top; i < top + 3; i++) {
    for (let j = left; j < left + 3; j++) {
      if (cells[i * 9 + j] === digit) return false;
    }
  }
  return true;
}

function dfs(position: number): boolean {
  if (position === 81) return true;
  if (cells[position] !== 0) return dfs(position + 1);
  for (let digit = 1; digit <= 9; digit++) {
    if (!fits(Math.floor(position / 9), position % 9, digit)) continue;
    cells[position] = digit;
    if (dfs(position + 1)) return true;
    cells[position] = 0;
  }
  return false;
}

dfs(0);
for (let x = 0; x < 9; x++) console.log(cells.slice(x * 9, x * 9 + 9).join(' '));
