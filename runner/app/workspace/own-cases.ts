import { readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { hashOf } from '../../base/files/hash.js';
import { packaged } from '../../base/files/installation.js';
import { isFile, namesIn } from '../../base/files/read.js';
import { writeNewFile } from '../../base/files/whole-file.js';
import { type Case, checksAlone, type Problem } from '../../base/model/problem.js';
import type { Workspace } from './workspace.js';

// A learner's extra cases are NAME.in and NAME.out in the state folder, apart from the problem's.

export interface OwnCase extends Case {
  readonly input: { readonly path: string };
}

/** Two problems may share an id, and one's cases must not be run on the other. */
function folderOf(workspace: Workspace, { id, folder }: Problem): string {
  const isPackaged = dirname(folder) === packaged('problems');
  return join(
    workspace.stateFolder,
    'cases',
    isPackaged ? id : `${id}-${hashOf(relative(workspace.root, folder)).slice(0, 8)}`,
  );
}

/** The reference, where there is one, outranks the stored answer. */
export function ownCases(workspace: Workspace, problem: Problem): OwnCase[] {
  const folder = folderOf(workspace, problem);
  return namesIn(folder)
    .filter((name) => name.endsWith('.in'))
    .map((name) => name.slice(0, -'.in'.length))
    .sort((left, right) => left.length - right.length)
    .flatMap((name) => {
      const answer = join(folder, `${name}.out`);
      if (!problem.reference && !checksAlone(problem) && !isFile(answer)) return [];
      return [
        {
          name,
          sample: false,
          own: true,
          input: { path: join(folder, `${name}.in`) },
          output: problem.reference || !isFile(answer) ? undefined : { path: answer },
        },
      ];
    });
}

/** Returns the case's name. An input that is kept already is not kept twice. */
export function keepOwnCase(workspace: Workspace, problem: Problem, input: string, answer: string | undefined): string {
  const same = ownCases(workspace, problem).find((each) => readFileSync(each.input.path, 'utf8') === input);
  if (same) return same.name;
  const folder = folderOf(workspace, problem);
  for (let number = 1; ; number++) {
    const name = `mine-${number}`;
    if (problem.cases.some((each) => each.name === name) || isFile(join(folder, `${name}.in`))) continue;
    // Creating the answer claims the name. The case exists only once its input does.
    const stem = join(folder, name);
    if (!writeNewFile(`${stem}.out`, answer ?? '')) continue;
    try {
      writeNewFile(`${stem}.in`, input);
    } finally {
      if (answer === undefined || !isFile(`${stem}.in`)) rmSync(`${stem}.out`);
    }
    return name;
  }
}

/** For an input that cannot be a case. Gives the path of its file, which is named by its content. */
export function saveInput({ stateFolder }: Workspace, { id }: Problem, input: string): string {
  const file = join(stateFolder, 'inputs', `${id}-${hashOf(input).slice(0, 6)}.in`);
  writeNewFile(file, input);
  return file;
}

export function removeOwnCase({ input }: OwnCase): void {
  rmSync(input.path);
  rmSync(input.path.replace(/\.in$/, '.out'), { force: true });
}
