import { relative, sep } from 'node:path';
import type { Problem } from '../../base/model/problem.js';
import { Draft } from './draft.js';

/** A path inside the problem's folder, as its settings write it. */
export const pathIn = ({ folder }: Problem, file: string): string => relative(folder, file).replaceAll(sep, '/');

/** The settings of one of our own problems, without its cases or files. */
export function draftOf(problem: Problem, origin: string): Draft {
  const { checker, interactor } = problem;
  const draft = new Draft(problem.id, origin);
  draft.title = problem.title;
  draft.tags = problem.tags;
  draft.limits = problem.limits;
  draft.sameTime = problem.sameTime;
  draft.checker = checker.kind === 'program' ? pathIn(problem, checker.file) : checker.kind;
  draft.tolerance = checker.kind === 'float' ? checker.tolerance : undefined;
  draft.checkerArguments = problem.checkerArguments;
  draft.interactor = interactor && pathIn(problem, interactor);
  draft.convention = problem.convention;
  draft.namedFiles = problem.files;
  draft.groups = [...problem.groups];
  draft.solutions.push(...problem.solutions.map((each) => ({ ...each, file: pathIn(problem, each.file) })));
  return draft;
}

/** Whether a file of a problem's folder goes along with it. Generators would run outside the sandbox, and data is written anew. */
export function travels(name: string): boolean {
  return !/(^|\/)\.|^(cases|problem)\.ya?ml|^(generators|input)\.[jt]s$|\.(in|out|ans)$/i.test(name);
}
