import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const count = scanner.number();

  // The total can reach 10^18, and a `number` is exact only up to 2^53.
  let total = 0n;
  for (let i = 0; i < count; i++) total += BigInt(scanner.word());
  return `${total}\n`;
}

main(solve);
