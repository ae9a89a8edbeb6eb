import { posix } from 'node:path';
import type { Convention } from '../../../base/model/problem.js';
import type { Sources } from '../programs.js';
import type { Companion } from './roles.js';

/** What a checker's source says of how it is called. */
export interface Calling {
  /** The conventions that it may follow. Unless it declares one, a trial must bear it out. */
  readonly possible: readonly Convention[];
  readonly isDeclared?: boolean;
  /** The one to take if several pass the trial, and rule alike throughout it. */
  readonly usual?: Convention;
  /** They give the same files, and differ only in the exit codes that they know. */
  readonly areAlike?: boolean;
}

const SOLVER = /user|usr|contestant|participant|player|student|team|submi|actual|ouf|(^|_|f)(my|stu|you)/i;
const JURY = /std|jury|judge|expect|correct|right|standard/i;
const ICPC_EXITS = /(exit\w*\s*\(|return|=|\?|:|define\s+\w+)\s*42\b/i;

/** Judges that look for a checker under one exact name. */
const BY_FILE_NAME = new Map<string, Convention>([
  ['spj.cc', 'hustoj'],
  ['spj.c', 'hustoj'],
  ['checker.cpp', 'testlib'],
]);

/** The name that the program gives to each argument that it uses, by position. It is empty where there is none. */
function argumentNames({ name, code }: Companion): Map<number, string> {
  const vector = /\bmain\s*\(\s*int\b[^,)]*,[^)]*?(\w+)\s*(?:\[\s*\])?\s*\)/.exec(code)?.[1] ?? 'arg[vs]';
  const first = /\.java$/i.test(name) ? 0 : /\.[cm]?[jt]s$/i.test(name) ? 2 : 1;
  const names = new Map<number, string>();
  for (const use of code.matchAll(new RegExp(`\\b${vector}\\s*\\[\\s*(\\d)\\s*\\]`, 'g'))) {
    const before =
      code
        .slice(Math.max(0, use.index - 200), use.index)
        .split(/[;,{}\n]/)
        .at(-1) ?? '';
    const alias = /^[^,\n]*?\)\s+as\s+(\w+)/.exec(code.slice(use.index, use.index + 200))?.[1];
    const named = alias ?? /(\w+)\s*=(?!=)/.exec(before)?.[1] ?? /(\w+)(?:\.open)?\s*\(\s*$/.exec(before)?.[1] ?? '';
    const position = Number(use[1]) - first + 1;
    if (!names.get(position)) names.set(position, /^(f|fre)?open$|^ifstream$/.test(named) ? '' : named);
  }
  const unpacked = /^\s*\(?(\w+(?:\s*,\s*\w+)+)\)?\s*=.*\bargv\b(\[1:)?(?!\[\d\])/m.exec(code);
  for (const [at, each] of (unpacked?.[1].split(',') ?? []).entries())
    names.set(at + (unpacked?.[2] ? 1 : 0), each.trim());
  return names;
}

/** testlib puts the solution's output second and HUSTOJ third, and nothing but their names tells the two apart. */
function orderByNames(second: string, third: string, usual: Convention | undefined): Convention | undefined {
  const leaning = (pattern: RegExp): number => Number(pattern.test(second)) - Number(pattern.test(third));
  // HUSTOJ's own users call the answer `out`, so under its file name these two words prove nothing.
  const outAndAns = usual !== 'hustoj' && leaning(/out/i) === -leaning(/ans/i) ? leaning(/out/i) : 0;
  const outputIsSecond = leaning(SOLVER) || -leaning(JURY) || outAndAns;
  return outputIsSecond === 0 ? undefined : outputIsSecond > 0 ? 'testlib' : 'hustoj';
}

const usesIcpcExits = (code: string): boolean =>
  (ICPC_EXITS.test(code) && /\b43\b/.test(code)) || code.includes('validate.h');

export function checkerCalling(checker: Companion, { files, main }: Sources): Calling {
  const { code, name } = checker;
  if (/\bregisterLemonChecker\b/.test(code)) return { possible: ['lemon'] };
  if (/\btestlib\w*\.h|\bregisterTestlibCmd\b/.test(code)) {
    // Lemon's users pass round a changed testlib.h under the same name.
    const isChanged = [...files].some(
      ([file, content]) => file !== main && 'text' in content && /lemon|argv\s*\[\s*6\s*\]/i.test(content.text),
    );
    return isChanged ? { possible: ['testlib', 'lemon'] } : { possible: ['testlib'], isDeclared: true };
  }
  const names = argumentNames(checker);
  if (names.has(5)) return { possible: ['lemon'] };
  if (/["']user_out["']/.test(code)) return { possible: ['syzoj'] };
  if (usesIcpcExits(code)) return { possible: ['icpc'] };
  const [second, third] = [names.get(2), names.get(3)];
  if (second !== undefined && third === undefined) return { possible: ['testlib', 'qduoj'], areAlike: true };
  if (second === undefined && third !== undefined) return { possible: ['hustoj'] };
  const usual = BY_FILE_NAME.get(posix.basename(name));
  const named = orderByNames(second ?? '', third ?? '', usual);
  if (named) return { possible: [named] };
  return { possible: ['testlib', 'hustoj', 'lemon'], usual };
}

/** An interactor cannot be tried without a solution, so it must say so itself. */
export function interactorConvention({ code }: Companion): Convention | undefined {
  return /\bregisterInteraction\b/.test(code) ? 'testlib' : usesIcpcExits(code) ? 'icpc' : undefined;
}
