import { inputShape } from 'pocket-judge';

// A description could give the grid, but could not count its doors for the first subtask.
const LARGEST = 100;

const parse = (input: string): string[] => input.trim().split(/\s+/).slice(2);
const print = (maze: readonly string[]): string => `${maze.length} ${maze[0].length}\n${maze.join('\n')}\n`;
const count = (input: string, pattern: RegExp): number => input.match(pattern)?.length ?? 0;

inputShape({
  validate(input) {
    if (!/^\s*[1-9]\d*\s+[1-9]\d*\s/.test(input)) return 'The input must start with two positive integers, n and m.';
    const [rows, columns] = input.trim().split(/\s+/, 2).map(Number);
    if (rows > LARGEST || columns > LARGEST) return `n and m must be at most ${LARGEST}.`;
    const maze = parse(input);
    if (maze.length !== rows || maze.some((line) => line.length !== columns))
      return `The maze must have ${rows} rows of ${columns} characters.`;
    if (/[^.#STa-fA-F]/.test(maze.join(''))) return 'A cell must be one of . # S T, a to f, or A to F.';
    return count(input, /S/g) === 1 && count(input, /T/g) === 1 ? undefined : 'There must be one S and one T.';
  },
  generate(random, size) {
    const most = Math.min(LARGEST, size + 2);
    const rows = random.integer(1, most);
    const columns = random.integer(rows === 1 ? 2 : 1, most);
    // With few kinds of key, a door is likelier to have its key somewhere.
    const keys = random.shuffled([...'abcdef']).slice(0, random.integer(1, 6));
    const cells = Array.from({ length: rows * columns - 2 }, () => {
      const key = random.pick(keys);
      return random.pick(['.', '.', '.', '.', '#', '#', key, key.toUpperCase(), key.toUpperCase()]);
    });
    const maze = random.shuffled([...cells, 'S', 'T']).join('');
    return print(Array.from({ length: rows }, (_, row) => maze.slice(row * columns, (row + 1) * columns)));
  },
  // Drop bands of rows or columns, ever narrower, and then clear single cells.
  *shrink(input) {
    const maze = parse(input);
    const [rows, columns] = [maze.length, maze[0].length];
    for (let width = Math.max(rows, columns) >> 1; width >= 1; width >>= 1) {
      for (let row = 0; width < rows && row < rows; row += width) yield print(maze.toSpliced(row, width));
      for (let column = 0; width < columns && column < columns; column += width)
        yield print(maze.map((line) => line.slice(0, column) + line.slice(column + width)));
    }
    for (const [row, line] of maze.entries()) {
      for (const { index } of line.matchAll(/[^.ST]/g))
        yield print(maze.with(row, `${line.slice(0, index)}.${line.slice(index + 1)}`));
    }
  },
  variables(input) {
    const maze = parse(input);
    return { n: maze.length, m: maze[0].length, doors: count(input, /[A-F]/g) };
  },
});
