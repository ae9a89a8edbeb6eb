import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const count = scanner.number();
  const meetings = Array.from({ length: count }, () => ({ start: scanner.number(), end: scanner.number() }));

  // The meeting that ends first leaves the most time for the rest.
  meetings.sort((a, b) => a.end - b.end);
  let held = 0;
  let freeFrom = 0;
  for (const { start, end } of meetings) {
    if (start < freeFrom) continue;
    held++;
    freeFrom = end;
  }
  return `${held}\n`;
}

main(solve);
