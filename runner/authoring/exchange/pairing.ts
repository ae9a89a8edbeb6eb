import { posix } from 'node:path';
import { naturally } from './names.js';
import type { Tree } from './tree.js';

export interface Pair {
  readonly stem: string;
  readonly input: string;
  readonly output?: string;
}

const ANSWER_ENDINGS = 'out ans out.txt ans.txt ok sol res output answer ou oup std exp expected a'.split(' ');
const ANSWER_WORDS = 'out output ans answer sol res expected 输出 答案'.split(' ');
const ANSWER_FOLDERS = [...ANSWER_WORDS, 'outputs', 'answers'];
const INPUT_FOLDER = /(?<=^|\/)(?:in|inp|inputs?|输入)(?=\/)(?!.*\/(?:in|inp|inputs?|输入)\/)/;
const INPUT_WORD = /(?<![a-z])(in|inp|input|输入)(?![a-z])(?=[^/]*$)/;
const DATA_ENDING = /(^|\/)[^./]+$|\.(txt|dat|in|inp|input|(in)?\d+[a-z]?)$/;
/** A folder that holds one case, such as `TEST01`. */
export const CASE_FOLDER = /^(tests?|case|testcase|测试点)?[-_ ]?\d+$/i;

function renamed(name: string, pattern: RegExp, replacements: readonly string[]): string[] {
  return pattern.test(name) ? replacements.map((each) => name.replace(pattern, each)) : [];
}

/** Answers to a name that can only be an input's. */
function plainAnswers(name: string): string[] {
  const dotted = (rest: string): string[] => ANSWER_ENDINGS.map((ending) => `.${ending}${rest}`);
  const direct = [
    ...renamed(name, /\.(in|inp|input)(\.txt)?$/, dotted('')),
    ...renamed(name, /\.in(\.?\d+[a-z]?)$/, dotted('$1')),
    ...renamed(name, /input([^/]*\d\.txt)$/, ['output$1', 'answer$1']),
    ...renamed(name, /(^|\/)i(\.\d+[a-z]?)$/, ['$1o$2']),
  ];
  return [...direct, ...direct.map((each) => each.replace(/input(?=[^/]*$)/, 'output'))];
}

/** Answers to a name such as `in_1.txt`, `01/input.txt` or `01`, which is an input's only if one of them exists. */
function likelyAnswers(name: string): string[] {
  const isNumbered = /\d/.test(posix.basename(name)) || CASE_FOLDER.test(posix.basename(posix.dirname(name)));
  if (!isNumbered || !DATA_ENDING.test(name)) return [];
  const endings = ['a', 'out', 'ans', 'sol'].map((ending) => `$1.${ending}`);
  return [...renamed(name, INPUT_WORD, ANSWER_WORDS), ...renamed(name, /(\d)(\.dat|\.txt)?$/, endings)];
}

/** Answers in a folder of their own, beside the inputs' folder. */
function answersApart(name: string, folders: readonly string[]): string[] {
  if (!INPUT_FOLDER.test(name)) return [];
  const [before, after] = name.split(INPUT_FOLDER);
  const withEndings = ANSWER_ENDINGS.map((ending) => after.replace(/(\.[a-z]+)?$/, `.${ending}`));
  const rests = DATA_ENDING.test(name)
    ? [after, ...plainAnswers(after), ...likelyAnswers(after), ...withEndings]
    : [after];
  return folders.flatMap((folder) => rests.map((rest) => before + folder + rest));
}

export function stemOf(input: string): string {
  return posix
    .basename(input)
    .replace(/\.((in|inp|input)(\.txt)?|txt|dat)$/i, '')
    .replace(/\.in(?=\.?\d+[a-z]?$)|^i\.(?=\d+[a-z]?$)/i, '');
}

/** Every input among these files, in natural order, with its answer if it has one. */
export function pairUp(files: readonly string[]): Pair[] {
  const byName = new Map<string, string[]>();
  for (const name of files) byName.set(name.toLowerCase(), [...(byName.get(name.toLowerCase()) ?? []), name]);
  const pairsBy = (answersTo: (name: string) => string[]): Pair[] =>
    files.flatMap((input) => {
      const answers = answersTo(input.toLowerCase());
      if (answers.length === 0) return [];
      const found = answers.flatMap((name) => byName.get(name) ?? []);
      // Letter case counts only where it has to, between `a.in` and `A.in`.
      const isAmbiguous = byName.get(input.toLowerCase())?.length !== 1;
      const sameCase = found.find((name) => name.startsWith(input.replace(/\.[^/.]*$/, '.')));
      return { stem: stemOf(input), input, output: sameCase ?? (isAmbiguous ? undefined : found.at(0)) };
    });
  const present = new Set([...byName.keys()].flatMap((name) => name.split('/').slice(0, -1)));
  const folders = ANSWER_FOLDERS.filter((name, at) => at === 0 || present.has(name));
  const plain = pairsBy((name) => [...plainAnswers(name), ...answersApart(name, folders)]).filter(
    (pair) => isAnswered(pair) || DATA_ENDING.test(pair.input.toLowerCase()),
  );
  // Beside plain pairs, an `in1.txt` is more often left over from debugging than a test.
  const likely = plain.some(isAnswered) ? [] : pairsBy(likelyAnswers).filter(isAnswered);
  return (likely.length > 0 ? likely : plain).sort(
    (left, right) =>
      naturally(posix.dirname(left.input), posix.dirname(right.input)) || naturally(left.stem, right.stem),
  );
}

export const isAnswered = ({ output }: Pair): boolean => output !== undefined;

/** The pairs that lie in the folder itself. */
export const ownPairs = (tree: Tree): Pair[] => pairUp(tree.files.filter((name) => !name.startsWith('.')));
