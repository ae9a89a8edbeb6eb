import { main, Scanner } from 'pocket-judge';

const REPLACE = 1;

const lowestBit = (position: number): number => position & -position;

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [n, operations] = scanner.numbers(2);
  // Positions count from 1. Sums stay below 2^53, so they are exact.
  const values = new Float64Array(n + 1);
  // tree[i] is the sum of the lowestBit(i) values that end at position i.
  const tree = new Float64Array(n + 1);

  function replace(position: number, value: number): void {
    const change = value - values[position];
    values[position] = value;
    for (let i = position; i <= n; i += lowestBit(i)) tree[i] += change;
  }

  function prefixSum(count: number): number {
    let sum = 0;
    for (let i = count; i > 0; i -= lowestBit(i)) sum += tree[i];
    return sum;
  }

  for (let position = 1; position <= n; position++) replace(position, scanner.number());
  let output = '';
  for (let done = 0; done < operations; done++) {
    const kind = scanner.number();
    const first = scanner.number();
    const second = scanner.number();
    if (kind === REPLACE) replace(first, second);
    else output += `${prefixSum(second) - prefixSum(first - 1)}\n`;
  }
  return output;
}

main(solve);
