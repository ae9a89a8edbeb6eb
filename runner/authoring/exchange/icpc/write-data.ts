import type { Group } from '../../../base/model/problem.js';
import { exportText } from '../../../base/text/exporting.js';
import type { Draft, DraftCase } from '../draft.js';
import { numbered } from './write-names.js';
import type { PackageWriter } from './write-package.js';
import { sharesOf, totalOf } from './write-shares.js';

interface Folder {
  readonly name: string;
  readonly cases: readonly DraftCase[];
  readonly points: number;
  readonly aggregation: 'pass-fail' | 'sum' | 'min';
  readonly needs: readonly Folder[];
}

/** Only a `pass-fail` group may be required, so any other that is needed gets a copy of that kind, worth nothing. */
function foldersOf(draft: Draft, givesCredit: boolean): Folder[] {
  const folders: Folder[] = [];
  const gates = new Map<string, Folder[]>();
  const gateOf = (folder: Folder): Folder => {
    if (folder.aggregation === 'pass-fail') return folder;
    const gate: Folder = { ...folder, name: `${folder.name}-passed`, points: 0, aggregation: 'pass-fail' };
    folders.push(gate);
    return gate;
  };
  const isNeeded = ({ name }: Group): boolean => draft.groups.some(({ needs }) => needs.includes(name));
  for (const group of draft.groups) {
    const { name, scoring = 'all' } = group;
    const outer = group.needs.flatMap((each) => gates.get(each) ?? []);
    const own: Folder[] = [];
    const shares = sharesOf(draft, group, false);
    for (const share of shares) {
      const { cases, points, isSum } = share;
      const isGraded = scoring !== 'all' && (givesCredit || (isSum && cases.length > 1));
      const stops = scoring === 'until-failure';
      const aggregation = !isGraded ? 'pass-fail' : isSum ? 'sum' : 'min';
      const folder: Folder = { name, cases, points, aggregation, needs: [...outer, ...(stops ? own : [])] };
      folders.push(folder);
      if (isNeeded(group) || (stops && share !== shares.at(-1))) own.push(gateOf(folder));
      if (!Number.isInteger(points)) draft.warn(exportText.fractionalPoints(name));
    }
    gates.set(name, own);
  }
  return folders;
}

/** Adds the samples, and the secret cases of a problem without groups. Returns the folders that got any. */
export function writeUngrouped(writer: PackageWriter): string[] {
  const { cases, groups } = writer.draft;
  const [samples, hidden] = [true, false].map((sample) => cases.filter((each) => each.sample === sample));
  writer.cases('sample', samples);
  if (groups.length === 0) writer.cases('secret', hidden.length > 0 ? hidden : samples);
  return [...(samples.length > 0 ? ['sample'] : []), ...(groups.length === 0 ? ['secret'] : [])];
}

/** Adds `data/` to a 2025-09 package. `words` are the output validator's arguments. */
export function writeData(writer: PackageWriter, words: readonly string[], givesCredit: boolean): void {
  const configure = (folder: string, settings: object): void =>
    writer.yaml(`data/${folder}/test_group.yaml`, {
      ...settings,
      output_validator_args: words.length > 0 ? words : undefined,
    });
  for (const folder of writeUngrouped(writer)) if (words.length > 0) configure(folder, {});
  const folders = foldersOf(writer.draft, givesCredit);
  if (folders.length > 0) configure('secret', { max_score: totalOf(folders) });
  const pathOf = (folder: Folder): string => `secret/${numbered(folders.indexOf(folder), folders.length, folder.name)}`;
  for (const folder of folders) {
    const { cases, points, aggregation, needs } = folder;
    configure(pathOf(folder), {
      max_score: points,
      score_aggregation: aggregation,
      require_pass: needs.length > 0 ? needs.map(pathOf) : undefined,
    });
    writer.cases(pathOf(folder), cases);
  }
}
