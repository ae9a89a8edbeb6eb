import { generators, type Random } from 'pocket-judge';

type Rule = [before: number, after: number];

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const chainOf = (order: number[]): Rule[] => order.slice(1).map((course, index) => [order[index], course]);
const print = (random: Random, courses: number, rules: Rule[]): string =>
  `${courses} ${rules.length}\n${random
    .shuffled(rules)
    .map((rule) => `${rule.join(' ')}\n`)
    .join('')}`;

/** Different rules that all agree with `order`, each between courses at most `reach` places apart. */
function forwardRules(random: Random, order: number[], count: number, reach: number): Rule[] {
  const rules = new Map<number, Rule>();
  while (rules.size < count) {
    const from = random.integer(0, order.length - 2);
    const to = random.integer(from + 1, Math.min(from + reach, order.length - 1));
    rules.set(from * order.length + to, [order[from], order[to]]);
  }
  return [...rules.values()];
}

generators({
  acyclic: (random, courses, rules, reach) =>
    print(random, courses, forwardRules(random, random.shuffled(upTo(courses)), rules, reach)),
  // The only order runs from the last course to the first.
  descending: (random, courses) => print(random, courses, chainOf(upTo(courses).reverse())),
  // A chain whose last `length` courses form a cycle.
  lasso(random, courses, length) {
    const order = random.shuffled(upTo(courses));
    return print(random, courses, [...chainOf(order), [order[courses - 1], order[courses - length]]]);
  },
  // One course waits for all the others.
  funnel(random, courses) {
    const [last, ...others] = random.shuffled(upTo(courses));
    const rules = others.map((course): Rule => [course, last]);
    return print(random, courses, rules);
  },
});
