import type { Group } from '../../../base/model/problem.js';
import type { Draft, DraftCase } from '../draft.js';
import { writeUngrouped } from './write-data.js';
import { numbered } from './write-names.js';
import type { PackageWriter } from './write-package.js';
import { casesOf, type Share, sharesOf } from './write-shares.js';

/** A folder of `data/` that holds cases, or else folders. With `stops`, it ends at its first failure. */
type Folder = { readonly name: string; readonly stops: boolean } & (
  | Share
  | { readonly inner: readonly Folder[]; readonly isGated?: boolean }
);

/** The cases that must pass before a group scores. */
function neededBy(draft: Draft, { needs }: Group): DraftCase[] {
  const names = new Set(needs);
  for (const group of draft.groups.toReversed())
    if (names.has(group.name)) for (const name of group.needs) names.add(name);
  return [...new Set(draft.groups.filter(({ name }) => names.has(name)).flatMap((group) => casesOf(draft, group)))];
}

/** Groups cannot depend on each other here, so each one repeats the cases that it needs. */
function folderOf(draft: Draft, group: Group): Folder {
  const { name } = group;
  const [needed, shares] = [neededBy(draft, group), sharesOf(draft, group, true)];
  const [first, stops] = [shares[0], group.scoring !== 'sum'];
  if (!first.isSum) return { ...first, name, stops, cases: [...new Set([...needed, ...first.cases])] };
  const own: Folder =
    shares.length === 1
      ? { ...first, name, stops }
      : { name, stops, inner: shares.map((share) => ({ ...share, name, stops })) };
  const gate: Folder = { name: 'needed', stops: true, cases: needed, points: 0, isSum: false };
  return needed.length === 0 ? own : { name, stops: true, inner: [gate, own], isGated: true };
}

/** The default grader rounds each folder's score to six decimals. */
function fullScore(folder: Folder): number {
  const exact = 'cases' in folder ? folder.points : folder.inner.reduce((total, each) => total + fullScore(each), 0);
  return Number(exact.toFixed(6));
}

const rangeOf = (folder: Folder): string => `0 ${fullScore(folder)}`;

/** A score counts only under the verdict AC, so a folder that is partly right must get that. */
function writeFolder(writer: PackageWriter, path: string, folder: Folder): void {
  const isSum = 'inner' in folder || folder.isSum;
  const mayBePartial = 'inner' in folder ? !folder.isGated : folder.isSum;
  writer.yaml(`data/${path}/testdata.yaml`, {
    on_reject: folder.stops ? 'break' : 'continue',
    grader_flags: `${isSum ? 'sum' : 'min'} first_error${mayBePartial ? ' accept_if_any_accepted' : ''}`,
    accept_score: 'inner' in folder ? undefined : folder.points / (isSum ? folder.cases.length : 1),
    range: rangeOf(folder),
  });
  if ('cases' in folder) writer.cases(path, folder.cases);
  else
    for (const [index, each] of folder.inner.entries())
      writeFolder(writer, `${path}/${numbered(index, folder.inner.length, each.name)}`, each);
}

/** Adds `data/` to a legacy package. */
export function writeLegacyData(writer: PackageWriter): void {
  const hasSamples = writeUngrouped(writer).includes('sample');
  const inner = writer.draft.groups.map((group) => folderOf(writer.draft, group));
  if (inner.length === 0) return;
  const secret: Folder = { name: 'secret', stops: false, inner };
  writer.yaml('data/testdata.yaml', { on_reject: 'continue', grader_flags: 'ignore_sample', range: rangeOf(secret) });
  if (hasSamples) writer.yaml('data/sample/testdata.yaml', { grader_flags: 'sum', accept_score: 0, range: '0 0' });
  writeFolder(writer, 'secret', secret);
}
