import { posix } from 'node:path';
import { slice } from '../../../base/files/bytes.js';
import { sizeOf, withBytes } from '../../../base/files/read.js';
import { LARGEST_SOURCE } from '../../../engine/compile/gather.js';
import type { Host } from '../programs.js';
import { type LooseFile, shownFrom } from './belongings.js';

// What a coach's file is for, going by its name and its text.

export type Role =
  | 'checker'
  | 'interactor'
  | 'grader'
  | 'compiled-checker'
  /** Called the right solution. */
  | 'reference'
  /** Any other program that may be one. */
  | 'program'
  | 'statement'
  /** Any other page that may be it. */
  | 'page'
  | 'editorial'
  | 'other';

export interface Companion extends LooseFile {
  readonly shown: string;
  readonly role: Role;
  /** A program's text, without its comments. */
  readonly code: string;
}

/** The parts of a file's path, in lower case. */
interface Naming {
  readonly stem: string;
  readonly ending: string;
  readonly folder: string;
  readonly depth: number;
  readonly problem: string;
}

const wordIn = (english: string, chinese: string): RegExp => new RegExp(`(?<![a-z])(${english})(?![a-z])|${chinese}`);

const CHECKER = wordIn(
  '[st]pj|chk|check|[a-z]*checker|special_?judge|scorer|comparator',
  '校验器|检查器|比较器|检查程序',
);
const INTERACTOR = wordIn('interact(or|er|ive)?|manager', '交互');
const REFERENCE = wordIn(
  'std|standard|sol|soln|solutions?|solve|ac|accepted|correct|ref|reference|model|ans|answer|jury|official',
  '标程|正解|标准程序|标答|题解|参考',
);
const NOT_A_SOLUTION = wordIn(
  'gen[a-z]*|data[a-z]*|make[a-z]*|mk[a-z]*|rand(om)?|val(id[a-z]*)?|brute(force)?|bf|baoli|force|naive|slow|wa|tle|mle|wrong|hack|duipai|pai|stress|\\d+ ?pts?|template|starter',
  '暴力|对拍|生成|造数据|错解|部分分|\\d+分',
);
const STATEMENT = wordIn('statements?|problems?|prob|task|desc|description|question', '题面|题目|试题|描述');
const EDITORIAL = wordIn('editorial|tutorial|solutions?|sol|analysis', '题解|解析|解题');
const NOT_A_PAGE = wordIn(
  'licen[cs]e|changelog|requirements|cmakelists|in|out|input|output|ans|log|notes?',
  '输入|输出|答案',
);
const PAGE_ENDING = /^\.(md|markdown|txt|html?|tex|pdf|docx?|odt)$/;
/** Languages that coaches use, whether or not they are set up here. */
const SOURCE_ENDING = /^\.(c|cc|cpp|cxx|py|java|pas|pp|dpr|kt|cs|rb|pl|php|hs|lua|sh)$/;
const RUNS_OTHERS = /\bsystem\s*\(\s*(?!"(pause|cls)")|\b(subprocess|popen|child_process)\b/;
const TAKES_FILES = /\barg[vs]\s*\[\s*(1\s*:|[2-9])|\buser_out\b|\$\{?[23]\b/;
const SOURCE_FOLDER = /^(|src|sources?|codes?|programs?|程序|代码)$/;
const OPENS_ARGUMENT =
  /(open|ifstream[^;(]*|readFileSync|File(Reader|InputStream)?)\s*\(\s*(sys\.|process\.)?arg[vs]\s*\[\s*[2-9]/;

function codeOf({ tree, name }: LooseFile): string {
  if (sizeOf(tree.data(name)) > LARGEST_SOURCE) return '';
  const comments = /\.(py|sh|rb|pl)$/i.test(name)
    ? /("(?:\\.|[^"\\\n])*")|#.*/g
    : /("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[\s\S]*?\*\//g;
  return withBytes(tree.data(name), (bytes) => slice(bytes, 0, bytes.size).toString('latin1'))
    .replaceAll('\0', '')
    .replace(comments, '$1');
}

function checkingRole({ stem, folder, ending, problem }: Naming, code: string): Role | undefined {
  const isCalled = (pattern: RegExp): boolean => (stem !== problem && pattern.test(stem)) || pattern.test(folder);
  if (/\bregisterInteraction\b/.test(code)) return 'interactor';
  if (/\bregister(TestlibCmd|\w*Checker)\b/.test(code)) return 'checker';
  if (/\bregister(Gen|Validation)\b/.test(code) || stem === 'interactive_lib') return 'other';
  // `check.cpp` is also what people call the script that tries one solution against another.
  if ((ending === '.sh' || RUNS_OTHERS.test(code)) && !TAKES_FILES.test(code)) return 'other';
  if (isCalled(INTERACTOR) && !isCalled(REFERENCE)) return 'interactor';
  const readsOutput = OPENS_ARGUMENT.test(code) || /["']user_out["']/.test(code);
  if (isCalled(CHECKER) || (readsOutput && !isCalled(NOT_A_SOLUTION))) return 'checker';
  return stem === 'grader' && stem !== problem ? 'grader' : undefined;
}

/** Students' folders hold programs named after the problem too, so where a program lies counts. */
function solvingRole({ stem, folder, depth, problem }: Naming): Role {
  if (stem !== problem && NOT_A_SOLUTION.test(stem)) return 'other';
  if (REFERENCE.exec(folder)?.[0] === folder) return 'reference';
  if (depth > 1) return 'other';
  if (stem !== problem && REFERENCE.test(stem)) return 'reference';
  return !SOURCE_FOLDER.test(folder) ? 'other' : stem === problem ? 'reference' : 'program';
}

function pageRole({ stem, folder, ending, problem }: Naming): Role {
  if (stem !== problem && (EDITORIAL.test(stem) || EDITORIAL.test(folder))) return 'editorial';
  if (stem === problem || STATEMENT.test(stem) || STATEMENT.test(folder)) return 'statement';
  return stem === 'readme' || !(NOT_A_PAGE.test(stem) || ending === '.txt') ? 'page' : 'other';
}

export function companionOf(file: LooseFile, home: string, problemName: string, { extensions }: Host): Companion {
  const shown = shownFrom(home, file);
  const { dir, name: stem, ext: ending } = posix.parse(shown.toLowerCase());
  const problem = problemName.toLowerCase();
  // The problem's and the data's own folders say nothing of a file in them.
  const folders = dir.split('/').filter((each) => each !== problem && !/^(|\.\.|(test)?data|数据)$/.test(each));
  const naming = { stem, ending, problem, folder: folders.at(-1) ?? '', depth: folders.length };
  const as = (role: Role, code = ''): Companion => ({ ...file, shown, role, code });
  if (extensions.includes(ending) || SOURCE_ENDING.test(ending)) {
    const code = codeOf(file);
    return as(checkingRole(naming, code) ?? solvingRole(naming), code);
  }
  if (PAGE_ENDING.test(ending)) return as(pageRole(naming));
  const isCompiled = /^(|\.exe|\.bin|\.jar|\.class)$/.test(ending) && stem !== problem;
  return as(isCompiled && (CHECKER.test(stem) || INTERACTOR.test(stem)) ? 'compiled-checker' : 'other');
}
