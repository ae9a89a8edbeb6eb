import { main, Scanner } from 'pocket-judge';

// A fixed count always ends; waiting for a tiny gap may not, as large numbers are stored coarsely.
const HALVINGS = 100;

function countPieces(ropes: number[], length: number): number {
  let pieces = 0;
  for (const rope of ropes) pieces += Math.floor(rope / length);
  return pieces;
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [count, needed] = scanner.numbers(2);
  const ropes = scanner.numbers(count);

  // Shorter pieces are never fewer, so the lengths that work all lie below those that do not.
  let low = 0;
  let high = Math.max(...ropes);
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (countPieces(ropes, middle) >= needed) low = middle;
    else high = middle;
  }

  return `${low.toFixed(9)}\n`;
}

main(solve);
