import type { Contest, ContestRule, ProblemStanding, Standing } from '../model/contest.js';
import type { AttemptDetail } from '../model/history.js';

export type Entrant = { readonly contest: Contest; readonly attempts: readonly Counted[] };
type Counted = Pick<AttemptDetail, 'problem' | 'at' | 'verdict' | 'score' | 'groups'>;

const MINUTE_MS = 60_000;
const MINUTES_PER_REJECTION = 20;

function bestOfEachGroup(attempts: readonly Counted[]): number {
  const best = new Map<string, number>();
  for (const { groups, score } of attempts) {
    for (const group of groups.length > 0 ? groups : [{ name: '', score }])
      best.set(group.name, Math.max(best.get(group.name) ?? 0, group.score));
  }
  return [...best.values()].reduce((total, score) => total + score, 0);
}

function scoreOf(rule: ContestRule, attempts: readonly Counted[]): number {
  switch (rule) {
    case 'icpc':
      return Number(attempts.some(({ verdict }) => verdict === 'AC'));
    case 'ioi':
      return Math.max(0, ...attempts.map(({ score }) => score));
    case 'strict-ioi':
      return bestOfEachGroup(attempts);
    case 'oi':
      return attempts.at(-1)?.score ?? 0;
  }
}

function problemStanding(
  { contest, attempts: all }: Entrant,
  rule: ContestRule,
  problem: string,
  untilMs: number,
): ProblemStanding {
  const elapsed = ({ at }: Counted): number => Date.parse(at) - contest.startedAt;
  const made = all.filter((each) => each.problem === problem && each.verdict !== 'JE' && elapsed(each) <= untilMs);
  if (rule !== 'icpc') return { problem, attempts: made.length, score: scoreOf(rule, made) };
  // Compile errors, and whatever follows the first AC, are free.
  const charged = made.filter(({ verdict }) => verdict !== 'CE');
  const solved = charged.findIndex(({ verdict }) => verdict === 'AC');
  const solvedAtMinute = solved < 0 ? undefined : Math.floor(elapsed(charged[solved]) / MINUTE_MS);
  return { problem, attempts: solved < 0 ? charged.length : solved + 1, score: scoreOf(rule, made), solvedAtMinute };
}

/** Ranks attempts at one set as each stood `untilMs` into its own contest. */
export function rank(
  entrants: readonly Entrant[],
  rule: ContestRule,
  problems: readonly string[],
  untilMs: number,
): Standing[] {
  const rows = entrants.map((entrant) => {
    const results = problems.map((problem) => problemStanding(entrant, rule, problem, untilMs));
    const solved = results.flatMap(({ solvedAtMinute, attempts }) =>
      solvedAtMinute === undefined ? [] : [{ solvedAtMinute, attempts }],
    );
    return {
      contest: entrant.contest.number,
      startedAt: entrant.contest.startedAt,
      score: results.reduce((total, each) => total + (each.score ?? 0), 0),
      penalty: solved.reduce(
        (total, each) => total + each.solvedAtMinute + MINUTES_PER_REJECTION * (each.attempts - 1),
        0,
      ),
      lastSolved: Math.max(0, ...solved.map((each) => each.solvedAtMinute)),
      problems: results,
    };
  });
  type Row = (typeof rows)[number];
  const order = (left: Row, right: Row): number =>
    right.score - left.score || left.penalty - right.penalty || left.lastSolved - right.lastSolved;
  return rows.toSorted(order).map((row) => {
    const { lastSolved: _tieBreak, ...standing } = row;
    return { ...standing, rank: 1 + rows.filter((other) => order(other, row) < 0).length };
  });
}

/** Under OI rules nothing is known until the end, not even the rank. */
export function concealed(standings: readonly Standing[]): Standing[] {
  return standings
    .toSorted((left, right) => right.contest - left.contest)
    .map((each) => ({
      ...each,
      rank: 1,
      score: null,
      problems: each.problems.map((problem) => ({ ...problem, score: null })),
    }));
}
