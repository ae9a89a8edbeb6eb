import { generators } from 'pocket-judge';

function draw(rows: number, columns: number, isLand: (row: number, column: number) => boolean): string {
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (isLand(row, column) ? '#' : '.')).join(''),
  );
  return `${rows} ${columns}\n${lines.join('\n')}\n`;
}

generators({
  scattered: (random, rows, columns, percent) => draw(rows, columns, () => random.chance(percent / 100)),
  solid: (_, rows, columns) => draw(rows, columns, () => true),
  chessboard: (_, rows, columns) => draw(rows, columns, (row, column) => (row + column) % 2 === 0),
  // Full rows joined at alternate ends: recursion goes deep whichever direction it tries first.
  snake: (_, rows, columns) =>
    draw(rows, columns, (row, column) => row % 2 === 0 || column === (row % 4 === 1 ? columns - 1 : 0)),
});
