import { generators } from 'pocket-judge';

const print = (rows: number, columns: number, start: string, count: number, target: () => string): string =>
  `${rows} ${columns}\n${start}\n${count}\n${Array.from({ length: count }, target).join('\n')}\n`;

generators({
  board: (random, rows, columns, count) => {
    const square = (): string => `${random.integer(1, rows)} ${random.integer(1, columns)}`;
    return print(rows, columns, square(), count, square);
  },
  /** The knight is in one corner, and every target is in the opposite quarter. */
  far: (random, rows, columns, count) => {
    const square = (): string => `${random.integer(1, rows >> 1)} ${random.integer(1, columns >> 1)}`;
    return print(rows, columns, `${rows} ${columns}`, count, square);
  },
});
