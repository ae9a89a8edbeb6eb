import { main, Scanner } from 'pocket-judge';

/** The first index whose value is at least `target`, or the length if there is none. */
function lowerBound(sorted: number[], target: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (sorted[middle] < target) low = middle + 1;
    else high = middle;
  }
  return low;
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const values = scanner.numbers(scanner.number());
  // tails[k] is the smallest last value of an increasing subsequence of length k + 1: the easiest to extend.
  const tails: number[] = [];
  for (const value of values) tails[lowerBound(tails, value)] = value;
  return `${tails.length}\n`;
}

main(solve);
