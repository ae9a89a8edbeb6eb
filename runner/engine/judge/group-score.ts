import type { Case, Credit, Group } from '../../base/model/problem.js';

/** How one case went. One that did not run has neither passed nor earned credit. */
export interface Mark {
  readonly testCase: Case;
  readonly passed: boolean;
  readonly credit?: Credit;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function earned({ passed, credit }: Mark, full: number): number {
  if (!credit) return passed ? full : 0;
  return 'points' in credit ? credit.points : credit.share * full;
}

function combined({ points, scoring = 'all' }: Group, marks: readonly Mark[]): number {
  if (scoring === 'all') return marks.every(({ passed }) => passed) ? points : 0;
  if (scoring === 'min' || scoring === 'max')
    return Math[scoring](...marks.map((mark) => earned(mark, mark.testCase.points ?? points)));
  const given = marks.flatMap(({ testCase }) => testCase.points ?? []);
  const share = Math.max(0, points - sum(given)) / (marks.length - given.length);
  const stop = scoring === 'until-failure' ? marks.findIndex(({ passed }) => !passed) : -1;
  return sum(marks.slice(0, stop < 0 ? undefined : stop).map((mark) => earned(mark, mark.testCase.points ?? share)));
}

export function groupScore(group: Group, marks: readonly Mark[]): number {
  return Number(Math.min(group.points, combined(group, marks)).toFixed(6));
}

/** Whether one failed case leaves the rest of its group nothing to earn. */
export function forfeits({ scoring = 'all' }: Group, credit: Credit | undefined): boolean {
  return scoring === 'all' || scoring === 'until-failure' || (scoring === 'min' && !credit);
}
