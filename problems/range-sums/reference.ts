import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [days, questions] = scanner.numbers(2);

  // prefix[i] is the total of the first i days. It stays within 2e14, which a number holds exactly.
  const prefix = new Float64Array(days + 1);
  for (let day = 1; day <= days; day++) prefix[day] = prefix[day - 1] + scanner.number();

  const totals: number[] = [];
  for (let question = 0; question < questions; question++) {
    const first = scanner.number();
    const last = scanner.number();
    totals.push(prefix[last] - prefix[first - 1]);
  }
  return `${totals.join('\n')}\n`;
}

main(solve);
