import type { Group } from '../../../base/model/problem.js';
import { exportText } from '../../../base/text/exporting.js';
import type { Draft, DraftCase } from '../draft.js';

/** Cases of one group that a package can score together. */
export interface Share {
  readonly cases: readonly DraftCase[];
  readonly points: number;
  /** The cases divide the points equally. Otherwise the worst one counts. */
  readonly isSum: boolean;
}

export const rounded = (points: number): number => Number(points.toFixed(9));
export const totalOf = (parts: readonly { readonly points: number }[]): number =>
  rounded(parts.reduce((total, { points }) => total + points, 0));

export const casesOf = ({ cases }: Draft, { name }: Group): DraftCase[] =>
  cases.filter(({ groups }) => groups?.includes(name));

/**
 * A package shares a sum out evenly, so cases with different points part ways. With `stopsSums` the format can end a
 * sum at its first failure; without, each such case stands alone.
 */
export function sharesOf(draft: Draft, group: Group, stopsSums: boolean): Share[] {
  const { name, points, scoring = 'all' } = group;
  const cases = casesOf(draft, group);
  if (scoring !== 'sum' && scoring !== 'until-failure') {
    const least = cases.reduce((most, each) => Math.min(most, each.points ?? points), points);
    return [{ cases, points: scoring === 'all' ? points : least, isSum: false }];
  }
  const given = totalOf(cases.map((each) => ({ points: each.points ?? 0 })));
  const rest = Math.max(0, points - given) / cases.filter((each) => each.points === undefined).length;
  if (given > points + 1e-6) draft.warn(exportText.scaledPoints(name));
  const worth = (each: DraftCase): number => (each.points ?? rest) * (given > points + 1e-6 ? points / given : 1);
  const worths = [...new Set(cases.map(worth))];
  const sets =
    scoring === 'sum' || (stopsSums && worths.length === 1)
      ? worths.map((value) => cases.filter((each) => worth(each) === value))
      : cases.map((each) => [each]);
  return sets.map((set) => ({ cases: set, points: rounded(worth(set[0]) * set.length), isSum: true }));
}
