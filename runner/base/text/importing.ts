import { sentences, type Text } from '../model/text.js';
import { counted, duration, size } from './quantity.js';
import { suggestion } from './suggest.js';

const MOST_NAMED = 20;

/** Past a screenful, the files of one folder or one kind are counted. */
function listed(names: readonly string[]): Text {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    const key = names.length <= MOST_NAMED ? name : name.replace(/(?<=^(\.\.\/)*[^./][^/]*\/).*|\d+/g, '*');
    groups.set(key, [...(groups.get(key)?.slice(0, 1) ?? []), name]);
  }
  const parts = [...groups].map(([key, members]) => (members.length === 1 ? members[0] : key));
  return { en: parts.join(', '), zh: parts.join('、') };
}

const NAME_IT: Text = {
  en: 'Say how it is called with --convention: testlib, hustoj, lemon, qduoj, syzoj or icpc. If it is no checker, move it away.',
  zh: '请用 --convention 指明它的调用方式：testlib、hustoj、lemon、qduoj、syzoj 或 icpc。如果它不是检查程序，请把它移走。',
};

/** What importing says of a coach's files, and of the formats whose programs it runs. */
export const importText = {
  files: listed,
  key: (name: string): Text => ({ en: `the setting "${name}"`, zh: `设置项 "${name}"` }),
  doesNotCompile: (file: string, complaint: string): Text => ({
    en: `${file} does not compile. Correct it, and import again.\n${complaint}`,
    zh: `${file} 无法编译。请改正后重新导入。\n${complaint}`,
  }),
  failsOn: (file: string, name: string, why: Text): Text =>
    sentences(
      {
        en: `${file} fails on case ${name}. Correct it, and import again.`,
        zh: `${file} 在测试点 ${name} 上运行失败，请改正后重新导入。`,
      },
      why,
    ),
  makesTooMuch: (most: number): Text => ({
    en: `Its programs make more than ${size(most)} of data, the limit for one problem. Import it with fewer tests.`,
    zh: `它的程序生成的数据超过了一道题的上限（${size(most)}）。请减少测试点后再导入。`,
  }),

  unknownChecker: (name: string, known: readonly string[]): Text =>
    sentences(
      { en: `There is no standard checker called "${name}".`, zh: `没有叫 "${name}" 的标准检查程序。` },
      suggestion(name, known),
    ),
  unknownConvention: (name: string, known: readonly string[]): Text =>
    sentences(
      { en: `--convention cannot be "${name}".`, zh: `--convention 不能是 "${name}"。` },
      suggestion(name, known),
    ),
  onlyFirstNumber: (name: string): Text => ({
    en: `The checker ${name} takes an output of one number, but some answers have more, so printing them whole is WA. rncmp compares them all.`,
    zh: `检查程序 ${name} 只接受一个数的输出，而有的答案不止一个数，照答案输出会得到 WA。rncmp 会比较所有的数。`,
  }),
  exampleChecker: (name: string): Text => ({
    en: `The checker ${name} only demonstrates scoring: as on the problem's own judge, the answer itself gets WA. Choose another, and import again.`,
    zh: `检查程序 ${name} 只是计分的示例：和原评测系统一样，输出标准答案也会得到 WA。建议换一个检查程序后重新导入。`,
  }),
  readAsChecker: (file: string, convention: string): Text => ({
    en: `${file} is the checker, with the ${convention} convention.`,
    zh: `${file} 被用作检查程序，调用方式为 ${convention}。`,
  }),
  readAsInteractor: (file: string, convention: string): Text => ({
    en: `${file} is the interactor, with the ${convention} convention.`,
    zh: `${file} 被用作交互程序，调用方式为 ${convention}。`,
  }),
  unknownCalling: sentences(
    {
      en: 'This looks like a checker, but no way of calling it was found under which it accepts the answers and rejects wrong output.',
      zh: '这看起来是检查程序，但没有找到能让它接受标准答案、又拒绝错误输出的调用方式。',
    },
    NAME_IT,
  ),
  unclearOrder: sentences(
    {
      en: "This checker does not show whether the solution's output is its second file (testlib) or its third (hustoj).",
      zh: '看不出这个检查程序的第二个文件（testlib）还是第三个文件（hustoj）是选手的输出。',
    },
    NAME_IT,
  ),
  unknownInteractor: {
    en: 'This looks like an interactor, but does not show how it is called. Say so with --convention: testlib, icpc or dmoj. If it is no interactor, move it away.',
    zh: '这看起来是交互程序，但看不出它的调用方式。请用 --convention 指明：testlib、icpc 或 dmoj。如果它不是交互程序，请把它移走。',
  },
  idleChecker: {
    en: 'Only a testlib interactor passes its result on to a checker, so this one would never run. If it is not needed, move it away.',
    zh: '只有 testlib 交互程序会把结果交给检查程序，所以它永远不会运行。如果不需要它，请把它移走。',
  },
  onlyCompiled: {
    en: 'This looks like a compiled checker or interactor, and verdicts would be wrong without it. Put its source beside it; if it is neither, move it away.',
    zh: '这看起来是编译好的检查程序或交互程序，缺了它评测结果会不准。请把它的源代码放在旁边；如果不是，请把它移走。',
  },
  severalCheckers: (files: readonly string[]): Text => ({
    en: `Several programs could be checking this problem: ${listed(files).en}. Keep the right one, and move the others away.`,
    zh: `有多个程序都可能用来评判这道题：${listed(files).zh}。请保留正确的那个，把其余的移走。`,
  }),
  unusedChecker: (file: string): Text => ({
    en: `Left out: ${file}, which looks like a checker or an interactor, but is not the one that the problem uses.`,
    zh: `未带上：${file}（看起来是检查程序或交互程序，但这道题用的不是它）。`,
  }),

  readAsReference: (file: string): Text => ({ en: `${file} is the reference solution.`, zh: `${file} 被用作标程。` }),
  untried: (file: string, why: Text): Text =>
    sentences({ en: `${file} could not be tried on the tests.`, zh: `没能用测试数据验证 ${file}。` }, why),
  notReference: (kept: string, why: Text): Text =>
    sentences({ en: `${kept} is kept, but not as the reference.`, zh: `${kept} 已保留，但没有用作标程。` }, why),
  disagrees: (file: string, name: string): Text => ({
    en: `${file} gets WA on case ${name}. If many answers are right, the problem needs a checker or a tolerance.`,
    zh: `${file} 在测试点 ${name} 上得到 WA。如果正确答案不唯一，这道题需要检查程序或误差范围。`,
  }),
  rivals: (first: string, second: string, name: string): Text => ({
    en: `There are no answers, and ${first} and ${second} disagree on case ${name}. Keep only the right one; if many answers are right, add a checker.`,
    zh: `没有答案文件，而 ${first} 和 ${second} 在测试点 ${name} 上的输出不同。请只保留正确的那个；如果正确答案不唯一，请加上检查程序。`,
  }),
  madeAnswers: (count: number, file: string): Text => ({
    en: `${counted(count, 'answer')} came from running ${file}.`,
    zh: `有 ${count} 个答案是运行 ${file} 得到的。`,
  }),
  noAnswers: (unusable: readonly string[]): Text =>
    unusable.length > 0
      ? {
          en: `The inputs have no answers, and ${listed(unusable).en} is in a language that is not set up here. Add the answers, or set up the language.`,
          zh: `这些输入没有答案，而本机没有配置 ${listed(unusable).zh} 的语言。请补上答案，或配置这种语言。`,
        }
      : {
          en: 'The inputs have no answers. Add them (1.out for 1.in), or put the right solution beside them as std.cpp, in any language.',
          zh: '这些输入没有答案。请补上答案（1.in 对应 1.out），或把标程命名为 std.cpp（任何语言都行）放在旁边。',
        },
  printsNothing: (file: string): Text => ({
    en: `${file} prints nothing, so it cannot give the answers. Make it read stdin and write stdout, and import again.`,
    zh: `${file} 没有任何输出，无法用它得到答案。请让它使用标准输入输出，然后重新导入。`,
  }),
  readsOwnFile: (file: string): Text => ({
    en: `${file} reads a file of its own, and not the case. Remove its freopen, and import again.`,
    zh: `${file} 读的是它自己指定的文件，而不是测试数据。请去掉其中的 freopen，然后重新导入。`,
  }),
  usesFiles: (file: string, input: string, output: string): Text => ({
    en: `${file} reads ${input} and writes ${output}, so solutions must do the same. For stdin and stdout, take the files out of ${file}, and import again with --replace.`,
    zh: `${file} 读 ${input}、写 ${output}，所以解答也要使用这两个文件。如果想用标准输入输出，请去掉 ${file} 里的文件读写，再加 --replace 重新导入。`,
  }),
  slowReference: (file: string, usedMs: number, limitMs: number): Text => ({
    en: `${file} needs ${duration(usedMs)}, more than the limit of ${duration(limitMs)}. Raise timeLimit in problem.yaml.`,
    zh: `${file} 需要 ${duration(usedMs)}，超过了 ${duration(limitMs)} 的时限。请在 problem.yaml 里调大 timeLimit。`,
  }),
  readAsStatement: (file: string): Text => ({ en: `${file} is the statement.`, zh: `${file} 被用作题面。` }),
  linkedStatement: (file: string): Text => ({
    en: `${file} is the statement; it is in the folder files/.`,
    zh: `${file} 被用作题面，放在 files/ 文件夹里。`,
  }),
  readLimits: (timeMs: number, memoryBytes: number): Text => ({
    en: `Going by its files, the limits are ${duration(timeMs)} and ${size(memoryBytes)}. Change them in problem.yaml.`,
    zh: `根据它的文件，限制定为 ${duration(timeMs)} 和 ${size(memoryBytes)}。可以在 problem.yaml 里修改。`,
  }),
  mergedFolders: (names: readonly string[], parent: string): Text => ({
    en: `The folders ${listed(names).en} were read as one problem's tests. If each is a problem, import ${parent} instead.`,
    zh: `文件夹 ${listed(names).zh} 被当作同一道题的数据。如果它们各是一道题，请改为导入 ${parent}。`,
  }),
  outsideSource: (files: readonly string[], folder: string): Text => ({
    en: `Left out: ${listed(files).en}, in the folder above. To bring them along, import ${folder}.`,
    zh: `未带上：上一级文件夹里的 ${listed(files).zh}。如果需要它们，请改为导入 ${folder}。`,
  }),
  scoresEachCase: {
    en: 'The files give no points, so the tests share 100, and each scores by itself.',
    zh: '文件里没有给出分值，所以各测试点平分 100 分，单独计分。',
  },

  unknownKey: (key: string): Text => ({ en: `DMOJ has no setting "${key}".`, zh: `DMOJ 没有设置项 "${key}"。` }),
  badPattern: (key: string): Text => ({
    en: `${key} must be a regular expression with a group (?P<case>…). Correct it, or list the cases.`,
    zh: `${key} 必须是带有 (?P<case>…) 分组的正则表达式。请改正，或直接列出测试点。`,
  }),
  tooFewPoints: (count: number): Text => ({
    en: `case_points needs a number for each case or batch, and there are ${count}. Add the rest.`,
    zh: `case_points 要为每个测试点或子任务给出分值，一共需要 ${count} 个。请补全。`,
  }),
  nestedBatch: {
    en: 'A batch cannot hold a batch. List its cases directly.',
    zh: 'batched 不能嵌套。请直接列出测试点。',
  },
  badDependency: (typed: string): Text => ({
    en: `"${typed}" is not the number of an earlier batch. They are counted from 1.`,
    zh: `"${typed}" 不是前面某个子任务（batch）的编号。编号从 1 开始。`,
  }),
  twoInputs: {
    en: 'This case has both an input file and arguments for the generator. Remove one of them.',
    zh: '这个测试点既有输入文件，又有生成器的参数。请去掉其中之一。',
  },
  notBridged: (file: string): Text => ({
    en: `Only a Python checker can be named directly. Write: checker: {name: bridged, args: {files: ${file}}}`,
    zh: `只有 Python 检查程序可以直接写文件名。请写成：checker: {name: bridged, args: {files: ${file}}}`,
  }),
  checkersByCase: { en: 'checker programs that differ by case', zh: '各测试点不同的检查程序' },
  emptyAnswer: (name: string): Text => ({
    en: `Case ${name} has no "out", so as on DMOJ its answer is empty.`,
    zh: `测试点 ${name} 没有 "out"，所以和 DMOJ 一样，它的答案为空。`,
  }),
  noPoints: { en: 'Its cases are all worth 0 points.', zh: '它的所有测试点都是 0 分。' },
  mustFlush: {
    en: 'Solutions must flush their output here, where DMOJ does it for them.',
    zh: '在这里，解答必须自己刷新输出缓冲区（DMOJ 会自动刷新）。',
  },
  noSymlinks: {
    en: 'Left out: symlinks, so solutions must use stdin and stdout.',
    zh: '未带上：symlinks（解答必须使用标准输入输出）。',
  },

  badToml: (detail: string): Text => ({
    en: `This is not valid TOML (${detail}). Correct it, and import again.`,
    zh: `这不是合法的 TOML（${detail}）。请改正后重新导入。`,
  }),
  badSetting: (path: string, choices: readonly string[] = []): Text => ({
    en: `"${path}" is missing, or has a value that it cannot take${choices.length > 0 ? ` (it takes ${listed(choices).en})` : ''}. Correct it, and import again.`,
    zh: `"${path}" 缺失，或者它的值不正确${choices.length > 0 ? `（可以是 ${listed(choices).zh}）` : ''}。请改正后重新导入。`,
  }),
  needsCommon: (header: string): Text => ({
    en: `Its programs include ${header}, from Library Checker's folder common/. Import the problem where it lies in the repository, or copy common/ into it.`,
    zh: `它的程序用到了 Library Checker 的 common/ 文件夹里的 ${header}。请直接从仓库里导入这道题，或把 common/ 复制到题目文件夹里。`,
  }),
  wrongHash: (file: string): Text => ({
    en: `${file} came out differently from its hash here, so it would not be the real test. Undo any change to the problem; or, to take the data as it comes out, remove this file.`,
    zh: `生成的 ${file} 与这里记录的哈希不符，不是原题的数据。请撤销对题目的改动；如果就要用生成出来的数据，请删掉这个文件。`,
  }),
  noHashes: {
    en: 'It has no hash.json, so the generated data could not be checked.',
    zh: '它没有 hash.json，所以无法核对生成的数据。',
  },
  onlyHashed: (files: readonly string[]): Text => ({
    en: `${listed(files).en}, which hash.json has and info.toml does not make`,
    zh: `${listed(files).zh}（hash.json 里有，但 info.toml 不会生成）`,
  }),
  needsGrader: (file: string): Text => ({ en: `${file}, which needs a grader`, zh: `${file}（需要 grader）` }),
  absent: (file: string): Text => ({ en: `${file}, which is not there`, zh: `${file}（文件不存在）` }),
  unknownTemplate: (template: string): Text => ({
    en: `The statement's ${template} stands for nothing, and is kept as it is.`,
    zh: `题面里的 ${template} 没有对应的内容，已按原样保留。`,
  }),
};
