import { generators } from 'pocket-judge';

const list = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);
const print = (values: number[], operations: string[]): string =>
  `${values.length} ${operations.length}\n${values.join(' ')}\n${operations.join('\n')}\n`;

generators({
  // Sums span nearly everything, and changes, `percent` of the operations, spoil nearly every prefix sum.
  wide(random, n, q, percent) {
    const digit = (): number => random.integer(0, 9);
    const operation = (): string =>
      random.chance(percent / 100)
        ? `1 ${random.integer(1, 99)} ${digit()}`
        : `2 ${random.integer(1, 99)} ${random.integer(n - 99, n)}`;
    return print(list(n, digit), list(q, operation));
  },
  greatest: (_random, n) =>
    print(
      list(n, () => 1e9),
      [`2 1 ${n}`, `1 ${n} -1000000000`, `2 1 ${n}`, `2 ${n} ${n}`, '1 1 -999999999', `2 1 ${n - 1}`],
    ),
});
