import { inputShape, type Random } from 'pocket-judge';

const CELLS = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** More blanks than this can make plain backtracking slow, which this problem does not ask anyone to beat. */
const MOST_BLANKS = 50;

const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const PEERS = CELLS.map((cell) =>
  CELLS.filter(
    (other) =>
      other !== cell &&
      (other % 9 === cell % 9 || Math.floor(other / 9) === Math.floor(cell / 9) || boxOf(other) === boxOf(cell)),
  ),
);

function choices(board: readonly number[], cell: number): number[] {
  const used = PEERS[cell].reduce((mask, peer) => mask | (1 << board[peer]), 0);
  return DIGITS.filter((digit) => !(used & (1 << digit)));
}

/** Up to `most` solutions. The blank with the fewest choices is always filled first. */
function solutions(board: number[], most: number, order = (digits: number[]): number[] => digits): number[][] {
  let best: { cell: number; digits: number[] } | undefined;
  for (const cell of CELLS) {
    if (board[cell] !== 0) continue;
    const digits = choices(board, cell);
    if (!best || digits.length < best.digits.length) best = { cell, digits };
    if (digits.length <= 1) break;
  }
  if (!best) return [board];
  const found: number[][] = [];
  for (const digit of order(best.digits)) {
    if (found.length < most) found.push(...solutions(board.with(best.cell, digit), most - found.length, order));
  }
  return found;
}

const parse = (input: string): number[] => input.trim().split(/\s+/).map(Number);
const print = (board: readonly number[]): string =>
  board.map((digit, cell) => `${digit}${cell % 9 === 8 ? '\n' : ' '}`).join('');

inputShape({
  validate(input) {
    if (!/^\s*(\d\s+){80}\d\s*$/.test(input)) return 'A sudoku is 81 numbers from 0 to 9.';
    const board = parse(input);
    if (CELLS.some((cell) => board[cell] !== 0 && !choices(board, cell).includes(board[cell])))
      return 'A digit is repeated in a row, a column or a box.';
    return solutions(board, 2).length === 1 ? undefined : 'The sudoku must have exactly one solution.';
  },
  generate(random: Random, size) {
    let [board] = solutions(Array(81).fill(0), 1, (digits) => random.shuffled(digits));
    for (const cell of random.shuffled(CELLS).slice(0, Math.min(MOST_BLANKS, 3 * size))) {
      if (solutions(board.with(cell, 0), 2).length === 1) board = board.with(cell, 0);
    }
    return print(board);
  },
  // A simpler sudoku has fewer blanks: fill in half of them, then a quarter, and so on.
  *shrink(input) {
    const board = parse(input);
    const [solved] = solutions(board, 1);
    const blanks = CELLS.filter((cell) => board[cell] === 0);
    for (let width = blanks.length; width >= 1; width = Math.floor(width / 2)) {
      for (let start = 0; start < blanks.length; start += width) {
        const filled = blanks.slice(start, start + width);
        yield print(board.map((digit, cell) => (filled.includes(cell) ? solved[cell] : digit)));
      }
    }
  },
  variables: (input) => ({ blanks: parse(input).filter((digit) => digit === 0).length }),
});
