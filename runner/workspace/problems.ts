import { basename, join, resolve } from 'node:path';
import { findYaml, isFolder, namesIn } from '../document/read.js';
import { Fault } from '../model/fault.js';
import { nearest } from '../text/suggest.js';
import { workspaceText } from '../text/workspace.js';
import { packaged } from './installation.js';
import type { Workspace } from './workspace.js';

export interface ProblemFolder {
  readonly id: string;
  readonly folder: string;
}

export class UnknownProblem extends Fault {
  constructor(
    readonly typed: string,
    readonly known: readonly string[],
  ) {
    super(workspaceText.unknownProblem(typed, nearest(typed, known)));
  }
}

function holdsCases(folder: string): boolean {
  return findYaml(folder, 'cases') !== undefined;
}

/** The workspace's own come first, so they win on a clash. */
function candidates(workspace: Workspace): ProblemFolder[] {
  return [join(workspace.root, 'problems'), packaged('problems')].flatMap((shelf) =>
    namesIn(shelf)
      .filter((id) => !id.startsWith('.'))
      .map((id) => ({ id, folder: join(shelf, id) })),
  );
}

export function allProblems(workspace: Workspace): ProblemFolder[] {
  const byId = new Map<string, ProblemFolder>();
  for (const each of candidates(workspace)) {
    if (!byId.has(each.id) && namesIn(each.folder).some((name) => /^cases\./i.test(name))) byId.set(each.id, each);
  }
  return [...byId.values()].sort((left, right) => (left.id < right.id ? -1 : 1));
}

export function isProblemId(id: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id);
}

export function sameName(left: string, right: string): boolean {
  return left.normalize().toLowerCase() === right.normalize().toLowerCase();
}

/** An own folder without `cases.yaml` is still found, so that its fault is reported and not papered over. */
export function problemById(workspace: Workspace, id: string): ProblemFolder | undefined {
  const matching = candidates(workspace).filter((each) => sameName(each.id, id) && isFolder(each.folder));
  return matching.find((each) => each.id === id) ?? matching[0];
}

export function findProblem(workspace: Workspace, idOrPath: string): ProblemFolder {
  const folder = resolve(workspace.cwd, idOrPath);
  const byPath = { id: basename(folder), folder };
  if (/[\\/]|^\.\.?$/.test(idOrPath)) {
    if (isFolder(folder)) return byPath;
  } else {
    const found = problemById(workspace, idOrPath) ?? (idOrPath !== '' && holdsCases(folder) ? byPath : undefined);
    if (found) return found;
  }
  throw new UnknownProblem(
    idOrPath,
    allProblems(workspace).map((each) => each.id),
  );
}
