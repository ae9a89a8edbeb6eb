import { generators } from 'pocket-judge';

const print = (count: number, valueAt: (index: number) => number): string =>
  `${count}\n${Array.from({ length: count }, (_, index) => valueAt(index)).join(' ')}\n`;

generators({
  // Each value is its position plus up to `noise`, so the answer is long.
  rising: (random, count, noise) => print(count, (index) => index + random.integer(0, noise)),
  falling: (_random, count) => print(count, (index) => count - index),
  // The second half climbs again from the middle of the first, far from both ends of any list of tails.
  twoClimbs: (_random, half) => print(2 * half, (index) => (index < half ? 2 * index : 2 * (index - half) + half + 1)),
});
