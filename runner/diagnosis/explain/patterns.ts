import type { Finding } from '../../base/model/explanation.js';
import { asWarning } from '../../base/model/explanation.js';
import { sentences, type Text } from '../../base/model/text.js';
import { KB } from '../../base/model/units.js';
import { outputText } from '../../base/text/output.js';
import type { Variables } from '../../engine/input/model.js';
import type { Facts } from './facts.js';
import { failures, inputOf, passes } from './subject.js';

interface Observation {
  readonly input: string;
  readonly variables: Variables;
  readonly failed: boolean;
}

interface Condition {
  readonly holds: (variables: Variables) => boolean;
  readonly is: string;
  readonly isNot: string;
  readonly advice?: Text;
  /** It names an extreme of the input, such as n = 1. */
  readonly isExtreme?: boolean;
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
      // Most slips need an input of some size to show, so a low threshold says nothing.
      const large = {
        holds: (v: Variables) => v[name] >= least,
        is: `${name} ≥ ${least}`,
        isNot: `${name} < ${least}`,
        advice: outputText.onlyLarge,
      };
      const small = {
        holds: (v: Variables) => v[name] <= most,
        is: least === most ? `${name} = ${most}` : `${name} ≤ ${most}`,
        isNot: `${name} > ${most}`,
        advice: outputText.onlySmall,
        isExtreme: true,
      };
      return [
        ...(least >= 8 ? [large] : []),
        ...(most <= 2 ? [small] : []),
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
function findPattern(observations: readonly Observation[], shrunk?: Variables): Finding | undefined {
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
  if (others < 2 || (!(perfect && best.isExtreme) && odds > (perfect ? 10 * MOST_CHANCE : MOST_CHANCE)))
    return undefined;
  return {
    kind: 'case-pattern',
    role: perfect && best.isExtreme ? 'cause' : 'warning',
    message: sentences(outputText.pattern(best.is, best.isNot, perfect, others), ...(best.advice ? [best.advice] : [])),
  };
}

/** After the first line, each list repeats one value. */
function isAllEqual({ input }: Observation): boolean {
  const rows = input
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(/\s+/))
    .filter((row) => row.length > 1);
  return rows.length > 0 && rows.every((row) => new Set(row).size === 1);
}

/** What the failing inputs have in common: the cases, and the further inputs that were tried. */
export async function patterns(facts: Facts): Promise<Finding[]> {
  const { subject, signal } = facts;
  const [model, smallest, recordings, repair] = await Promise.all([
    facts.model(),
    facts.smallest(),
    facts.recordings(),
    facts.repair(),
  ]);
  const seen =
    recordings?.readings
      .filter(({ probe, run }) => probe.isValid && probe.testCase.throwaway && run.ending !== 'stopped')
      .map(({ probe, passes: hasPassed }) => ({ input: probe.input, failed: !hasPassed })) ?? [];
  for (const each of [...failures(subject), ...passes(subject)])
    seen.push({
      input: await inputOf(subject.trial, each.testCase, signal, 4 * KB),
      failed: each.run.result.verdict !== 'AC',
    });
  const observations = [];
  for (const each of seen) observations.push({ ...each, variables: (await model?.variables(each.input)) ?? {} });
  const passed = observations.filter(({ failed }) => !failed);
  const onlyEqual =
    passed.length > 2 && !passed.some(isAllEqual) && observations.every((each) => !each.failed || isAllEqual(each));
  const found =
    findPattern(observations, smallest && (await model?.variables(smallest.counterexample.transcript.input))) ??
    (onlyEqual ? subject.source.finding('case-pattern', outputText.allEqual) : undefined);
  return found ? [repair ? asWarning(found) : found] : [];
}
