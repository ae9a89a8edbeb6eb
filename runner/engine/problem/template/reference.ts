import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const [a, b] = new Scanner(input).numbers(2);
  return `${a + b}\n`;
}

main(solve);
