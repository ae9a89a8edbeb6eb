import { basename, dirname } from 'node:path';
import { KB, MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { Draft, type DraftCase } from './draft.js';
import { ForeignMap } from './foreign-yaml.js';
import { naturally } from './names.js';
import { holdsPairs, type Pair, pairUp } from './pairing.js';
import { carryCheckerProgram, fileProgram, type Host } from './programs.js';
import { hoistLimits, pointsOf, shareOut } from './scoring.js';
import type { Tree } from './tree.js';

// Plain pairs, as oj and most archives keep them, and Luogu's numbered ones, which also score.

/** Folders that are part of one problem, and not problems themselves. */
const PART = /^(tests?|testcases?|testdata|data|cases|samples?|secret|in|out|(subtask|group|sub)[-_]?\d+|数据|样例)$/i;
const SAMPLE = /(^|\/)(samples?|examples?|样例)/i;
const CONFIG_FILES = ['config.yml', 'config.yaml'];

export function isPairsFolder(tree: Tree): boolean {
  const holding = tree.folders.filter(
    (each) =>
      !each.name.startsWith('.') &&
      each.allFiles.length > 0 &&
      (PART.test(each.name) || pairUp(each.allFiles).length > 0),
  );
  const hasParts =
    holding.every(({ name }) => PART.test(name)) &&
    !holding.some((each) => each.files.some((name) => /^(config\.(ya?ml|ini)|checker\.cpp)$/.test(name)));
  return holdsPairs(tree) || (hasParts && pairUp(tree.allFiles).some(({ output }) => output));
}

export function isLuoguConfig(tree: Tree): boolean {
  return ForeignMap.read(tree, ...CONFIG_FILES).keys.some((key) => /\.(in|out|ans)$/i.test(key));
}

export function problemName(tree: Tree): string {
  return PART.test(tree.name) ? basename(dirname(tree.shownAs)) : tree.name;
}

/** Luogu sums the cases of each subtask, unless the problem's page says otherwise; a package does not hold that. */
function scoreAsLuogu(draft: Draft, tree: Tree, pairs: readonly Pair[]): void {
  const config = ForeignMap.read(tree, ...CONFIG_FILES);
  const entries = pairs.map(({ input, output = '' }) => config.map(config.field(input) ? input : output));
  const points = shareOut(
    100,
    entries.map((each) => each.number('score')),
  );
  draft.cases = draft.cases.map((each, index): DraftCase => {
    const entry = entries[index];
    const memoryKb = entry.number('memoryLimit');
    const limits = { timeMs: entry.number('timeLimit') ?? 1000, memoryBytes: memoryKb ? memoryKb * KB : 256 * MB };
    return { ...each, limits, points: points[index], groups: [`subtask-${entry.text('subtaskId') ?? 0}`] };
  });
  draft.groups = [...new Set(draft.cases.flatMap((each) => each.groups ?? []))].sort(naturally).map((name) => ({
    name,
    points: pointsOf(draft.cases.filter((each) => each.groups?.includes(name))),
    scoring: 'sum',
    needs: [],
  }));
  hoistLimits(draft);
  if (draft.groups.length > 1) draft.warn(exchangeText.subtasksSummed);
}

/** `zipped` tells Luogu's data from a folder of pairs when there is no `config.yml`. */
export function readPairs(tree: Tree, host: Host, zipped: boolean): Draft {
  const all = pairUp(tree.allFiles);
  const pairs = all.filter(({ output }) => output);
  const hasConfig = isLuoguConfig(tree);
  const isLuogu = hasConfig || (zipped && pairs.every(({ input, stem }) => /\d/.test(stem) && !SAMPLE.test(input)));
  const draft = new Draft(problemName(tree), isLuogu ? 'Luogu data' : 'pairs of files');
  const answers = new Set(pairs.map(({ output }) => output));
  const lonely = [
    ...all.flatMap(({ input, output }) => (output ? [] : input)),
    ...tree.allFiles.filter((name) => /\.(out|ans)$/i.test(name) && !answers.has(name) && name !== 'a.out'),
  ];
  for (const name of lonely) draft.warn(exchangeText.leftOut(exchangeText.what.unpaired(name)));
  draft.cases = pairs.map(({ stem, input, output = '' }) => ({
    name: stem,
    fullName: input.replace(/\.[^./]+$/, ''),
    sample: SAMPLE.test(input),
    input: tree.data(input),
    output: tree.data(output),
  }));
  if (isLuogu) scoreAsLuogu(draft, tree, pairs);
  if (!hasConfig) draft.warn(exchangeText.noLimits);
  const isInteractive = tree.has('interactive_lib.cpp');
  if (isInteractive && tree.text('interactive_lib.cpp').trim() !== '')
    tree.fail(exchangeText.refused(exchangeText.what.addedCode), 'interactive_lib.cpp');
  if (isInteractive || tree.has('checker.cpp')) {
    carryCheckerProgram(
      draft,
      isInteractive ? 'interactor' : 'checker',
      tree,
      'checker.cpp',
      fileProgram(tree, 'checker.cpp', host),
    );
    draft.convention = 'testlib';
  }
  return draft;
}
