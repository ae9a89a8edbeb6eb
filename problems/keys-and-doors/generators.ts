import { generators } from 'pocket-judge';

function draw(rows: number, columns: number, cellAt: (row: number, column: number) => string): string {
  const line = (row: number): string => Array.from({ length: columns }, (_, column) => cellAt(row, column)).join('');
  return `${rows} ${columns}\n${Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join('')}`;
}

const KEYS = [...'abcdef'];
const DOORS = [...'ABCDEF'];

generators({
  /** From corner to corner, with no walls or doors near either. */
  scattered: (random, rows, columns, wallPercent, keyPercent, doorPercent) =>
    draw(rows, columns, (row, column) => {
      const fromEnd = rows - 1 - row + (columns - 1 - column);
      if (row + column === 0) return 'S';
      if (fromEnd === 0) return 'T';
      if (random.chance(keyPercent / 100)) return random.pick(KEYS);
      if (Math.min(row + column, fromEnd) < 6) return '.';
      if (random.chance(wallPercent / 100)) return '#';
      return random.chance(doorPercent / 100) ? random.pick(DOORS) : '.';
    }),
  /** One winding corridor in which each key opens a door at the other end. `rows` is 3 more than a multiple of 4. */
  shuttle: (_, rows, columns) =>
    draw(rows, columns, (row, column) => {
      if (row === 0) return 'TFeDcBa'[column] ?? '.';
      if (row === rows - 1) return 'fEdCbAS'[column] ?? '.';
      const gap = row % 4 === 1 ? columns - 1 : 0;
      return row % 2 === 0 || column === gap ? '.' : '#';
    }),
  /** An open hall whose keys can be taken in any order, and a target behind all six doors. */
  vault: (random, rows, columns, keyCount) => {
    const keyColumns = KEYS.map(() => random.integer(0, columns - 1));
    return draw(rows, columns, (row, column) => {
      if (row === 0) return 'TABCDEF'[column] ?? '.';
      if (row === 1) return column < 7 ? '#' : '.';
      if (row === rows - 1 && column === columns - 1) return 'S';
      const key = (rows - 2 - row) / 5;
      return key < keyCount && keyColumns[key] === column ? KEYS[key] : '.';
    });
  },
});
