import type { Group } from '../../../base/model/problem.js';
import type { DraftCase } from '../draft.js';
import type { Package } from './layout.js';
import { casesIn, inherited, isGroup, type TestGroup } from './tests.js';

export interface Scored extends Group {
  readonly cases: readonly DraftCase[];
}

const nameOf = (path: string): string => path.replace(/^secret\//, '');

/** Nothing if the rules cannot be put as our groups. `above` are the groups that must pass for this one to run. */
function legacyGroups(pack: Package, group: TestGroup, above: readonly string[]): Scored[] | undefined {
  const setting = (key: string): string[] | undefined => inherited(group.configs, key)?.words(key);
  const flags = setting('grader_flags') ?? [];
  const mode = flags.findLast((flag) => ['sum', 'avg', 'min', 'max'].includes(flag)) ?? 'sum';
  const breaks = setting('on_reject')?.[0] !== 'continue';
  const items = group.items.filter(
    (item) => !(group.path === '' && flags.includes('ignore_sample') && isGroup(item) && item.path === 'sample'),
  );
  const inner = items.filter(isGroup);
  if (Number(setting('reject_score') ?? 0) !== 0) return undefined;
  if (inner.length === 0) {
    const cases = casesIn({ ...group, items });
    const each = Number(setting('accept_score') ?? 1);
    const points = pack.traits.includes('score')
      ? Number(setting('range')?.[1])
      : mode === 'sum'
        ? Number((each * cases.length).toFixed(9))
        : each;
    const isSum = mode === 'sum' || mode === 'avg';
    const isAverageOfSome = mode === 'avg' && (breaks || pack.traits.includes('score'));
    if (!(points >= 0 && points <= 1e9) || isAverageOfSome || (mode === 'max' && breaks)) return undefined;
    const scoring = isSum ? (breaks ? 'until-failure' : 'sum') : mode === 'max' ? 'max' : 'min';
    return [{ name: nameOf(group.path), points, scoring, needs: above, cases }];
  }
  if (inner.length < items.length || (mode !== 'sum' && inner.length > 1)) return undefined;
  const all: Scored[] = [];
  for (const each of inner) {
    const groups = legacyGroups(pack, each, breaks ? [...above, ...all.map(({ name }) => name)] : above);
    if (!groups) return undefined;
    all.push(...groups);
  }
  return all;
}

function currentGroup(
  group: TestGroup,
  fallback: { points?: number; aggregation: string },
  above: readonly string[],
): Scored | undefined {
  const [own] = group.configs;
  const draft = own.map('scoring');
  const points = Number(own.text('max_score') ?? draft.text('score') ?? fallback.points);
  const aggregation =
    (own.field('score_aggregation') ?? draft.field('aggregation'))?.choice(['pass-fail', 'sum', 'min']) ??
    fallback.aggregation;
  const scoring = aggregation === 'sum' || aggregation === 'min' ? aggregation : undefined;
  const needs = [...above, ...(own.words('require_pass') ?? []).map(nameOf)];
  return points >= 0
    ? { name: nameOf(group.path), points, scoring, needs: [...new Set(needs)], cases: casesIn(group) }
    : undefined;
}

function currentGroups(root: TestGroup): Scored[] | undefined {
  const [sample, secret] = ['sample', 'secret'].map((path) =>
    root.items.filter(isGroup).find((each) => each.path === path),
  );
  const whole = secret && currentGroup(secret, { points: 100, aggregation: 'sum' }, []);
  if (!secret || !whole) return undefined;
  const inner = secret.items.filter(isGroup).filter((each) => each.hasOwnConfig);
  if (inner.length > 0 && whole.scoring && (whole.scoring === 'min' || inner.length < secret.items.length))
    return undefined;
  const parts =
    inner.length > 0 && whole.scoring
      ? inner.map((each) => currentGroup(each, { aggregation: 'pass-fail' }, whole.needs))
      : [whole];
  const groups = parts.filter((each) => each !== undefined);
  if (groups.length < parts.length) return undefined;
  const isNeeded = sample && groups.some(({ needs }) => needs.includes('sample'));
  return isNeeded ? [{ name: 'sample', points: 0, needs: [], cases: casesIn(sample) }, ...groups] : groups;
}

/** Nothing if the package's scores cannot be put as our groups. */
export function scoredGroups(pack: Package, root: TestGroup): Scored[] | undefined {
  if (pack.settings.map('grading').text('objective') === 'min') return undefined;
  const hasLegacyKeys = ({ configs: [own], items }: TestGroup): boolean =>
    ['accept_score', 'grader_flags', 'on_reject'].some((key) => own.field(key)) ||
    items.filter(isGroup).some(hasLegacyKeys);
  return pack.isLegacy || hasLegacyKeys(root) ? legacyGroups(pack, root, []) : currentGroups(root);
}
