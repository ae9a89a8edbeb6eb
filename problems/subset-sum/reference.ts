import { main, Scanner } from 'pocket-judge';

/** The sum of every subset, the empty one included, in increasing order. Equal sums are all kept. */
function subsetSums(cards: number[]): Float64Array {
  // Sums pass 32 bits, but stay far below 2^53, so they are exact.
  const sums = new Float64Array(2 ** cards.length);
  let count = 1;
  for (const card of cards) {
    for (let index = 0; index < count; index++) sums[count + index] = sums[index] + card;
    count *= 2;
  }
  return sums.sort();
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const cards = scanner.numbers(scanner.number());
  const target = scanner.number();
  const half = Math.floor(cards.length / 2);
  const first = subsetSums(cards.slice(0, half));
  const second = subsetSums(cards.slice(half));

  // A choice is a subset of each half. As one sum falls, the run of sums that complete it only moves right.
  let ways = 0;
  let start = 0;
  let end = 0;
  for (const sum of second.reverse()) {
    while (start < first.length && first[start] < target - sum) start++;
    while (end < first.length && first[end] <= target - sum) end++;
    ways += end - start;
  }
  return `${ways}\n`;
}

main(solve);
