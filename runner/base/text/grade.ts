import type { Basis, Reading, Stray } from '../model/grading.js';
import { type Locale, sentences, type Text } from '../model/text.js';
import { didYouMean } from './suggest.js';

const LAYOUT: Text = {
  en: 'STUDENT/PROBLEM.ext or STUDENT/PROBLEM/PROBLEM.ext',
  zh: '学生/题目.扩展名 或 学生/题目/题目.扩展名',
};

const BASES: Readonly<Record<Basis, Text>> = {
  exact: { en: 'its exact name', zh: '完全一致的文件名' },
  name: { en: "the problem's id in its name", zh: '文件名里的题目编号' },
  title: { en: "the problem's title in its name", zh: '文件名里的题目名称' },
  folder: { en: "its folder's name", zh: '文件夹的名字' },
  order: { en: 'the order of --problems', zh: ' --problems 的顺序' },
  'only-problem': { en: 'being the only problem set', zh: '只布置了这一道题' },
  map: { en: 'the map', zh: '对照表' },
};

const ANY_STUDENT: Text = { en: 'STUDENT', zh: '学生' };
const ANY_PROBLEM: Text = { en: 'PROBLEM', zh: '题目' };
const MAP_ADVICE: Text = {
  en: `To have a file judged, copy its line into map.yaml, write the problem's id for ${ANY_PROBLEM.en}, and add --map map.yaml:`,
  zh: `想评测哪个文件，就把它的那一行抄进 map.yaml，把“${ANY_PROBLEM.zh}”换成题目编号，再加上 --map map.yaml：`,
};

export function mapLines(strays: readonly Stray[], locale: Locale): string[] {
  return strays.flatMap(({ mapLine }) => mapLine?.[locale] ?? []);
}

export const gradeText = {
  tooMany: (limit: number): Text => ({
    en: `This holds over ${limit} files, which is the limit. Grade it in parts.`,
    zh: `文件数超过了 ${limit} 个的上限。请分批评测。`,
  }),
  notAZip: {
    en: 'This is neither a folder nor a readable zip. Unpack it, and name the folder.',
    zh: '这既不是文件夹，也不是能读取的 zip。请先解压，再指定文件夹。',
  },
  nothingToGrade(strays: readonly Stray[]): Text {
    const example = strays.find(({ mapLine }) => mapLine) ?? strays.at(0);
    const advice = (locale: Locale): string =>
      example?.mapLine ? `\n${MAP_ADVICE[locale]}\n${mapLines(strays, locale).slice(0, 5).join('\n')}` : '';
    return {
      en: `Nothing here can be graded. Lay the files out as ${LAYOUT.en}, with ids from \`judge list\`.${example ? ` For instance, ${example.file}: ${example.why.en}` : ''}${advice('en')}`,
      zh: `这里没有可以评测的文件。请按 ${LAYOUT.zh} 存放，题目编号见 \`judge list\`。${example ? `例如 ${example.file}：${example.why.zh}` : ''}${advice('zh')}`,
    };
  },
  isLink: { en: 'It is a link or a device, not an ordinary file.', zh: '这是链接或设备，不是普通文件。' },
  unreadable: {
    en: 'It cannot be read: it is over 1 MB, encrypted, damaged or oddly named.',
    zh: '无法读取：它超过了 1 MB，或已加密、已损坏、文件名编码不对。',
  },
  packed: {
    en: 'No source could be read from this archive. If it has any, unpack it here.',
    zh: '没能从这个压缩包里读出源程序。如果里面有，请就地解压。',
  },
  noStudent: {
    en: "It is in no student's folder, and its name is not plainly STUDENT_PROBLEM.",
    zh: '它不在任何学生的文件夹里，文件名也不是明确的“学生_题目”。',
  },
  notSet: (problem: string): Text => ({
    en: `It seems to be for ${problem}, which is not in --problems.`,
    zh: `它像是 ${problem} 的程序，而 --problems 里没有这道题。`,
  }),
  severalProblems: (problems: readonly string[]): Text => ({
    en: `It could be for ${problems.join(' or ')}.`,
    zh: `它可能是 ${problems.join(' 或 ')} 的程序，无法确定。`,
  }),
  otherWords: (words: string): Text => ({
    en: `Its name has "${words}" beside a problem's, so it may be for another problem, or another student's.`,
    zh: `名字里除了题目还有“${words}”，所以它可能属于别的题目或别的学生。`,
  }),
  noOrder: {
    en: 'A number or a letter needs an order. List the problems in order, as in --problems a,b,c.',
    zh: '用序号或字母命名时需要知道题目的顺序。请按顺序列出题目，如 --problems a,b,c。',
  },
  unclearOrder: {
    en: "The problems' own ids are numbers or letters in another order, so its name could mean two of them.",
    zh: '题目编号本身就是顺序不同的数字或字母，所以这个名字有两种理解。',
  },
  beyondOrder: (count: number): Text => ({
    en: `Its number or letter is not among the ${count} of --problems.`,
    zh: `它的序号或字母不在 --problems 的 ${count} 道题之内。`,
  }),
  countsFromZero: {
    en: 'This student may be counting from 0, so its number could mean two problems.',
    zh: '这位学生可能是从 0 开始编号的，所以它的序号有两种理解。',
  },
  strangeFolder: (folder: string): Text => ({
    en: `Its folder "${folder}" may hold old copies, or another student's work.`,
    zh: `它所在的文件夹“${folder}”里可能是旧版本，或是别的学生的程序。`,
  }),
  notTheSolution: {
    en: "It is in a problem's folder, but is not plainly the solution.",
    zh: '它在一道题的文件夹里，但看不出它就是解答。',
  },
  tied: (problem: string): Text => ({
    en: `Several files could be this student's ${problem}, and none is plainly the last.`,
    zh: `有好几个文件都可能是这位学生的 ${problem}，分不出哪个是最后的版本。`,
  }),
  outranked: (file: string): Text => ({
    en: `${file} was judged instead, as it is more plainly the one.`,
    zh: `评测的是对应关系更明确的 ${file}。`,
  }),
  readings: { en: 'How files were read', zh: '文件是怎样认定的' },
  foundIn: (folder: string): Text => ({
    en: `The students' work was found in ${folder}/, and paths start there.`,
    zh: `学生的程序是在 ${folder}/ 里找到的，路径都从那里算起。`,
  }),
  reading: (student: string, problem: string, { basis, isSigned, extension }: Reading): Text => ({
    en: `${student}'s ${problem}, by ${BASES[basis].en}${isSigned ? "; the student is from the file's name" : ''}${extension ? `; judged as ${extension}` : ''}.`,
    zh: `${student} 的 ${problem}，依据是${BASES[basis].zh}${isSigned ? '；学生取自文件名' : ''}${extension ? `；按 ${extension} 评测` : ''}。`,
  }),
  map: {
    advice: MAP_ADVICE,
    anyStudent: ANY_STUDENT,
    anyProblem: ANY_PROBLEM,
    /** The path is quoted, and what cannot be seen is escaped, so that YAML reads back the very name. */
    line(file: string, lacksStudent: boolean, lacksExtension: boolean): Text {
      const key = JSON.stringify(file).replace(
        /[\p{C}\p{Zl}\p{Zp}]/gu,
        (character) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`,
      );
      const line = (locale: Locale): string =>
        `${key}: ${lacksStudent ? `${ANY_STUDENT[locale]}/` : ''}${ANY_PROBLEM[locale]}${lacksExtension ? '.cpp' : ''}`;
      return { en: line('en'), zh: line('zh') };
    },
    skipped: { en: 'The map skips it.', zh: '对照表要求跳过它。' },
    notAMap: {
      en: 'Each line of a map is a file or a name, an ASCII colon, a space and a problem, such as "T1: maze".',
      zh: '对照表的每一行依次是文件或名字、英文冒号、空格和题目，例如 "T1: maze"。',
    },
    badValue: {
      en: 'After the colon write PROBLEM, STUDENT/PROBLEM or skip.',
      zh: '冒号后面请写“题目”“学生/题目”或 skip。',
    },
    unfilled: (blank: string): Text => ({
      en: `Replace ${blank} with the real one, or delete this line.`,
      zh: `请把“${blank}”换成实际的内容，或删掉这一行。`,
    }),
    noProblem: (typed: string): Text => ({
      en: `"${typed}" is not one of the problems being graded.`,
      zh: `"${typed}" 不是这次评测的题目。`,
    }),
    noFile: (file: string): Text => ({
      en: `The class has no file "${file}". Write its path as the report does.`,
      zh: `没有 "${file}" 这个文件。请照报告里的路径写。`,
    }),
    repeated: (key: string): Text => ({
      en: `An earlier line already says what "${key}" is. Keep one of the two.`,
      zh: `前面已经有一行写了 "${key}"。请只保留一行。`,
    }),
    needsStudent: (problem: string): Text => ({
      en: `Say whose this file is too, as in: Alice/${problem}`,
      zh: `还要写明这是谁的文件，例如：张三/${problem}`,
    }),
    needsExtension: (problem: string): Text => ({
      en: `This file's name does not tell its language. Add an extension, as in: ${problem}.cpp`,
      zh: `从文件名看不出它的语言。请加上扩展名，例如：${problem}.cpp`,
    }),
  },
  misnamed: (near: string | undefined): Text =>
    sentences(
      { en: 'Its name, extension or folder fits no problem.', zh: '文件名、扩展名或所在的文件夹与任何题目都对不上。' },
      ...(near ? [didYouMean(near)] : []),
    ),
  superseded: (file: string): Text => ({
    en: `${file} was judged instead, as the later saved.`,
    zh: `评测的是保存得更晚的 ${file}。`,
  }),
  title: { en: 'Class report', zh: '班级评测报告' },
  student: { en: 'Student', zh: '学生' },
  total: { en: 'Total', zh: '总分' },
  verdictOf: (problem: string): Text => ({ en: `${problem} verdict`, zh: `${problem} 结果` }),
  missing: { en: 'missing', zh: '未提交' },
  notJudged: { en: 'Files not judged', zh: '没有评测的文件' },
  judgeErrors: { en: 'Could not be judged', zh: '评测出错的文件' },
  failures: { en: "Each student's failures", zh: '每位学生的错误' },
  resumed: (count: number, total: number): Text => ({
    en: `${count} of ${total} results were kept from an earlier run.`,
    zh: `${total} 份结果中有 ${count} 份沿用了之前的评测。`,
  }),
};
