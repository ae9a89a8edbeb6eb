import { posix } from 'node:path';
import { KB, MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { importText } from '../../base/text/importing.js';
import { type LooseFile, looseIn } from './coach/belongings.js';
import { carryCompanions, companionsOf } from './coach/companions.js';
import { doubtfulFolders, isInCaseFolders, problemName } from './coach/layout.js';
import { Draft, type DraftCase } from './draft.js';
import { ForeignMap } from './foreign-yaml.js';
import { statedSeconds } from './icpc/domjudge.js';
import { naturally } from './names.js';
import { isAnswered, type Pair, pairUp } from './pairing.js';
import type { Host } from './programs.js';
import { hoistLimits, pointsOf, shareOut } from './scoring.js';
import type { Tree } from './tree.js';

// Plain pairs, as oj, coaches and most archives keep them, and Luogu's numbered ones, which also score.

const SAMPLE = /(^|\/)(samples?|examples?|样例)|\.dummy\.in\./i;
const CONFIG_FILES = ['config.yml', 'config.yaml'];

export function isLuoguConfig(tree: Tree): boolean {
  return ForeignMap.read(tree, ...CONFIG_FILES).keys.some((key) => /\.(in|out|ans)$/i.test(key));
}

/** Luogu sums the cases of each subtask, unless the problem's page says otherwise; a package does not hold that. */
function scoreAsLuogu(draft: Draft, entries: readonly ForeignMap[]): void {
  const points = shareOut(
    100,
    entries.map((each) => each.number('score')),
  );
  const { timeMs = 1000, memoryBytes = 256 * MB } = draft.limits;
  draft.cases = draft.cases.map((each, index): DraftCase => {
    const entry = entries[index];
    const memoryKb = entry.number('memoryLimit');
    const limits = { timeMs: entry.number('timeLimit') ?? timeMs, memoryBytes: memoryKb ? memoryKb * KB : memoryBytes };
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

/** The cases share 100 points. Samples get none, unless there is nothing else. */
function scoreEachCase(draft: Draft): void {
  const tests = draft.cases.filter(({ sample }) => !sample);
  const scored = new Set(tests.length > 0 ? tests : draft.cases);
  const whole = scored.size <= 100 ? shareOut(100, Array(scored.size).fill(undefined)) : [];
  draft.cases = draft.cases.map((each) =>
    scored.has(each) ? { ...each, groups: ['tests'], points: whole.shift() } : each,
  );
  draft.groups = [{ name: 'tests', points: 100, scoring: 'sum', needs: [] }];
}

function casesOf(tree: Tree, pairs: readonly Pair[]): DraftCase[] {
  const inner = pairs.map((each) => ({ ...each, input: each.input.split('/').slice(-2).join('/') }));
  // In a folder for each case the files are all alike, so the folders name the cases.
  const byFolder = isInCaseFolders(pairs) || (isInCaseFolders(inner) && !/\.in$/i.test(pairs[0].input));
  return pairs.map(({ stem, input, output }) => ({
    name: byFolder ? posix.basename(posix.dirname(input)) : stem,
    fullName: input.replace(/\.[^./\d][^./]*$/, ''),
    sample: SAMPLE.test(input),
    input: tree.data(input),
    output: output === undefined ? undefined : tree.data(output),
  }));
}

/** `zipped` tells Luogu's data from a folder of pairs when there is no `config.yml`. */
export async function readPairs(tree: Tree, around: readonly LooseFile[], host: Host, zipped: boolean): Promise<Draft> {
  const all = pairUp(tree.allFiles);
  const hasConfig = isLuoguConfig(tree);
  const isNumbered = ({ input, stem }: Pair): boolean => /\d/.test(stem) && !SAMPLE.test(input);
  const isLuogu = hasConfig || (zipped && (all.some(isAnswered) ? all.filter(isAnswered) : all).every(isNumbered));
  const draft = new Draft(problemName(tree), isLuogu ? 'Luogu data' : 'pairs of files');
  draft.cases = casesOf(tree, all);
  for (const part of tree.folders) {
    const names = doubtfulFolders(part).filter((name) =>
      all.some(({ input }) => input.startsWith(`${part.name}/${name}/`)),
    );
    if (names.length > 1) draft.warn(importText.mergedFolders(names, `${tree.name}/${part.name}`));
  }
  const seconds = statedSeconds(tree);
  if (seconds) draft.limits = { timeMs: Math.round(1000 * seconds) };
  if (hasConfig) draft.limits = { timeMs: 1000, memoryBytes: 256 * MB };
  const own = tree.allFiles.filter(
    (name) => name !== 'domjudge-problem.ini' && !(hasConfig && CONFIG_FILES.includes(name)),
  );
  const companions = companionsOf(draft, tree, [...looseIn(tree, own), ...around], host);
  await carryCompanions(draft, companions, host, { isUnsettled: true });
  draft.steps.push(async () => {
    const isKept = (at: number): boolean => draft.interactor !== undefined || draft.cases[at].output !== undefined;
    const [pairs, lonely] = [true, false].map((wanted) => all.filter((_pair, at) => isKept(at) === wanted));
    for (const { input } of lonely) draft.warn(exchangeText.leftOut(exchangeText.what.unpaired(input)));
    draft.cases = draft.cases.filter((_case, at) => isKept(at));
    const config = ForeignMap.read(tree, ...CONFIG_FILES);
    const isCoachs = [...draft.files.keys()].some((name) => /^(reference|statement)\./.test(name));
    if (isLuogu)
      scoreAsLuogu(
        draft,
        pairs.map(({ input, output = '' }) => config.map(config.field(input) ? input : output)),
      );
    else if (isCoachs || companions.some(({ role }) => role === 'reference')) {
      scoreEachCase(draft);
      draft.warn(importText.scoresEachCase);
    }
  });
  return draft;
}
