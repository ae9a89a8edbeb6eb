import { dirname, extname, parse, resolve } from 'node:path';
import { LanguageTable, languageIn, limitsFor } from '../compile/language-table.js';
import { readSource } from '../compile/stage.js';
import { findYaml, isFile } from '../document/read.js';
import { Fault } from '../model/fault.js';
import type { Submission } from '../model/judgement.js';
import type { Language } from '../model/language.js';
import type { Problem } from '../model/problem.js';
import { loadProblem } from '../problem/load.js';
import { fileText } from '../text/file.js';
import { nearest } from '../text/suggest.js';
import { workspaceText } from '../text/workspace.js';
import { allProblems, findProblem, type ProblemFolder, problemById } from '../workspace/problems.js';
import { findSolution, type Solution } from '../workspace/solutions.js';
import type { Workspace } from '../workspace/workspace.js';

/** What the user typed to name a problem and a solution. */
export interface Target {
  readonly problem: string;
  readonly file?: string;
  readonly language?: string;
  readonly sandbox?: boolean;
}

/** A target, found and read. */
export interface Entry {
  readonly problem: Problem;
  readonly languages: LanguageTable;
  readonly language: Language;
  readonly source: string;
  readonly submission: Submission;
}

export function openProblem(workspace: Workspace, idOrPath: string): Promise<Problem> {
  return loadProblem(
    findProblem(workspace, idOrPath),
    workspace.cache,
    new LanguageTable(workspace.settings).extensions,
  );
}

/** By the file's name, or else by the problem folder it is in. */
function inferProblem(workspace: Workspace, file: string): ProblemFolder {
  const stem = parse(file).name;
  const found = problemById(workspace, stem);
  if (found) return found;
  if (findYaml(dirname(file), 'cases')) return findProblem(workspace, dirname(file));
  throw new Fault(
    workspaceText.cannotInfer(
      stem,
      nearest(
        stem,
        allProblems(workspace).map((each) => each.id),
      ),
    ),
    { file },
  );
}

function locate(
  workspace: Workspace,
  target: Target,
  extensions: readonly string[],
): { place: ProblemFolder; file?: string } {
  const path = resolve(workspace.cwd, target.problem);
  if (target.file === undefined && !problemById(workspace, target.problem)) {
    if (isFile(path)) return { place: inferProblem(workspace, path), file: path };
    if (extensions.includes(extname(path).toLowerCase()))
      throw new Fault(fileText.systemError('ENOENT'), { file: path });
  }
  const file = target.file === undefined ? undefined : resolve(workspace.cwd, target.file);
  return { place: findProblem(workspace, target.problem), file };
}

/** `stored` is the source's text, when it is not to be read from its file. */
export async function openEntry(workspace: Workspace, target: Target, stored?: string): Promise<Entry> {
  const languages = new LanguageTable(workspace.settings);
  const asked = target.language === undefined ? undefined : languages.named(target.language);
  const { place, file } = locate(workspace, target, languages.extensions);
  const problem = await loadProblem(place, workspace.cache, languages.extensions);
  const solution: Solution = file
    ? { file, origin: 'named' }
    : findSolution(workspace, problem.id, asked ? languages.extensionsOf(asked) : languages.extensions);
  const source = stored ?? readSource(solution.file);
  const language = asked ?? languages.ofFile(solution.file);
  return entryOf(problem, languages, language, source, solution);
}

export function entryOf(
  problem: Problem,
  languages: LanguageTable,
  usual: Language,
  source: string,
  solution: Solution,
): Entry {
  const language = languageIn(problem, usual);
  const submission = {
    ...solution,
    problem: problem.id,
    title: problem.title,
    language: { id: language.id, name: language.name, timeFactor: language.timeFactor },
    limits: limitsFor(language, problem.limits),
  };
  return { problem, languages, language, source, submission };
}
