import { statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { isFile, namesIn } from '../document/read.js';
import { Fault } from '../model/fault.js';
import type { Submission } from '../model/judgement.js';
import { workspaceText } from '../text/workspace.js';
import { packaged } from './installation.js';
import { sameName } from './problems.js';
import type { Workspace } from './workspace.js';

export type Solution = Pick<Submission, 'file' | 'origin'>;

/** The source files called `stem`, the most recently saved first. */
export function sourcesNamed(folder: string, stem: string, extensions: readonly string[]): string[] {
  return namesIn(folder)
    .filter((name) => sameName(parse(name).name, stem) && extensions.includes(extname(name).toLowerCase()))
    .map((name) => join(folder, name))
    .filter(isFile)
    .sort((left, right) => statSync(right).mtimeMs - statSync(left).mtimeMs);
}

export function findSolution(workspace: Workspace, problem: string, extensions: readonly string[]): Solution {
  const folder = join(workspace.root, 'solutions');
  const own = sourcesNamed(folder, problem, extensions);
  if (own.length > 0) return { file: own[0], origin: own.length > 1 ? 'newest' : 'only' };

  // Judging the example now would say AC to a learner who believes it was their file.
  const misnamed = namesIn(folder).find((name) => extensions.some((each) => sameName(name, `${problem}${each}.txt`)));
  if (misnamed) throw new Fault(workspaceText.savedAsText(misnamed.slice(0, -4)), { file: join(folder, misnamed) });

  const [example] = [join(folder, 'examples'), packaged('solutions', 'examples')].flatMap((each) =>
    sourcesNamed(each, problem, extensions),
  );
  if (!example)
    throw new Fault(workspaceText.noSolution(problem, extensions.includes('.cpp') ? '.cpp' : (extensions[0] ?? '')));
  return { file: example, origin: 'example' };
}
