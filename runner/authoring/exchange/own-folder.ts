import { join } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import { exchangeText } from '../../base/text/exchange.js';
import { loadProblem } from '../../engine/problem/load.js';
import type { Draft } from './draft.js';
import type { Importer } from './importer.js';
import { safePath } from './names.js';
import { draftOf, travels } from './native.js';
import type { Tree } from './tree.js';
import { writeFolder } from './write.js';

/** A problem folder of our own format, as an export of pairs is. */
export async function readOwnFolder(tree: Tree, { executor, languages, signal }: Importer): Promise<Draft> {
  const { scratch, cache } = executor;
  const folder = scratch.newFolder();
  const files = new Map(tree.allFiles.map((name) => [safePath(name), tree.data(name)]));
  await writeFolder(files, folder, signal);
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
