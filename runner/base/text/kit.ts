import type { Text } from '../model/text.js';
import { size } from './quantity.js';

/** Everyday tools, and problems that come from other sites. */
export const kitText = {
  scratch: {
    en: 'This file belongs to no problem, so its output is not checked.',
    zh: '这个文件不属于任何题目，所以不检查它的输出。',
  },
  localOpensFiles: {
    en: 'LOCAL is not defined for this run, because the code that depends on it opens files.',
    zh: '这次运行没有定义 LOCAL，因为依赖它的代码会打开文件。',
  },
  localDoesNotCompile: (error: string): Text => ({
    en: `It does not compile with LOCAL defined, so it ran without.\n${error}`,
    zh: `定义 LOCAL 后无法编译，所以这次运行没有定义它。\n${error}`,
  }),
  localMayDiffer: {
    en: 'LOCAL was defined. To run it as a judge would, add --no-local.',
    zh: '这次运行定义了 LOCAL。想按评测时的样子运行，请加上 --no-local。',
  },
  youAreTheJudge: (keys: string): Text => ({
    en: `Your program is running, and reads each line as you type it. ${keys} ends its input.`,
    zh: `程序已经在运行，你每输入一行它就会读到。按 ${keys} 结束输入。`,
  }),
  youAreTheSolution: (keys: string): Text => ({
    en: `You are talking to the problem's judge. Type what your program would print. ${keys} ends the session.`,
    zh: `你正在和本题的评测机对话。请输入你的程序会输出的内容。按 ${keys} 结束。`,
  }),
  liveOrInput: {
    en: '--live reads what you type, so it cannot go with --input.',
    zh: '--live 从键盘读入，不能和 --input 一起使用。',
  },
  notInteractive: (problem: string): Text => ({
    en: `${problem} is not an interactive problem. \`judge run ${problem}\` runs your solution on an input that you type.`,
    zh: `${problem} 不是交互题。\`judge run ${problem}\` 可以用你输入的数据运行你的程序。`,
  }),
  cannotBundle: (language: string): Text => ({
    en: `Only C, C++ and Python files are joined, and this ${language} program uses other files. Paste them into it.`,
    zh: `只能合并 C、C++ 和 Python 的文件，而这个 ${language} 程序用到了其他文件。请手动把它们粘贴进来。`,
  }),
  bundleTooLarge: (bytes: number): Text => ({
    en: `The headers come to over ${size(bytes)}. Check that each has "#pragma once" or an include guard.`,
    zh: `头文件合起来超过了 ${size(bytes)}。请检查每个头文件是否都有 "#pragma once" 或 include guard。`,
  }),
  badStandard: (typed: string): Text => ({
    en: `"${typed}" is not a C++ standard. Write c++98, c++11, c++14, c++17, c++20, c++23 or c++26.`,
    zh: `"${typed}" 不是 C++ 标准。请写 c++98、c++11、c++14、c++17、c++20、c++23 或 c++26。`,
  }),
  samplesPassed: { en: 'samples passed', zh: '已过样例' },
  onlySamples: (problem: string): Text => ({
    en: `This problem's real cases are on its own site, so it is not counted as solved. \`judge stress ${problem} --largest\` checks for crashes and slowness, and \`judge bundle ${problem}\` prints the file to submit.`,
    zh: `这道题的正式数据在原网站上，所以还不算通过。\`judge stress ${problem} --largest\` 可以检查崩溃和超时，\`judge bundle ${problem}\` 会输出用于提交的代码。`,
  }),
  manyAnswers: {
    en: 'If the statement allows several answers, yours may be right. The problem then needs a checker: see docs/setting.md.',
    zh: '如果题目允许多种答案，你的输出也可能是对的。这时需要给题目加一个检查器（checker），见 docs/setting.md。',
  },
  caseMayBeFree: {
    en: 'If the statement allows any letter case, write "checker: icpc" in the problem.yaml of this problem.',
    zh: '如果题目不区分大小写，请在这道题的 problem.yaml 里写 "checker: icpc"。',
  },
  noCasesYet: (problem: string): Text => ({
    en: `This problem came without samples. Add a case with \`judge cases ${problem} --add\`, or try an input with \`judge run ${problem}\`.`,
    zh: `这道题没有附带样例。可以用 \`judge cases ${problem} --add\` 添加测试点，或用 \`judge run ${problem}\` 试一组输入。`,
  }),
  anyCase: {
    en: 'YES and NO are accepted in any letter case, as this site usually does.',
    zh: '按这个网站的惯例，YES 和 NO 不区分大小写。',
  },
  guessComment: [
    '# A guess from the samples. Correct its bounds from the statement, then rename it to "input".',
    '# 这是根据样例猜的。请对照题面改正范围，再把它改名为 "input"。',
    '',
  ].join('\n'),
};
