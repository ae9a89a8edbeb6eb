import { main, Scanner } from 'pocket-judge';

const UNVISITED = 0;
const MOVES = [
  { down: -2, right: -1 },
  { down: -2, right: 1 },
  { down: -1, right: -2 },
  { down: -1, right: 2 },
  { down: 1, right: -2 },
  { down: 1, right: 2 },
  { down: 2, right: -1 },
  { down: 2, right: 1 },
];

function drawBoard(board: number[][]): string {
  return board.map((row) => `${row.join(' ')}\n`).join('');
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns, startRow, startColumn] = scanner.numbers(4);
  // The step numbers double as the visited marks.
  const board = Array.from({ length: rows }, () => new Array<number>(columns).fill(UNVISITED));
  let output = '';

  function visit(row: number, column: number, step: number): void {
    board[row][column] = step;
    if (step === rows * columns) output += `${drawBoard(board)}\n`;
    for (const { down, right } of MOVES) {
      const nextRow = row + down;
      const nextColumn = column + right;
      const inside = nextRow >= 0 && nextRow < rows && nextColumn >= 0 && nextColumn < columns;
      if (inside && board[nextRow][nextColumn] === UNVISITED) visit(nextRow, nextColumn, step + 1);
    }
    // Other tours reach this square at a different step, so it must be free again.
    board[row][column] = UNVISITED;
  }

  visit(startRow - 1, startColumn - 1, 1);
  return output;
}

main(solve);
