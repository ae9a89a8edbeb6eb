import type { Basis } from '../../base/model/grading.js';
import type { Text } from '../../base/model/text.js';
import { gradeText } from '../../base/text/grade.js';
import { keyOf, positionOf, type Word } from './file-names.js';

export interface KnownProblem {
  readonly id: string;
  readonly title?: Text;
}

/** What a name stands for, or why it cannot be used. With `isFinal` there is nothing for a map to settle. */
export type Match =
  { readonly problem: string; readonly basis: Basis } | { readonly why: Text; readonly isFinal?: boolean };

/** Words of a name, from `from` up to `to`, that stand for a problem. */
export interface Run {
  readonly from: number;
  readonly to: number;
  readonly match: Match;
}

const MOST_WORDS = 24;

/** The names by which students may call the problems. */
export class ProblemNames {
  readonly ids: readonly string[];
  private readonly byKey = new Map<string, Match>();
  private readonly isOrdered: boolean;

  /** `others` were not set; knowing them keeps `big-sum` from being taken for `sum`. `isGiven`: the user listed `set`. */
  constructor(
    set: readonly KnownProblem[],
    others: readonly KnownProblem[],
    private readonly isGiven: boolean,
    readonly mapped: ReadonlyMap<string, Match> = new Map(),
  ) {
    this.ids = set.map(({ id }) => id);
    const titlesOf = ({ title }: KnownProblem): string[] => Object.values(title ?? {});
    const notSet = (id: string): Match => ({ why: gradeText.notSet(id) });
    // Later ones win.
    this.learn(others, titlesOf, notSet);
    this.learn(set, titlesOf, (problem) => ({ problem, basis: 'title' }));
    this.learn(
      others.filter(({ id }) => !set.some((each) => titlesOf(each).some((title) => keyOf(title) === keyOf(id)))),
      ({ id }) => [id],
      notSet,
    );
    this.learn(
      set,
      ({ id }) => [id],
      (problem) => ({ problem, basis: 'name' }),
    );
    for (const [key, match] of mapped) this.byKey.set(key, match);
    // With the problems `2,3`, nobody can tell what T2 means.
    const misleads = (id: string, index: number): boolean => {
      const position = positionOf(keyOf(id))?.position ?? Infinity;
      return position <= set.length && position !== index + 1;
    };
    this.isOrdered = isGiven && !this.ids.some(misleads);
  }

  /** The problem, if the user set only one. */
  get only(): string | undefined {
    return this.isGiven && this.ids.length === 1 ? this.ids[0] : undefined;
  }

  named(name: string | readonly Word[]): Match | undefined {
    return this.byKey.get(keyOf(name));
  }

  /** Nothing unless the key is a number or a letter, such as `t1`. */
  ordered(key: string): Match | undefined {
    const position = positionOf(key)?.position;
    if (position === undefined) return undefined;
    if (!this.isOrdered) return { why: this.isGiven ? gradeText.unclearOrder : gradeText.noOrder };
    const problem = position > 0 ? this.ids.at(position - 1) : undefined;
    return problem === undefined ? { why: gradeText.beyondOrder(this.ids.length) } : { problem, basis: 'order' };
  }

  /** Those that no longer run holds. */
  runsIn(words: readonly Word[]): Run[] {
    const runs: Run[] = [];
    for (let from = 0; from < words.length && words.length <= MOST_WORDS; from++)
      for (let to = words.length; to > Math.max(from, runs.at(-1)?.to ?? 0); to--) {
        const match = this.named(words.slice(from, to));
        if (match) runs.push({ from, to, match });
      }
    return runs;
  }

  private learn(
    problems: readonly KnownProblem[],
    namesOf: (problem: KnownProblem) => readonly string[],
    matchOf: (id: string) => Match,
  ): void {
    const owners = new Map<string, Set<string>>();
    for (const problem of problems)
      for (const key of namesOf(problem).map((name) => keyOf(name)))
        owners.set(key, (owners.get(key) ?? new Set<string>()).add(problem.id));
    owners.delete('');
    for (const [key, [id, ...more]] of owners)
      this.byKey.set(key, more.length > 0 ? { why: gradeText.severalProblems([id, ...more]) } : matchOf(id));
  }
}

/** One match of several, which must all be the same problem. */
export function agreed(matches: readonly Match[]): Match | undefined {
  const problems = [...new Set(matches.flatMap((each) => ('problem' in each ? [each.problem] : [])))];
  if (problems.length > 1) return { why: gradeText.severalProblems(problems) };
  return matches.find((each) => 'why' in each) ?? matches.at(0);
}
