import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [count, limit] = scanner.numbers(2);
  const values = Float64Array.from(scanner.numbers(count)).sort();

  let pairs = 0;
  let low = 0;
  let high = count - 1;
  while (low < high) {
    if (values[low] + values[high] <= limit) {
      // What fits with the largest value left fits with every smaller one.
      pairs += high - low;
      low++;
    } else {
      high--;
    }
  }

  // The sum is at most 4e14, which a number holds exactly.
  const sum = values.reduce((total, value) => total + value, 0);
  return `${pairs}\n${sum}\n`;
}

main(solve);
