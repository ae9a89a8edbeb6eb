import { realpathSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { LanguageTable } from '../compile/language-table.js';
import { isFile, namesIn } from '../document/read.js';
import type { ProblemPage } from '../model/page.js';
import type { Locale } from '../model/text.js';
import { loadInfo } from '../problem/load.js';
import { holds } from '../process/sandbox.js';
import { hintsShown, statuses } from '../store/attempts.js';
import { Store, unlessUnusable } from '../store/store.js';
import { allProblems, findProblem, sameName } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';
import { viewProblem } from './catalogue.js';
import { contestOver } from './contest-guard.js';
import { planSolution } from './practice.js';

/** The sources in `solutions/` that are no problem's solution. */
export function rivalsIn(workspace: Workspace): string[] {
  const { extensions } = new LanguageTable(workspace.settings);
  const problems = allProblems(workspace);
  return namesIn(join(workspace.root, 'solutions')).filter(
    (name) =>
      extensions.includes(extname(name).toLowerCase()) && !problems.some(({ id }) => sameName(id, parse(name).name)),
  );
}

export async function problemPage(workspace: Workspace, id: string, locale: Locale): Promise<ProblemPage> {
  const store = Store.of(workspace);
  const { hints } = await loadInfo(findProblem(workspace, id), workspace.cache);
  const inContest = contestOver(workspace, id) !== undefined;
  return {
    ...(await viewProblem(workspace, id, locale)),
    solved: unlessUnusable(() => statuses(store).get(id)) === 'solved',
    inContest,
    hints: {
      hints: hints.slice(0, inContest ? 0 : (unlessUnusable(() => hintsShown(store, id)) ?? 0)),
      total: hints.length,
    },
    languages: new LanguageTable(workspace.settings).all.map(({ id, name }) => ({ id, name })),
    language: (await planSolution(workspace, id, undefined)).language,
    rivals: rivalsIn(workspace),
  };
}

/** The real path of a file that a statement refers to, if it is inside the problem's folder. */
export function problemFile(workspace: Workspace, id: string, name: string): string | undefined {
  const { folder } = findProblem(workspace, id);
  const path = isFile(join(folder, name)) ? realpathSync(join(folder, name)) : undefined;
  return path && holds(realpathSync(folder), path) && extname(path) === extname(name) ? path : undefined;
}
