import { extname } from 'node:path';

/** One word of a name, in small letters, and where it is in the name. */
export interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Chinese and Latin need no separator between them, and nor does a leading student number. */
const WORD = /\+|\d{4,}|\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;
/** What file managers and browsers add to the name of a second copy. */
const COPY_MARK =
  /^(copy of |副本|复件) ?|\s*\((\d{1,2}|copy|another copy|副本)\)$|(\s[-–]\s|[\s_-]|的|(?=副))(copy|副本) ?\d{0,2}$/i;
const LONGEST_NAME = 255;
const NUMERALS = '零一二三四五六七八九十';

export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const withoutZip = (name: string): string => name.replace(/\.zip$/i, '');

export function wordsOf(name: string): Word[] {
  return [...name.slice(0, LONGEST_NAME).normalize('NFKC').matchAll(WORD)].map(({ 0: text, index }) => ({
    text: text.toLowerCase(),
    start: index,
    end: index + text.length,
  }));
}

/** Separators do not count, except between digits: `p1-1` is not `p11`. */
export function keyOf(name: string | readonly Word[]): string {
  const words = typeof name === 'string' ? wordsOf(name) : name;
  return words
    .map(({ text }) => text)
    .join(' ')
    .replace(/(?<!\d) | (?!\d)/g, '');
}

export function withoutCopyMarks(name: string): string {
  const plain = name.slice(0, LONGEST_NAME).normalize('NFKC').trim();
  const shorter = plain.replace(COPY_MARK, '');
  return shorter === plain || shorter === '' ? plain : withoutCopyMarks(shorter);
}

/** Nothing unless it is a source's name. Where extensions are hidden, editors make `x.cpp.txt` and `x.cpp.cpp`. */
export function sourceName(name: string, extensions: readonly string[]): { stem: string; ext: string } | undefined {
  const plain = extensions.includes(extname(name).toLowerCase()) ? name : withoutCopyMarks(name.replace(/\.txt$/i, ''));
  const ext = extname(plain).toLowerCase();
  const stem = plain.slice(0, plain.length - ext.length);
  if (!extensions.includes(ext)) return undefined;
  return { stem: extname(stem).toLowerCase() === ext ? stem.slice(0, -ext.length) : stem, ext };
}

/** The place that a key such as `t2`, `b` or `第二题` gives. It is bare without a word that says it is one. */
export function positionOf(key: string): { position: number; isBare: boolean } | undefined {
  const label =
    /^(t|p|q|no|ex|task|prob|problem|question|exercise|第|题|题目|习题|练习)?(\d{1,2}|[零一二三四五六七八九十])题?$/.exec(
      key,
    );
  if (label)
    return { position: /\d/.test(label[2]) ? Number(label[2]) : NUMERALS.indexOf(label[2]), isBare: key === label[2] };
  const letter = /^(?:task|problem|题目)?([a-z])题?$/.exec(key)?.[1];
  return letter ? { position: letter.charCodeAt(0) - 96, isBare: key === letter } : undefined;
}

/** Kinds of name, each tested on a key. */
export const NAMES = {
  /** A folder that says nothing of whose or which the files in it are. */
  plainFolder:
    /^(solutions?|src|sources?|codes?|programs?|answers?|submissions?|files|cpp|c\+\+|python|java|homework|hw|assignment|day|week|lab|(源?(代码|程序)|源文件|答案|作业|提交|新建文件夹)|第.{1,3}(天|周|次)(作业)?)\d*$/,
  /** A program that its author has not named. */
  unnamed: /^(main|solution|sol|answer|ans|code|program|source|untitled|源|源?代码|程序|未命名|新建文本文档)\d*$/,
  /** A program that helps to write a solution, or the teacher's own. */
  helper:
    /^(gen|generator|make|maker|data|rand|random|brute|bruteforce|bf|baoli|duipai|check|checker|spj|test|temp|tmp|template|std|ref|reference|标程|暴力|对拍|模板|测试)\d*$/,
  /** A word beside a problem's name that does not make it another problem. */
  remark: /^(\+|\d{4,}|v\d+|final|new|fix|fixed|ac|solution|sol|最终|最终版|终版|新|改|修改|修改版|订正)$/,
};
