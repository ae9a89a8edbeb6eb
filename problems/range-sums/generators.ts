import { generators } from 'pocket-judge';

generators({
  // Profits from low to high. The first range is everything, and the others miss only a little at each end.
  longRanges: (random, n, q, low, high) => {
    const profits = Array.from({ length: n }, () => random.integer(low, high));
    const margin = Math.floor(n / 200);
    const ranges = Array.from({ length: q }, (_, i) =>
      i === 0 ? `1 ${n}` : `${random.integer(1, 1 + margin)} ${random.integer(n - margin, n)}`,
    );
    return `${n} ${q}\n${profits.join(' ')}\n${ranges.join('\n')}\n`;
  },
});
