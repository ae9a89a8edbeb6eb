import { sentences, type Text } from '../model/text.js';
import { size } from './quantity.js';
import { didYouMean } from './suggest.js';

const SETTINGS_EXAMPLE = `# languages:
#   cpp:
#     flags: -O2 -std=gnu++20
#   ruby:
#     extensions: [.rb]
#     run: ruby {source}
#     timeFactor: 3
`;

export const workspaceText = {
  unknownProblem: (typed: string, near: string | undefined): Text =>
    sentences(
      { en: `There is no problem or file called "${typed}".`, zh: `没有叫 "${typed}" 的题目或文件。` },
      ...(near ? [didYouMean(near)] : []),
      { en: '`judge list` shows every problem.', zh: '`judge list` 可以列出所有题目。' },
    ),
  cannotInfer: (stem: string, near: string | undefined): Text =>
    sentences(
      { en: `This file's name, "${stem}", is not a problem's id.`, zh: `文件名 "${stem}" 不是任何一道题的编号。` },
      ...(near ? [didYouMean(near)] : []),
      { en: 'Name the problem first: `judge PROBLEM FILE`.', zh: '请先写出题目：`judge 题目 文件`。' },
    ),
  noSolution: (problem: string, extension: string): Text => ({
    en: `There is no solution to judge. Run \`judge start ${problem}\`, save yours as solutions/${problem}${extension}, or name it: \`judge ${problem} FILE\`.`,
    zh: `没有可以评测的程序。请运行 \`judge start ${problem}\`，或把你的程序保存为 solutions/${problem}${extension}，或直接指定文件：\`judge ${problem} 文件\`。`,
  }),
  savedAsText: (name: string): Text => ({
    en: `The editor added ".txt" to this file's name. Rename it to ${name}.`,
    zh: `编辑器给这个文件名多加了 ".txt"。请把它改名为 ${name}。`,
  }),
  inputTooLarge: (limit: number): Text => ({
    en: `The input is over the limit of ${size(limit)}. Give a smaller one.`,
    zh: `输入超过了 ${size(limit)} 的上限。请换一个小一些的输入。`,
  }),
  ready: (root: string): Text => ({
    en: `The workspace is ready in ${root}.\n\`judge next\` picks your first problem, and \`judge list\` shows them all.`,
    zh: `工作区已就绪：${root}\n\`judge next\` 会选出第一道题，\`judge list\` 可以列出全部题目。`,
  }),
  settingsTemplate: {
    en: `# Pocket Judge settings. To use a line, remove the "# " before it.\n\n# locale: zh\n${SETTINGS_EXAMPLE}`,
    zh: `# Pocket Judge 的设置。去掉行首的 "# " 即可启用该行。\n\nlocale: zh\n${SETTINGS_EXAMPLE}`,
  },
};
