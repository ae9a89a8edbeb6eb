import { join } from 'node:path';
import type { Workshop } from '../compile/workshop.js';
import { Fault } from '../model/fault.js';
import { loadProblem } from '../problem/load.js';
import { exchangeText } from '../text/exchange.js';
import type { Draft } from './draft.js';
import { safePath } from './names.js';
import { draftOf, travels } from './native.js';
import type { Tree } from './tree.js';
import { writeFolder } from './write.js';

/** A problem folder of our own format, as an export of pairs is. */
export async function readOwnFolder(tree: Tree, { scratch, cache, languages }: Workshop): Promise<Draft> {
  const folder = scratch.newFolder();
  const files = new Map(tree.allFiles.map((name) => [safePath(name), tree.data(name)]));
  writeFolder(files, folder);
  const problem = await loadProblem(
    { id: tree.name.replace(/-pairs\.zip$/, ''), folder },
    cache,
    languages.extensions,
  ).catch((error: unknown) => {
    if (!(error instanceof Fault && error.place)) throw error;
    throw new Fault(error.text, { ...error.place, file: join(tree.shownAs, error.place.file.slice(folder.length)) });
  });
  const draft = draftOf(problem, 'Pocket Judge folder');
  draft.cases = problem.cases.map(({ input, ...rest }) => ({
    ...rest,
    input: 'seed' in input ? tree.fail(exchangeText.hasRecipes) : input,
  }));
  for (const [name, content] of files) if (travels(name)) draft.files.set(name, content);
  if (problem.hints.length > 0 || problem.input) draft.warn(exchangeText.leftOut(exchangeText.what.teaching));
  return draft;
}
