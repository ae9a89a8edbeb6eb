import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [items, capacity] = scanner.numbers(2);
  // best[room] is the greatest value that fits in that room, from the items seen so far.
  const best = new Float64Array(capacity + 1);

  for (let item = 0; item < items; item++) {
    const [weight, value] = scanner.numbers(2);
    // Downwards, so that best[room - weight] does not already include this item.
    for (let room = capacity; room >= weight; room--) {
      best[room] = Math.max(best[room], best[room - weight] + value);
    }
  }

  return `${best[capacity]}\n`;
}

main(solve);
