import type { Group } from '../../../base/model/problem.js';
import type { Content, Draft, DraftCase } from '../draft.js';
import { UniqueNames } from '../names.js';
import { yamlOf } from '../problem-folder.js';

/** A name that the format allows. */
export const icpcName = (name: string): string =>
  name
    .replace(/[^\w.-]+/g, '_')
    .replace(/^[.-]|[.-]$/g, '_')
    .slice(0, 80);

/** Tests run in the order of their names, so each starts with its number. */
const numbered = (index: number, count: number, name: string): string =>
  `${String(index + 1).padStart(String(count).length, '0')}-${icpcName(name)}`;

interface Folder {
  readonly group: Group;
  readonly cases: readonly DraftCase[];
}

/** The format shares a sum out evenly and never stops one early, so other sums take a folder for each case. */
function foldersOf(group: Group, all: readonly DraftCase[]): Folder[] {
  const cases = all.filter((each) => each.groups?.includes(group.name));
  const isEven = cases.every(({ points }) => points === cases[0].points);
  if (group.scoring !== 'until-failure' && (group.scoring !== 'sum' || isEven)) return [{ group, cases }];
  const rest = cases.filter(({ points }) => points === undefined);
  const share = (group.points - cases.reduce((total, { points = 0 }) => total + points, 0)) / rest.length;
  return cases.map((each) => ({ group: { ...group, points: each.points ?? share }, cases: [each] }));
}

/** Adds `data/` to the package, and returns where each case went. */
export function writeData(
  files: Map<string, Content>,
  draft: Draft,
  words: readonly string[],
  givesCredit: boolean,
): Map<DraftCase, string[]> {
  const places = new Map<DraftCase, string[]>(draft.cases.map((each) => [each, []]));
  const indexOf = new Map(draft.cases.map((each, index) => [each, index]));
  const write = (folder: string, cases: readonly DraftCase[], settings: object): void => {
    const config = { ...settings, output_validator_args: words.length > 0 ? words : undefined };
    if (Object.values(config).some((value) => value !== undefined))
      files.set(`data/${folder}/test_group.yaml`, { text: yamlOf(config) });
    for (const each of cases) {
      const path = `${folder}/${numbered(indexOf.get(each) ?? 0, draft.cases.length, each.name)}`;
      files.set(`data/${path}.in`, each.input).set(`data/${path}.ans`, each.output ?? { text: '' });
      if (each.checkerArguments)
        files.set(`data/${path}.yaml`, { text: yamlOf({ output_validator_args: each.checkerArguments }) });
      places.get(each)?.push(path);
    }
  };
  const [samples, hidden] = [true, false].map((sample) => draft.cases.filter((each) => each.sample === sample));
  if (samples.length > 0) write('sample', samples, {});
  const folders = draft.groups.flatMap((group) => foldersOf(group, draft.cases));
  if (folders.length === 0) write('secret', hidden.length > 0 ? hidden : samples, {});
  else write('secret', [], { max_score: draft.groups.reduce((total, { points }) => total + points, 0) });
  const names = new UniqueNames();
  const paths = folders.map(({ group }, index) => `secret/${names.take(numbered(index, folders.length, group.name))}`);
  for (const [index, { group, cases }] of folders.entries()) {
    const isNeeded = ({ group: { name } }: Folder): boolean =>
      group.needs.includes(name) || (group.scoring === 'until-failure' && name === group.name);
    const needs = paths.filter((_, at) => at < index && isNeeded(folders[at]));
    const isGraded =
      group.scoring !== undefined &&
      group.scoring !== 'all' &&
      (givesCredit || (group.scoring === 'sum' && cases.length > 1));
    const aggregation = !isGraded ? 'pass-fail' : group.scoring === 'sum' ? 'sum' : 'min';
    write(paths[index], cases, {
      max_score: group.points,
      score_aggregation: aggregation,
      require_pass: needs.length > 0 ? needs : undefined,
    });
  }
  return places;
}
