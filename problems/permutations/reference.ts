import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const n = new Scanner(input).number();
  const used = new Array<boolean>(n + 1).fill(false);
  const chosen: number[] = [];
  const lines: string[] = [];

  function extend(): void {
    if (chosen.length === n) {
      lines.push(`${chosen.join(' ')}\n`);
      return;
    }
    // Trying smaller values first gives lexicographic order.
    for (let value = 1; value <= n; value++) {
      if (used[value]) continue;
      used[value] = true;
      chosen.push(value);
      extend();
      chosen.pop();
      used[value] = false;
    }
  }

  extend();
  return lines.join('');
}

main(solve);
