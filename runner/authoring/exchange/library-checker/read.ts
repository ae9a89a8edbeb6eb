import { dirname, join } from 'node:path';
import { isFile } from '../../../base/files/read.js';
import { verbatim } from '../../../base/model/text.js';
import { GB, MB } from '../../../base/model/units.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import { Draft } from '../draft.js';
import { adoptReference, carry, carrySolution, type Host, type Sources } from '../programs.js';
import type { Tree } from '../tree.js';
import type { Unpacker } from '../unpack.js';
import { CORRECT_FILE, planData } from './data.js';
import { INFO_FILE, readInfo } from './info.js';
import { SourceReader } from './sources.js';
import { carryTask } from './statement.js';

const { what } = exchangeText;

export function isLibraryCheckerFolder(tree: Tree): boolean {
  return tree.has(INFO_FILE) && (tree.has('hash.json') || tree.has(CORRECT_FILE) || tree.folder('gen') !== undefined);
}

/** A problem lies one or two folders below the headers that all share, so they are outside what the user names. */
export async function commonAbove(tree: Tree, unpacker: Unpacker): Promise<Tree | undefined> {
  const parent = dirname(tree.shownAs);
  const common = [tree.shownAs, parent, dirname(parent)]
    .map((folder) => join(folder, 'common'))
    .find((folder) => ['random.h', 'testlib.h'].some((name) => isFile(join(folder, name))));
  return tree.folder('common') ?? (common === undefined ? undefined : unpacker.open(common));
}

export async function readLibraryChecker(tree: Tree, common: Tree | undefined, host: Host): Promise<Draft> {
  const info = await readInfo(tree);
  const reader = new SourceReader(tree, common, info.parameters, host);
  const sourcesOf = (path: string): Sources =>
    reader.read(path) ?? tree.fail(exchangeText.refused(what.language(path)));
  const draft = new Draft(tree.name, 'Library Checker problem');
  draft.title = info.title === undefined ? undefined : verbatim(info.title);
  draft.limits = { timeMs: info.timeMs, memoryBytes: GB, outputBytes: 256 * MB };
  draft.sameTime = true;
  draft.checker = carry(draft, sourcesOf(info.checker), 'checker');
  draft.convention = 'testlib';
  adoptReference(draft, sourcesOf(CORRECT_FILE));
  planData(draft, tree, info, sourcesOf);
  for (const { name, needsGrader, ...declared } of info.solutions) {
    const path = `sol/${name}`;
    if (needsGrader) draft.warn(exchangeText.leftOut(importText.needsGrader(path)));
    else if (!tree.has(path)) draft.warn(exchangeText.leftOut(importText.absent(path)));
    else if (path !== CORRECT_FILE) carrySolution(draft, path, 'solutions', reader.read(path), declared);
  }
  const listed = new Set(['correct.cpp', ...info.solutions.map(({ name }) => name)]);
  for (const name of tree.folder('sol')?.files ?? [])
    if (/\.(cpp|py)$/.test(name) && !listed.has(name)) draft.warn(exchangeText.leftOut(what.undeclared(`sol/${name}`)));
  for (const key of info.unknownKeys) draft.warn(exchangeText.leftOut(importText.key(key)));
  if (tree.allFiles.some((name) => name.endsWith('verifier.cpp')))
    draft.warn(exchangeText.leftOut(what.inputValidators));
  if (tree.has('task.md')) draft.steps.push(async () => carryTask(draft, tree, info.parameters));
  return draft;
}
