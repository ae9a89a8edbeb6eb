import { generators } from 'pocket-judge';

function mountain(rows: number, columns: number, heightAt: (row: number, column: number) => number): string {
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => heightAt(row, column)).join(' '),
  );
  return `${rows} ${columns}\n${lines.join('\n')}\n`;
}

generators({
  // Falls towards the bottom right. With no noise, every route down and right is a run.
  slope: (random, rows, columns, noise) =>
    mountain(rows, columns, (row, column) => 100 * (rows - row + columns - column) + random.integer(0, noise)),
  // Falls away from the middle in all four directions.
  peak: (random, rows, columns, noise) =>
    mountain(rows, columns, (row, column) => {
      const distance = Math.abs(2 * row - rows) + Math.abs(2 * column - columns);
      return 500_000 - 50 * distance + random.integer(0, noise);
    }),
  // Heights change by `step` in reading order, which tempts a run to jump between the ends of two rows.
  ramp: (_, rows, columns, step) => mountain(rows, columns, (row, column) => 500_000 + step * (row * columns + column)),
  // One run winds through every cell, from the top left.
  snake: (_, rows, columns) =>
    mountain(rows, columns, (row, column) => {
      const along = row % 2 === 0 ? column : columns - 1 - column;
      return 1_000_000 - 100 * (row * columns + along);
    }),
});
