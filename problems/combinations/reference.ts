import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const [n, k] = new Scanner(input).numbers(2);
  const chosen: number[] = [];
  const lines: string[] = [];

  // Choosing in increasing order builds each combination exactly once.
  function extend(smallest: number): void {
    const needed = k - chosen.length;
    if (needed === 0) {
      lines.push(`${chosen.join(' ')}\n`);
      return;
    }
    // Any larger value would leave too few numbers after it.
    const largest = n - needed + 1;
    for (let value = smallest; value <= largest; value++) {
      chosen.push(value);
      extend(value + 1);
      chosen.pop();
    }
  }

  extend(1);
  return lines.join('');
}

main(solve);
