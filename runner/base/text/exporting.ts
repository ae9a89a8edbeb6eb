import { sentences, type Text } from '../model/text.js';

export const exportText = {
  legacyCannot: (what: Text): Text => ({
    en: `The legacy format cannot hold ${what.en}, so this is a 2025-09 package.`,
    zh: `旧版（legacy）格式无法表示${what.zh}，所以导出的是 2025-09 版题目包。`,
  }),
  what: {
    caseArguments: { en: 'checker arguments that differ by case', zh: '各测试点不同的检查程序参数' },
    spacedArguments: { en: 'a checker argument that is empty or has a space', zh: '为空或带空格的检查程序参数' },
    credit: { en: 'a checker that may give a case part of its points', zh: '可能给测试点部分分的检查程序' },
  },
  newFormat: {
    en: 'problemtools does not read 2025-09 packages. DOMjudge 9.0 and earlier ignore their checker arguments, and refuse one that is both scored and interactive; 8.3 ignores their checker too.',
    zh: 'problemtools 读不了 2025-09 版题目包。DOMjudge 9.0 及更早的版本会忽略其中的检查程序参数，也不接受既计分又交互的题；8.3 连检查程序也会忽略。',
  },
  howToVerify: (folder: string, seconds: number): Text => ({
    en: `The legacy format has no time limit. DOMjudge reads it from .timelimit. For problemtools, put the package in a folder called ${folder} and run: verifyproblem -t ${seconds} ${folder}`,
    zh: `旧版（legacy）格式不记录时间限制，DOMjudge 会从 .timelimit 读取。用 problemtools 检查时，请把题目包放在名为 ${folder} 的文件夹里，再运行：verifyproblem -t ${seconds} ${folder}`,
  }),
  fractionalPoints: (group: string): Text => ({
    en: `The group "${group}" needs points that are not whole numbers, which the format forbids. They are written as they are; give its cases whole points if the receiving system objects.`,
    zh: `子任务 "${group}" 用到了不是整数的分值，而这种格式不允许。分值已原样写出；如果对方的系统不接受，请给它的测试点设定整数分值。`,
  }),
  scaledPoints: (group: string): Text => ({
    en: `The cases of the group "${group}" have more points than the group, which a package cannot cap. They are scaled down to fit.`,
    zh: `子任务 "${group}" 各测试点的分值之和超过了子任务的分值，而题目包无法封顶，所以已按比例缩小。`,
  }),
  onlyTextForm: (why: Text): Text =>
    sentences(why, {
      en: 'So the input validator checks only the form of the text, such as its characters, spaces and line ends.',
      zh: '所以输入校验器只检查文本的形式，如字符、空格和换行。',
    }),
  undescribed: { en: 'The problem has no `input` description.', zh: '这道题没有 `input` 输入描述。' },
  rejectsNothing: { en: "The problem's `input` accepts even junk.", zh: '这道题的 `input` 连乱码也不拒绝。' },
  invalidCase: (name: string, why: Text): Text =>
    sentences(
      {
        en: `The input validator will reject the case "${name}". Mend it or the description, with \`judge verify\`.`,
        zh: `输入校验器会拒绝测试点 "${name}"。请借助 \`judge verify\` 改正数据或输入描述。`,
      },
      why,
    ),
  checkerNeedsNode: {
    en: 'The checker or interactor is a Node.js program, so the judging machines need `node`.',
    zh: '检查程序或交互程序是 Node.js 程序，所以评测机上需要有 `node`。',
  },
  noAccepted: {
    en: 'The package has no accepted solution, which the format demands. Add a reference, or declare a solution AC.',
    zh: '题目包里没有正确的解法，而这种格式要求至少有一份。请添加标程，或把一份解法声明为 AC。',
  },
  onlyScripts: {
    en: "The only accepted solutions need Node.js, which cannot start under problemtools' memory limit. Declare one in C++ too.",
    zh: '正确的解法都需要 Node.js，而它在 problemtools 的内存限制下无法启动。请再声明一份 C++ 解法。',
  },
  formulaAsText: (formula: string): Text => ({
    en: `The formula ${formula} has TeX that may not be safe or may not compile, so the TeX statement shows its source.`,
    zh: `公式 ${formula} 里有不一定安全或不一定能编译的 TeX，所以 TeX 题面里显示的是它的源码。`,
  }),
  pictureAsText: (link: string): Text => ({
    en: `The TeX statement lacks the picture ${link}. Save it in the problem's folder as a PNG, JPEG or PDF file.`,
    zh: `TeX 题面里没有图片 ${link}。请把它存成 PNG、JPEG 或 PDF 文件，放在题目文件夹里。`,
  }),
};
