import { generators } from 'pocket-judge';

function draw(rows: number, columns: number, cellAt: (row: number, column: number) => string): string {
  const line = (row: number): string => Array.from({ length: columns }, (_, column) => cellAt(row, column)).join('');
  return `${rows} ${columns}\n${Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join('')}`;
}

generators({
  /** From corner to corner, with clear ground around both so that a path is likely. */
  scattered: (random, rows, columns, wallPercent) =>
    draw(rows, columns, (row, column) => {
      const fromEnd = rows - 1 - row + (columns - 1 - column);
      if (row + column === 0) return 'S';
      if (fromEnd === 0) return 'T';
      return Math.min(row + column, fromEnd) > 8 && random.chance(wallPercent / 100) ? '#' : '.';
    }),
  /** One corridor through half of all the cells. */
  snake: (_, rows, columns) =>
    draw(rows, columns, (row, column) => {
      const gap = row % 4 === 1 ? columns - 1 : 0;
      if (row + column === 0) return 'T';
      if (row === rows - 1 && column === gap) return 'S';
      return row % 2 === 0 || column === gap ? '.' : '#';
    }),
  /** Everything can be reached but the target. */
  sealed: (_, rows, columns) =>
    draw(rows, columns, (row, column) => {
      if (row === rows - 1 && column === columns - 1) return 'S';
      return ['T', '#'][row + column] ?? '.';
    }),
});
