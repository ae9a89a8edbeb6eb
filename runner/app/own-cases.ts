import { excerpt } from '../compare/excerpt.js';
import { LanguageTable } from '../compile/language-table.js';
import { withBytes } from '../document/read.js';
import type { KeptCase } from '../model/catalogue.js';
import { Fault } from '../model/fault.js';
import { loadProblem } from '../problem/load.js';
import { stressText } from '../text/stress.js';
import { ownCases, removeOwnCase } from '../workspace/own-cases.js';
import { findProblem } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';

/** Removes the named cases, all or none, and lists those that are left. */
export async function manageOwnCases(
  workspace: Workspace,
  idOrPath: string,
  remove: readonly string[],
): Promise<KeptCase[]> {
  const problem = await loadProblem(
    findProblem(workspace, idOrPath),
    workspace.cache,
    new LanguageTable(workspace.settings).extensions,
  );
  const cases = ownCases(workspace, problem);
  const unknown = remove.find((name) => !cases.some((each) => each.name === name));
  if (unknown !== undefined) throw new Fault(stressText.noOwnCase(unknown, idOrPath));
  for (const each of cases) if (remove.includes(each.name)) removeOwnCase(each);
  return ownCases(workspace, problem).map(({ name, input }) => ({
    name,
    file: input.path,
    input: withBytes(input, excerpt),
  }));
}
