import { generators } from 'pocket-judge';

function draw(rows: number, columns: number, cellAt: (row: number, column: number) => string): string {
  const line = (row: number): string => Array.from({ length: columns }, (_, column) => cellAt(row, column)).join('');
  return `${rows} ${columns}\n${Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join('')}`;
}

generators({
  /** At most `stations` stations, since two may fall on one cell. */
  town: (random, rows, columns, buildingPercent, stations) => {
    const chosen = new Set(Array.from({ length: stations }, () => random.integer(0, rows * columns - 1)));
    return draw(rows, columns, (row, column) => {
      if (chosen.has(row * columns + column)) return 'S';
      return random.chance(buildingPercent / 100) ? '#' : '.';
    });
  },
  /** One station at the end of one street through half of all the cells. */
  snake: (_, rows, columns) =>
    draw(rows, columns, (row, column) => {
      if (row + column === 0) return 'S';
      return row % 2 === 0 || column === (row % 4 === 1 ? columns - 1 : 0) ? '.' : '#';
    }),
  /** Stations fill the top half, so that one taken after another keeps improving the bottom half. */
  crowded: (_, rows, columns) => draw(rows, columns, (row) => (row < rows / 2 ? 'S' : '.')),
});
