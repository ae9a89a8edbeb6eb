import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const n = new Scanner(input).number();
  const chosen: number[] = [];
  const lines: string[] = [];

  function decide(value: number): void {
    if (value > n) {
      lines.push(`${[chosen.length, ...chosen].join(' ')}\n`);
      return;
    }
    // Every subset either leaves this value out or takes it.
    decide(value + 1);
    chosen.push(value);
    decide(value + 1);
    chosen.pop();
  }

  decide(1);
  return lines.join('');
}

main(solve);
