import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [count, limit] = scanner.numbers(2);
  const songs = scanner.numbers(count);

  let longest = 0;
  let total = 0;
  let left = 0;
  for (let right = 0; right < count; right++) {
    total += songs[right];
    // A start that is too early now is too early for every later end, so left never moves back.
    while (total > limit) total -= songs[left++];
    longest = Math.max(longest, right - left + 1);
  }
  return `${longest}\n`;
}

main(solve);
