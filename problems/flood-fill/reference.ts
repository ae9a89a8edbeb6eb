import { main, Scanner } from 'pocket-judge';

const LAND = '#';
const WATER = '.';
const MOVES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [rows, columns] = scanner.numbers(2);
  const map = Array.from({ length: rows }, () => [...scanner.word()]);

  // Turning land into water marks it as visited.
  function flood(startRow: number, startColumn: number): void {
    // One island may have 250000 cells, too deep for recursion, so the search keeps its own stack.
    const stack: [number, number][] = [[startRow, startColumn]];
    map[startRow][startColumn] = WATER;
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      const [row, column] = cell;
      for (const [down, right] of MOVES) {
        const nextRow = row + down;
        const nextColumn = column + right;
        if (nextRow < 0 || nextRow >= rows || nextColumn < 0 || nextColumn >= columns) continue;
        if (map[nextRow][nextColumn] !== LAND) continue;
        map[nextRow][nextColumn] = WATER;
        stack.push([nextRow, nextColumn]);
      }
    }
  }

  let islands = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (map[row][column] !== LAND) continue;
      islands++;
      flood(row, column);
    }
  }
  return `${islands}\n`;
}

main(solve);
