import { inputShape, type Random, Scanner } from 'pocket-judge';

/** The 81 cells in reading order, with 0 for a blank. */
type Puzzle = number[];

const MOST_PUZZLES = 10;
const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const CELLS = [...Array(81).keys()];
/** Each cell's row (0 to 8), column (9 to 17) and box (18 to 26). */
const UNITS = CELLS.map((cell) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, 9 + column, 18 + 3 * Math.floor(row / 3) + Math.floor(column / 3)];
});
const BITS = Array.from({ length: 512 }, (_, mask) => NINE.filter((bit) => mask & (1 << bit)));

/** Finds at most two solutions, which is enough to tell none, one and many apart. */
function solve(puzzle: Puzzle): Puzzle[] {
  const board = [...puzzle];
  const unused = new Array<number>(27).fill(511);
  const found: Puzzle[] = [];
  const open = (cell: number): number[] =>
    BITS[unused[UNITS[cell][0]] & unused[UNITS[cell][1]] & unused[UNITS[cell][2]]];
  const toggle = (cell: number, bit: number): void => {
    for (const unit of UNITS[cell]) unused[unit] ^= 1 << bit;
  };

  function search(): void {
    let next = -1;
    let fewest = 10;
    for (let cell = 0; cell < 81 && fewest > 1; cell++) {
      if (board[cell] === 0 && open(cell).length < fewest) [next, fewest] = [cell, open(cell).length];
    }
    if (next < 0) {
      found.push([...board]);
      return;
    }
    for (const bit of open(next)) {
      if (found.length === 2) break;
      board[next] = bit + 1;
      toggle(next, bit);
      search();
      toggle(next, bit);
    }
    board[next] = 0;
  }

  for (const cell of CELLS) {
    if (board[cell] === 0) continue;
    if (!open(cell).includes(board[cell] - 1)) return [];
    toggle(cell, board[cell] - 1);
  }
  search();
  return found;
}

function randomPuzzle(random: Random, tries: number): Puzzle {
  // The three boxes on the diagonal share no row or column, and any way to fill them can be completed.
  const start = CELLS.map(() => 0);
  for (const box of [18, 22, 26]) {
    const cells = random.shuffled(CELLS.filter((cell) => UNITS[cell][2] === box));
    for (const [index, cell] of cells.entries()) start[cell] = index + 1;
  }
  const [full] = solve(start);
  const puzzle = [...full];
  for (const cell of random.shuffled(CELLS).slice(0, tries)) {
    puzzle[cell] = 0;
    if (solve(puzzle).length > 1) puzzle[cell] = full[cell];
  }
  return puzzle;
}

function read(input: string): Puzzle[] {
  const scanner = new Scanner(input);
  return Array.from({ length: scanner.number() }, () => scanner.numbers(81));
}

function write(puzzles: Puzzle[]): string {
  const grids = puzzles.map((puzzle) =>
    NINE.map((row) => `${puzzle.slice(9 * row, 9 * row + 9).join(' ')}\n`).join(''),
  );
  return `${puzzles.length}\n${grids.join('\n')}`;
}

const blanksOf = (puzzle: Puzzle): number[] => CELLS.filter((cell) => puzzle[cell] === 0);

inputShape({
  validate(input) {
    const [count, ...cells] = input.trim().split(/\s+/);
    if (!/^[1-9]\d*$/.test(count) || Number(count) > MOST_PUZZLES) return `t must be from 1 to ${MOST_PUZZLES}.`;
    if (cells.length !== 81 * Number(count) || cells.some((cell) => !/^\d$/.test(cell)))
      return 'Each of the t puzzles must be 81 numbers from 0 to 9.';
    for (const [index, puzzle] of read(input).entries()) {
      // No sudoku with fewer than 17 digits has just one solution, and searching one could take very long.
      if (81 - blanksOf(puzzle).length < 17 || solve(puzzle).length !== 1)
        return `Puzzle ${index + 1} must have exactly one solution.`;
    }
    return undefined;
  },
  generate(random, size) {
    const count = random.integer(1, Math.min(MOST_PUZZLES, 1 + Math.floor(size / 4)));
    return write(Array.from({ length: count }, () => randomPuzzle(random, 5 * size)));
  },
  // Drop puzzles first, then fill in half of a puzzle's blanks, then single blanks.
  *shrink(input) {
    const puzzles = read(input);
    if (puzzles.length > 1) for (const puzzle of puzzles) yield write([puzzle]);
    if (puzzles.length > 2) for (const index of puzzles.keys()) yield write(puzzles.toSpliced(index, 1));
    for (const [index, puzzle] of puzzles.entries()) {
      const [full] = solve(puzzle);
      const blanks = blanksOf(puzzle);
      const half = Math.floor(blanks.length / 2);
      const halves = half > 1 ? [blanks.slice(0, half), blanks.slice(half)] : [];
      for (const filled of [...halves, ...blanks.map((cell) => [cell])]) {
        const easier = puzzle.map((digit, cell) => (filled.includes(cell) ? full[cell] : digit));
        yield write(puzzles.with(index, easier));
      }
    }
  },
  variables(input) {
    const puzzles = read(input);
    return { t: puzzles.length, blanks: Math.max(...puzzles.map((puzzle) => blanksOf(puzzle).length)) };
  },
});
