import { generators } from 'pocket-judge';

generators({
  // Every item is worth nearly the same per weight, which defeats greedy choices and most pruning.
  similar(random, items, capacity, heaviest) {
    const weights = Array.from({ length: items }, () => random.integer(Math.ceil(heaviest / 4), heaviest));
    const rate = Math.floor(9e8 / heaviest);
    const lines = weights.map((weight) => `${weight} ${weight * rate + random.integer(0, rate)}\n`);
    return `${items} ${capacity}\n${lines.join('')}`;
  },
});
