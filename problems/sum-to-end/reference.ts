import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const lines: string[] = [];
  while (scanner.hasNext()) {
    const [a, b] = scanner.numbers(2);
    lines.push(`${a + b}\n`);
  }
  return lines.join('');
}

main(solve);
