import { posix } from 'node:path';
import { cleanData, lacksFinalNewline } from '../../../base/document/clean-data.js';
import { readNumber } from '../../../base/document/quantities.js';
import { Fault } from '../../../base/model/fault.js';
import type { Data } from '../../../base/model/problem.js';
import { sentences } from '../../../base/model/text.js';
import { GB, MB } from '../../../base/model/units.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import { didYouMean, nearest } from '../../../base/text/suggest.js';
import { type LooseFile, looseIn } from '../coach/belongings.js';
import { carryCompanions, companionsOf } from '../coach/companions.js';
import { problemName } from '../coach/layout.js';
import { Draft, type DraftCase } from '../draft.js';
import { ForeignMap } from '../foreign-yaml.js';
import { stemOf } from '../pairing.js';
import type { Host } from '../programs.js';
import { inOrderOfNeed } from '../scoring.js';
import type { Tree } from '../tree.js';
import type { Workshop } from '../workshop.js';
import { readCases, type Test } from './cases.js';
import { carryCheckers, carryInteractor } from './checkers.js';
import { planGeneration } from './generators.js';
import { Settings } from './settings.js';

const INIT_FILE = 'init.yml';
const REFUSED_KEYS = ['custom_judge', 'signature_grader', 'output_only', 'communication'];
/** Those that are read, and then those that have no bearing on a verdict here. */
const KNOWN_KEYS = [
  ...'archive test_cases pretest_test_cases batched dependencies in out points checker interactive'.split(' '),
  ...'generator generator_args generator_in binary_data unbuffered output_limit_length file_io symlinks'.split(' '),
  ...'output_prefix_length wall_time_factor short_circuit hints'.split(' '),
];

export const isDmojFolder = (tree: Tree): boolean => tree.has(INIT_FILE);

function warnOfKeys(draft: Draft, maps: readonly Settings[]): void {
  for (const key of new Set(maps.flatMap(({ ownKeys }) => ownKeys))) {
    if (KNOWN_KEYS.includes(key)) continue;
    const meant = nearest(key, KNOWN_KEYS);
    // DMOJ would pass over the slip too, but the problem would not be the one that its setter meant.
    if (meant)
      maps
        .find((each) => each.field(key))
        ?.field(key)
        ?.fail(sentences(importText.unknownKey(key), didYouMean(meant)));
    draft.warn(exchangeText.leftOut(importText.key(key)));
  }
}

function readStreams(draft: Draft, settings: Settings): void {
  const files = new ForeignMap(settings.field('file_io'));
  const [input, output] = [files.text('input'), files.text('output')];
  if (input || output) draft.namedFiles = { input, output };
  if (settings.field('symlinks')?.entries().length) draft.warn(importText.noSymlinks);
  if (settings.field('unbuffered')?.flag()) draft.warn(importText.mustFlush);
  const limit = settings.field('output_limit_length');
  draft.limits = { outputBytes: limit ? Math.max(1, readNumber(limit, 0, GB)) : 24 * MB };
}

/** DMOJ ends every answer with a newline, and leaves binary data alone, which judging here does not. */
function normalise(draft: Draft, tests: readonly Test[], workshop: Workshop): void {
  draft.cases = draft.cases.map((each, at) => {
    const { input, output } = each;
    if (!tests[at].settings.field('binary_data')?.flag())
      return { ...each, output: output && workshop.withFinalNewline(output) };
    const isChanged = (data: Data | undefined): boolean =>
      data !== undefined && cleanData(data, workshop.newPath) !== data;
    if (isChanged(input) || isChanged(output) || lacksFinalNewline(input))
      throw new Fault(exchangeText.refused(exchangeText.what.kind('binary_data')));
    return each;
  });
}

export async function readDmoj(
  tree: Tree,
  around: readonly LooseFile[],
  host: Host,
  openArchive: (name: string) => Promise<Tree>,
): Promise<Draft> {
  const settings = Settings.of(ForeignMap.read(tree, INIT_FILE));
  if (settings.ownKeys.length === 0) tree.fail(importText.badSetting('test_cases'), INIT_FILE);
  for (const key of REFUSED_KEYS) settings.field(key)?.fail(exchangeText.refused(exchangeText.what.kind(key)));
  const draft = new Draft(problemName(tree), 'DMOJ problem');
  warnOfKeys(draft, [settings]);
  const archiveName = settings.text('archive');
  const archive = archiveName === undefined ? undefined : await openArchive(archiveName);
  const dataOf = (name: string): Data => (tree.has(name) ? tree : (archive ?? tree)).data(name);
  const { tests, groups } = readCases(settings, archive ?? tree);
  if (tests.length === 0) tree.fail(exchangeText.noTests, INIT_FILE);
  warnOfKeys(draft, [
    ...(settings.field('test_cases')?.isList ? settings.items('test_cases') : []),
    ...tests.map((each) => each.settings),
  ]);
  readStreams(draft, settings);
  draft.groups = inOrderOfNeed(groups);
  if (groups.every(({ points }) => points === 0)) draft.warn(importText.noPoints);
  draft.cases = tests.map(({ input, output, points, group }, at): DraftCase => {
    const name = input === undefined ? `${at + 1}` : stemOf(input);
    return {
      name,
      fullName: `${group}/${name}`,
      sample: /sample|example/i.test(name),
      groups: [group],
      points,
      input: input === undefined ? { text: '' } : dataOf(input),
      output: output === undefined ? { text: '' } : dataOf(output),
    };
  });
  const used = [INIT_FILE, archiveName ?? '', ...planGeneration(draft, tree, tests, dataOf, host)];
  draft.steps.push(async (workshop) => normalise(draft, tests, workshop));
  const interactive = settings.field('interactive');
  const isAnswered = ({ output, settings: own }: Test): boolean =>
    (output ?? own.field('checker') ?? own.field('generator')) !== undefined;
  const unanswered = interactive ? undefined : tests.find((each) => !isAnswered(each));
  if (unanswered) draft.warn(importText.emptyAnswer(draft.cases[tests.indexOf(unanswered)].name));
  used.push(
    ...(interactive ? carryInteractor(draft, tree, interactive, host) : carryCheckers(draft, tree, tests, host)),
  );
  const isUnused = (name: string): boolean => !used.some((each) => posix.normalize(each) === name);
  const files = [tree, archive ?? []].flat().flatMap((each) => looseIn(each, each.allFiles.filter(isUnused)));
  await carryCompanions(draft, companionsOf(draft, tree, [...files, ...around], host), host);
  return draft;
}
