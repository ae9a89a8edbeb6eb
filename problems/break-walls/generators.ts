import { generators } from 'pocket-judge';

function draw(rows: number, columns: number, cellAt: (row: number, column: number) => string): string {
  const line = (row: number): string => Array.from({ length: columns }, (_, column) => cellAt(row, column)).join('');
  return `${rows} ${columns}\n${Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join('')}`;
}

generators({
  /** From corner to corner. */
  scattered: (random, rows, columns, wallPercent) =>
    draw(rows, columns, (row, column) => {
      if (row + column === 0) return 'S';
      if (row === rows - 1 && column === columns - 1) return 'T';
      return random.chance(wallPercent / 100) ? '#' : '.';
    }),
  /** One corridor through half of all the cells: the only way that breaks nothing. */
  snake: (_, rows, columns) =>
    draw(rows, columns, (row, column) => {
      const gap = column % 4 === 1 ? rows - 1 : 0;
      if (row + column === 0) return 'T';
      if (column === columns - 1 && row === gap) return 'S';
      return column % 2 === 0 || row === gap ? '.' : '#';
    }),
});
