import { basename, dirname, join, relative, sep } from 'node:path';
import { holds, portablePath } from '../../../base/files/paths.js';
import type { Tree } from '../tree.js';
import { homeOf, problemName } from './layout.js';

/** A file that no format accounts for. */
export interface LooseFile {
  readonly tree: Tree;
  readonly name: string;
}

export const pathOf = ({ tree, name }: LooseFile): string => join(tree.shownAs, name);

/** The file as it is called from the problem's folder. */
export const shownFrom = (home: string, file: LooseFile): string => portablePath(home, pathOf(file));

export const looseIn = (tree: Tree, names: readonly string[]): LooseFile[] => names.map((name) => ({ tree, name }));

/** `apple.cpp`, `std/apple.cpp`, `apple_spj.cpp` and `std/apple/x.cpp` all name the problem `apple`. */
function isNamedAfter(parts: readonly string[], problem: string): boolean {
  const name = problem.toLowerCase();
  const last = parts[parts.length - 1].toLowerCase().replace(/\.[^.]*$/, '');
  const isWordOfLast = ['_', '-', '.', ' '].some((mark) => last.startsWith(name + mark) || last.endsWith(mark + name));
  return last === name || isWordOfLast || parts.some((part) => part.toLowerCase() === name);
}

/**
 * Which of these problems' folders a file outside them all belongs with: the one whose home it is in, or else, in the
 * nearest folder round it that holds problems, the only one or the one that it is named after.
 */
export function ownerOf(file: LooseFile, problems: readonly Tree[]): Tree | undefined {
  const path = pathOf(file);
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    const near = problems.filter(({ shownAs }) => holds(folder, shownAs));
    if (near.length === 1) return near[0];
    const parts = relative(folder, path).split(sep);
    const named = near.filter((each) => isNamedAfter(parts, problemName(each)));
    const fullest = named.toSorted((left, right) => problemName(right).length - problemName(left).length);
    if (near.length > 0) return fullest.at(0) ?? near.find((each) => homeOf(each) === folder);
    if (basename(folder) === '') return undefined;
  }
}
