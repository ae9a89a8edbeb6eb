import { realpathSync } from 'node:fs';
import { extname, join, parse, resolve } from 'node:path';
import { sameName } from '../base/files/names.js';
import { holds } from '../base/files/paths.js';
import { isFile, isFolder, namesIn } from '../base/files/read.js';
import { withheld } from '../base/model/catalogue.js';
import type { ProblemPage } from '../base/model/page.js';
import { hasOnlySamples } from '../base/model/problem.js';
import type { Locale } from '../base/model/text.js';
import { samplesOf } from '../engine/problem/samples.js';
import { hintsShown, listAttempts, statuses } from '../learning/store/attempts.js';
import { closedContests, openContest } from '../learning/store/contests.js';
import { unlessUnusable } from '../learning/store/store.js';
import { viewProblem } from './catalogue.js';
import { runningContestWith } from './contest-clock.js';
import { readProblem } from './entry.js';
import { planSolution } from './practice.js';
import { allProblems, findProblem, problemById, UnknownProblem } from './workspace/problems.js';
import { problemAt } from './workspace/shelves.js';
import type { Workspace } from './workspace/workspace.js';
import { languagesOf } from './workspace/workspace.js';

/** The sources in `solutions/` that are no problem's solution. */
export function rivalsIn(workspace: Workspace): string[] {
  const { extensions } = languagesOf(workspace);
  const problems = allProblems(workspace);
  return namesIn(join(workspace.root, 'solutions')).filter(
    (name) =>
      extensions.includes(extname(name).toLowerCase()) && !problems.some(({ id }) => sameName(id, parse(name).name)),
  );
}

export async function problemPage(workspace: Workspace, id: string, locale: Locale): Promise<ProblemPage> {
  const { store } = workspace;
  const found = findProblem(workspace, id);
  const problem = await readProblem(workspace, found);
  const { hints } = problem;
  const contest = runningContestWith(workspace, found)?.number;
  return {
    ...withheld(await viewProblem(workspace, id, locale)),
    // The page goes on asking by the name that it came with, which for a namesake is a path.
    id,
    solved: unlessUnusable(() => statuses(store).get(found.key)) === 'solved' && !hasOnlySamples(problem),
    contest,
    firstInput: samplesOf(problem).at(0)?.input ?? '',
    hints: {
      hints: hints.slice(0, contest ? 0 : (unlessUnusable(() => hintsShown(store, found.key)) ?? 0)),
      total: hints.length,
    },
    languages: languagesOf(workspace).all.map(({ id, name }) => ({ id, name })),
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

/** The page reaches a problem by its id. It may give a path only for a problem that is in the history or a contest. */
export function knownProblem(workspace: Workspace, address: string): string {
  const { root, cwd, store } = workspace;
  if (problemById(workspace, address)) return address;
  const folder = resolve(cwd, address);
  const key = address.includes('/') && isFolder(folder) ? problemAt(root, folder).key : undefined;
  const isKnown =
    key !== undefined &&
    (listAttempts(store, { key }, 1).length > 0 ||
      [openContest(store), ...closedContests(store)].some((each) => each?.keys.includes(key)));
  if (!isKnown)
    throw new UnknownProblem(
      address,
      allProblems(workspace).map(({ id }) => id),
    );
  return address;
}
