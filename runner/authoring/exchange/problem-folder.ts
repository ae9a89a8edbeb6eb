import { stringify } from 'yaml';
import type { Data, Limits } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { KB, MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { kitText } from '../../base/text/kit.js';
import type { Content, Draft } from './draft.js';
import { safePath, UniqueNames } from './names.js';

/** Never folded and without anchors, which the reader would take for slips. */
export function yamlOf(value: unknown): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false, blockQuote: false, doubleQuotedAsJSON: true });
}

function sizeOf(bytes: number | undefined): string | undefined {
  if (bytes === undefined) return undefined;
  return bytes % MB === 0 ? `${bytes / MB}MB` : bytes % KB === 0 ? `${bytes / KB}KB` : `${Math.round(bytes)}B`;
}

function limitKeys({ timeMs, memoryBytes, outputBytes }: Partial<Limits> = {}): object {
  const timeLimit =
    timeMs === undefined ? undefined : timeMs % 1000 === 0 ? `${timeMs / 1000}s` : `${Math.round(timeMs)}ms`;
  return { timeLimit, memoryLimit: sizeOf(memoryBytes), outputLimit: sizeOf(outputBytes) };
}

const unlessEmpty = <Item>(items: readonly Item[] | undefined): readonly Item[] | undefined =>
  items?.length ? items : undefined;
const oneOrMany = <Item>(items: readonly Item[] | undefined): Item | readonly Item[] | undefined =>
  items?.length === 1 ? items[0] : unlessEmpty(items);
const translated = (text: Text | undefined): Text | string | undefined => (text?.en === text?.zh ? text?.en : text);

export function settingsOf(draft: Draft): string {
  const settings = yamlOf({
    title: translated(draft.title),
    imported: draft.origin,
    tags: unlessEmpty(draft.tags),
    ...limitKeys(draft.limits),
    sameTime: draft.sameTime,
    checker: draft.checker,
    tolerance: draft.tolerance,
    checkerArguments: unlessEmpty(draft.checkerArguments),
    interactor: draft.interactor,
    interactive: draft.interactive,
    convention: draft.convention,
    files: draft.namedFiles,
    groups: unlessEmpty(
      draft.groups.map(({ name, points, scoring, needs }) => ({ name, points, scoring, needs: unlessEmpty(needs) })),
    ),
    solutions: unlessEmpty(
      draft.solutions.map(({ file, verdicts, somewhere, score }) => ({
        file,
        verdict: oneOrMany(verdicts),
        somewhere: oneOrMany(somewhere),
        score: Array.isArray(score) ? score.join('..') : score,
      })),
    ),
  });
  const guess =
    draft.guessedInput && `${kitText.guessComment}guessedInput: |\n${draft.guessedInput.replace(/^(?=.)/gm, '  ')}`;
  return `${settings}\n${guess ?? exchangeText.descriptionTemplate}`;
}

/** The files of the problem folder. `dataFolder` is a prefix; a file that several cases share is kept once. */
export function problemFolder(draft: Draft, dataFolder: string): Map<string, Content> {
  const files = new Map(draft.files);
  const [caseNames, stems] = [new UniqueNames((name) => name), new UniqueNames()];
  const kept = new Map<string, string>();
  const keep = (data: Data, file: string): string => {
    const earlier = 'path' in data && dataFolder !== '' ? kept.get(data.path) : undefined;
    if (earlier) return earlier;
    if ('path' in data) kept.set(data.path, file);
    files.set(file, data);
    return file;
  };
  const cases = draft.cases.map((each) => {
    const name = caseNames.take(...[each.name, each.fullName ?? each.name].map((wish) => wish.trim() || '_'));
    const stem = dataFolder + stems.take(safePath(name.replaceAll('/', '-')));
    return {
      name,
      sample: each.sample || undefined,
      group: oneOrMany(each.groups),
      points: each.points,
      ...limitKeys(each.limits),
      checkerArguments: each.checkerArguments,
      inputFile: keep(each.input, `${stem}.in`),
      outputFile: each.output && keep(each.output, `${stem}.out`),
    };
  });
  return files.set('cases.yaml', { text: yamlOf(cases) }).set('problem.yaml', { text: settingsOf(draft) });
}
