import type { Group, Limits } from '../../base/model/problem.js';
import type { Draft, DraftCase } from './draft.js';

/** Fills in the missing shares of a total with whole numbers, the remainder going to the last. */
export function shareOut(total: number, given: readonly (number | undefined)[]): number[] {
  const rest = Math.max(
    0,
    given.reduce<number>((left, each) => left - (each ?? 0), total),
  );
  const missing = given.filter((each) => each === undefined).length;
  let index = 0;
  return given.map((each) => each ?? Math.floor(rest / missing) + (index++ >= missing - (rest % missing) ? 1 : 0));
}

export const pointsOf = (cases: readonly DraftCase[]): number =>
  Number(cases.reduce((total, each) => total + (each.points ?? 0), 0).toFixed(6));

/** Each group after those that it needs. A need of an empty or unknown group, or of a circle, is dropped. */
export function inOrderOfNeed(groups: readonly Group[]): Group[] {
  const [ordered, seen] = [new Map<string, Group>(), new Set<Group>()];
  const place = (group: Group): void => {
    if (seen.has(group)) return;
    seen.add(group);
    for (const other of groups) if (group.needs.includes(other.name)) place(other);
    ordered.set(group.name, { ...group, needs: group.needs.filter((name) => ordered.has(name)) });
  };
  for (const group of groups) place(group);
  return [...ordered.values()];
}

/** Where each case has its own limits, the largest become the problem's, and only the others stay on their cases. */
export function hoistLimits(draft: Draft): void {
  const keys = ['timeMs', 'memoryBytes'] as const;
  const largest = (key: keyof Limits): number =>
    draft.cases.reduce((most, each) => Math.max(most, each.limits?.[key] ?? 0), 0);
  for (const key of keys) draft.limits = { ...draft.limits, [key]: largest(key) };
  draft.cases = draft.cases.map((each) => ({
    ...each,
    limits: Object.fromEntries(
      keys.filter((key) => each.limits?.[key] !== draft.limits[key]).map((key) => [key, each.limits?.[key]]),
    ),
  }));
}
