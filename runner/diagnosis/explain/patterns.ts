import type { Finding } from '../../base/model/explanation.js';
import { sentences, type Text } from '../../base/model/text.js';
import { outputText } from '../../base/text/output.js';
import type { Variables } from '../../engine/input/model.js';

export interface Observation {
  readonly variables: Variables;
  readonly failed: boolean;
}

interface Condition {
  readonly holds: (variables: Variables) => boolean;
  readonly is: string;
  readonly isNot: string;
  readonly advice?: Text;
}

/** A pattern that would arise by chance more often than this is not reported. */
const MOST_CHANCE = 0.02;

function conditions(names: readonly string[], failing: readonly Variables[]): Condition[] {
  const pairs = names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]));
  return [
    ...pairs.flatMap(([a, b]): Condition[] => [
      { holds: (v) => v[a] !== v[b], is: `${a} ≠ ${b}`, isNot: `${a} = ${b}`, advice: outputText.mixedUp(a, b) },
      { holds: (v) => v[a] === v[b], is: `${a} = ${b}`, isNot: `${a} ≠ ${b}` },
      {
        holds: (v) => v[a] < v[b],
        is: `${a} ≠ ${b} (${a} < ${b})`,
        isNot: `${a} ≥ ${b}`,
        advice: outputText.mixedUp(a, b),
      },
      {
        holds: (v) => v[a] > v[b],
        is: `${a} ≠ ${b} (${a} > ${b})`,
        isNot: `${a} ≤ ${b}`,
        advice: outputText.mixedUp(a, b),
      },
    ]),
    ...names.flatMap((name): Condition[] => {
      const values = failing.map((each) => each[name]).sort((left, right) => left - right);
      const [least, most] = [values[0], values[values.length - 1]];
      return [
        {
          holds: (v) => v[name] >= least,
          is: `${name} ≥ ${least}`,
          isNot: `${name} < ${least}`,
          advice: least >= 8 ? outputText.onlyLarge : undefined,
        },
        {
          holds: (v) => v[name] <= most,
          is: `${name} ≤ ${most}`,
          isNot: `${name} > ${most}`,
          advice: most <= 2 ? outputText.onlySmall : undefined,
        },
        ...[0, 1].map((rest) => ({
          holds: (v: Variables) => Math.abs(v[name] % 2) === rest,
          is: `${name} % 2 = ${rest}`,
          isNot: `${name} % 2 = ${1 - rest}`,
        })),
      ];
    }),
  ];
}

/** The chance that `failures` cases picked at random from `total` all fall among `matching`. */
function chance(total: number, matching: number, failures: number): number {
  let product = 1;
  for (let picked = 0; picked < failures; picked++) product *= (matching - picked) / (total - picked);
  return product;
}

/** A pattern must also fit the shrunk input, which is shown beside it. */
export function findPattern(observations: readonly Observation[], shrunk?: Variables): Finding | undefined {
  const failing = observations.filter((each) => each.failed).map((each) => each.variables);
  if (failing.length === 0) return undefined;
  const names = Object.keys(failing[0])
    .filter((name) => observations.every(({ variables }) => name in variables))
    .slice(0, 8);
  const [best] = conditions(names, failing)
    .filter(({ holds }) => failing.every(holds) && (!shrunk || holds(shrunk)))
    .map((condition) => ({
      ...condition,
      matching: observations.filter(({ variables }) => condition.holds(variables)).length,
    }))
    .sort((left, right) => left.matching - right.matching);
  if (!best) return undefined;
  const perfect = best.matching === failing.length;
  const others = observations.length - best.matching;
  // A clean split is worth saying even of a few cases; a partial one must be unlikely.
  const odds = chance(observations.length, best.matching, failing.length);
  if (others < 2 || odds > (perfect ? 10 * MOST_CHANCE : MOST_CHANCE)) return undefined;
  return {
    kind: 'case-pattern',
    message: sentences(outputText.pattern(best.is, best.isNot, perfect, others), ...(best.advice ? [best.advice] : [])),
  };
}
