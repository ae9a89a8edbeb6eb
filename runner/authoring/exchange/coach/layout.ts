import { basename, dirname, posix } from 'node:path';
import { CASE_FOLDER, isAnswered, ownPairs, type Pair, pairUp } from '../pairing.js';
import type { Tree } from '../tree.js';

// Which folders of plain data make one problem.

/** Folders that are part of one problem, and not problems themselves. */
const PART = /^(tests?|testcases?|testdata|data|cases|samples?|secret|in|out|(subtask|group|sub)[-_]?\d+|数据|样例)$/i;
/** These are parts while they hold only one half of each pair. */
const HALF = /^(inp|inputs?|outputs?|ans|answers?|输入|输出|答案)$/i;
const SETTINGS = /^(config\.(ya?ml|ini)|init\.yml|checker\.cpp)$/;

const visibleFolders = (tree: Tree): Tree[] => tree.folders.filter(({ name }) => !name.startsWith('.'));

/** The folder whose files belong with this data. */
export const homeOf = ({ name, shownAs }: Tree): string => (PART.test(name) ? dirname(shownAs) : shownAs);

export const problemName = (tree: Tree): string => basename(homeOf(tree));

/** `TEST01/x.INP`, `TEST02/x.INP` and so on. Under bare numbers, `x.in` is rather one problem's only test. */
export function isInCaseFolders(pairs: readonly Pair[]): boolean {
  const names = new Set(pairs.map(({ input }) => posix.basename(input).toLowerCase()));
  const isAlone = ({ input }: Pair): boolean => {
    const [folder, ...rest] = input.split('/');
    return rest.length === 1 && CASE_FOLDER.test(folder) && !(/^\d/.test(folder) && /\.in$/i.test(input));
  };
  return names.size === 1 && pairs.every(isAlone);
}

/** The folders in a part that could as well be problems as subtasks. */
export function doubtfulFolders(part: Tree): string[] {
  const inner = visibleFolders(part).map(({ name }) => name);
  const isPlain = inner.some((name) => PART.test(name) || HALF.test(name) || CASE_FOLDER.test(name));
  return inner.length < 2 || isPlain || ownPairs(part).length > 0 ? [] : inner;
}

/** Lemon keeps a contest as `data/PROBLEM/`, which only its `.cdf` file, or a solution for each, tells from subtasks. */
function holdsContest(tree: Tree, part: Tree): boolean {
  const names = doubtfulFolders(part);
  if (names.length === 0) return false;
  const programs = tree.allFiles.filter(
    (file) => /\.(c|cc|cpp|py|java|pas|[jt]s|rs|go)$/i.test(file) && !/gen/i.test(file),
  );
  const hasProgram = (name: string): boolean =>
    programs.some((file) => file.toLowerCase().split(/[/.]/).includes(name.toLowerCase()));
  return tree.files.some((name) => name.endsWith('.cdf')) || names.every(hasProgram);
}

/** Whether the folder is one problem's data, going by the pairs that `count`. */
export function isDataFolder(tree: Tree, counts: (pair: Pair) => boolean): boolean {
  if (ownPairs(tree).some(counts)) return true;
  const all = pairUp(tree.allFiles);
  if (!all.some(counts)) return false;
  if (isInCaseFolders(all)) return true;
  return visibleFolders(tree).every((folder) => {
    const pairs = pairUp(folder.allFiles);
    if (PART.test(folder.name)) return !folder.files.some((name) => SETTINGS.test(name)) && !holdsContest(tree, folder);
    return HALF.test(folder.name) ? !pairs.some(isAnswered) : pairs.length === 0;
  });
}
