import { posix } from 'node:path';
import { naturally } from './names.js';
import type { Tree } from './tree.js';

export interface Pair {
  readonly stem: string;
  readonly input: string;
  readonly output?: string;
}

/** The names that an input's answer may have, in lower case; none if this is no input. */
function answersTo(input: string): string[] {
  const name = input.toLowerCase();
  const endings = (pattern: RegExp, ...replacements: string[]): string[] =>
    pattern.test(name) ? replacements.map((each) => name.replace(pattern, each)) : [];
  const direct = [
    ...endings(/\.in(\.txt)?$/, '.out', '.ans', '.out.txt', '.ans.txt', '.ok'),
    ...endings(/\.in(\d+)$/, '.out$1', '.ou$1', '.ans$1'),
    ...endings(/input([^/]*\d\.txt)$/, 'output$1'),
    ...endings(/(^|\/)in\/([^/]+)$/, '$1out/$2'),
  ];
  return [...direct, ...direct.map((each) => each.replace(/input(?=[^/]*$)/, 'output'))];
}

const isInput = (name: string): boolean => answersTo(name).length > 0;

/** Every input among these files, in natural order, with its answer if it has one. */
export function pairUp(files: readonly string[]): Pair[] {
  const byName = new Map<string, string[]>();
  for (const name of files) byName.set(name.toLowerCase(), [...(byName.get(name.toLowerCase()) ?? []), name]);
  const answerTo = (input: string): string | undefined => {
    const found = answersTo(input).flatMap((name) => byName.get(name) ?? []);
    // Letter case counts only where it has to, between `a.in` and `A.in`.
    const isAmbiguous = byName.get(input.toLowerCase())?.length !== 1;
    return (
      found.find((name) => name.startsWith(input.replace(/\.[^/.]*$/, '.'))) ?? (isAmbiguous ? undefined : found.at(0))
    );
  };
  return files
    .filter(isInput)
    .map((input) => ({
      stem: posix
        .basename(input)
        .replace(/\.(in(\.txt)?|txt)$/i, '')
        .replace(/\.in(?=\d+$)/i, ''),
      input,
      output: answerTo(input),
    }))
    .sort(
      (left, right) =>
        naturally(posix.dirname(left.input), posix.dirname(right.input)) || naturally(left.stem, right.stem),
    );
}

export function holdsPairs(tree: Tree): boolean {
  return pairUp(tree.files.filter((name) => !name.startsWith('.'))).some(({ output }) => output);
}
