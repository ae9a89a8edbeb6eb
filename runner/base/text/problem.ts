import { sentences, type Text } from '../model/text.js';
import { suggestion } from './suggest.js';

export const problemText = {
  noCasesFile: {
    en: 'This folder has no cases.yaml, so it is not a problem. Add one with at least one case.',
    zh: '这个文件夹里没有 cases.yaml，所以还不是一道题。请添加该文件，并至少写一个测试点。',
  },
  misnamed: (name: string): Text => ({
    en: `This file is read only under the name ${name}. Rename it.`,
    zh: `这个文件必须叫 ${name} 才会被读取。请改名。`,
  }),
  noCases: {
    en: 'There are no cases. Add one: "- input: 1 2" and, under it, "  output: 3".',
    zh: '没有任何测试点。请添加一个，例如 "- input: 1 2"，下一行写 "  output: 3"。',
  },
  notInList: {
    en: 'Cases form a list. Start each case with "- " and indent its other keys to match.',
    zh: '测试点要写成列表。请让每个测试点以 "- " 开头，其余的键与第一个键对齐。',
  },
  belongsInInfo: (key: string): Text => ({
    en: `"${key}" is a setting of the problem. Move it to problem.yaml.`,
    zh: `"${key}" 是题目的设置。请把它移到 problem.yaml 里。`,
  }),
  noInput: {
    en: 'This case has no input. Add "input" or "inputFile"; for an empty one, write input: "".',
    zh: '这个测试点没有输入。请添加 "input" 或 "inputFile"；输入为空时请写 input: ""。',
  },
  blankOutput: (key: string): Text => ({
    en: `"${key}" has no value. Write ${key}: "" for an empty answer, or remove the line to use the reference's.`,
    zh: `"${key}" 没有值。答案为空时请写 ${key}: ""；想用标程的输出就删掉这一行。`,
  }),
  bothForms: (inline: string, file: string): Text => ({
    en: `This case has both "${inline}" and "${file}". Keep one.`,
    zh: `这个测试点同时有 "${inline}" 和 "${file}"。请只保留一个。`,
  }),
  repeatedName: (name: string, line: number): Text => ({
    en: `The case at line ${line} is called "${name}" too. Rename one of them.`,
    zh: `第 ${line} 行的测试点也叫 "${name}"。请给其中一个改名。`,
  }),
  noAnswer: (name: string): Text => ({
    en: `Case "${name}" has no answer, and the problem has no reference solution. Add "output" to it, or put a reference.ts or reference.cpp in the folder.`,
    zh: `测试点 "${name}" 没有答案，这道题也没有标程。请给它加上 "output"，或在文件夹里放一个 reference.ts 或 reference.cpp。`,
  }),
  noDataFile: (file: string): Text => ({
    en: `There is no file "${file}". Give its path from the problem's folder, in the same letter case.`,
    zh: `找不到文件 "${file}"。请写相对于题目文件夹的路径，并注意大小写。`,
  }),
  outsideFolder: (file: string): Text => ({
    en: `"${file}" is outside the problem's folder, and would be lost when the folder is copied. Move it inside.`,
    zh: `"${file}" 在题目文件夹之外，复制题目时会丢失。请把它移到文件夹里。`,
  }),
  idleTolerance: {
    en: '"tolerance" counts only with "checker: float". Add that, or remove this line.',
    zh: '"tolerance" 只有配合 "checker: float" 才有效。请加上它，或删掉这一行。',
  },
  idleArguments: {
    en: '"checkerArguments" counts only with "checker: icpc", a checker program or an interactor. Add one, or remove this line.',
    zh: '"checkerArguments" 只有配合 "checker: icpc"、检查程序或交互程序才有效。请加上其中之一，或删掉这一行。',
  },
  badFlag: (word: string): Text => ({
    en: `The default ICPC validator does not understand "${word}". It takes case_sensitive, space_change_sensitive, and float_tolerance, float_absolute_tolerance or float_relative_tolerance with a number.`,
    zh: `ICPC 默认检查器不认识 "${word}"。可用的有 case_sensitive、space_change_sensitive，以及后面跟一个数的 float_tolerance、float_absolute_tolerance、float_relative_tolerance。`,
  }),
  idlePoints: {
    en: 'A case\'s "points" count only in a group that has "scoring", such as "scoring: sum". Add that, or remove them.',
    zh: '测试点的 "points" 只在写了 "scoring"（例如 "scoring: sum"）的子任务里有效。请加上它，或删掉 "points"。',
  },
  noSuchCase: (name: string, names: readonly string[]): Text =>
    sentences({ en: `No case is called "${name}".`, zh: `没有叫 "${name}" 的测试点。` }, suggestion(name, names)),
  twoEncodings: {
    en: 'If a character here looks wrong: this case is valid both as UTF-8 and as GBK, and the program fails either way. `encoding: gbk` or `encoding: utf-8` in problem.yaml says which it is.',
    zh: '如果这里出现了乱码：这个测试点按 UTF-8 和按 GBK 都能读通，而程序在两种读法下都没有通过。可以在 problem.yaml 里写 `encoding: gbk` 或 `encoding: utf-8` 来指定。',
  },
  noSamples: {
    en: 'None of these cases is a sample. Judge all of the cases instead, or mark one with "sample: true".',
    zh: '这些测试点里没有样例。请改为评测全部测试点，或给测试点加上 "sample: true"。',
  },
  doesNotCompile: (file: string, message: Text): Text => ({
    en: `${file} does not compile. This is not your solution's fault.\n${message.en}`,
    zh: `${file} 编译失败。这不是你的程序的问题。\n${message.zh}`,
  }),
  referenceFailed: (file: string, why: Text): Text => ({
    en: `${file} failed on this input, so there is no answer to compare with. ${why.en}`,
    zh: `${file} 在这个输入上运行失败，没有可供比较的答案。${why.zh}`,
  }),
  programFailed: (file: string, detail: string): Text => ({
    en: `The problem's program ${file} failed: ${detail}`,
    zh: `本题的程序 ${file} 运行失败：${detail}`,
  }),
  generatedInvalid: (why: Text): Text => ({
    en: `It generated an input that it calls invalid: ${why.en}`,
    zh: `它生成的输入没有通过它自己的检查：${why.zh}`,
  }),
  rejected: { en: "The problem's checker rejected the output.", zh: '本题的检查程序判定输出不正确。' },
  exists: {
    en: 'This folder exists already, and was left alone. Choose another name.',
    zh: '这个文件夹已经存在，没有改动它。请换一个名字。',
  },
  badId: (id: string): Text => ({
    en: `"${id}" cannot be a problem's id. Use letters, digits, "-" and "_", as in my-problem.`,
    zh: `"${id}" 不能用作题目编号。请只用字母、数字、"-" 和 "_"，例如 my-problem。`,
  }),
  made: (folder: string, id: string): Text => ({
    en: `Made ${folder}. Change it a file at a time, and check it with \`judge verify ${id}\`.`,
    zh: `已创建 ${folder}。请逐个文件修改，并用 \`judge verify ${id}\` 检查。`,
  }),
  lacksKey: (key: string): Text => ({ en: `This entry needs "${key}". Add it.`, zh: `这一项缺少 "${key}"。请补上。` }),
  repeatedGroup: (name: string): Text => ({
    en: `There is already a group "${name}". Rename one.`,
    zh: `已经有叫 "${name}" 的子任务了。请给其中一个改名。`,
  }),
  needsLaterGroup: (name: string): Text => ({
    en: `No group above this one is called "${name}". A group may need only earlier ones.`,
    zh: `前面没有叫 "${name}" 的子任务。子任务只能依赖写在它前面的子任务。`,
  }),
  unknownGroup: (name: string, known: readonly string[]): Text =>
    sentences(
      { en: `problem.yaml has no group "${name}".`, zh: `problem.yaml 里没有叫 "${name}" 的子任务。` },
      known.length > 0 ? suggestion(name, known) : { en: 'Add it under "groups".', zh: '请在 "groups" 下添加。' },
    ),
  ungrouped: (name: string): Text => ({
    en: `Case "${name}" is in no group, so it would score nothing. Give it a "group", or make it a sample.`,
    zh: `测试点 "${name}" 不属于任何子任务，不会计分。请给它加上 "group"，或把它设为样例。`,
  }),
  emptyGroup: (name: string): Text => ({
    en: `No case is in the group "${name}". Add "group: ${name}" to some, or remove the group.`,
    zh: `子任务 "${name}" 里没有任何测试点。请给一些测试点加上 "group: ${name}"，或删掉这个子任务。`,
  }),
  badFiles: {
    en: 'Write "files: tree" for tree.in and tree.out, or give a plain name as "input", as "output", or a different one for each.',
    zh: '请写 "files: tree"（表示 tree.in 和 tree.out），或用 "input"、"output" 给出不带路径的文件名（两个名字不能相同）。',
  },
  filesWithInteractor: {
    en: 'An interactive problem cannot use named files. Remove one of the two.',
    zh: '交互题不能使用文件输入输出。请去掉其中一项。',
  },
  needsDescription: {
    en: 'Generating a case this way needs an input description. Add "input" to problem.yaml, or name a function of generators.ts.',
    zh: '这样生成测试点需要输入描述。请在 problem.yaml 里加上 "input"，或写出 generators.ts 里某个函数的名字。',
  },
  badRecipe: {
    en: 'After a generator\'s name come only numbers, as in "snake 20 20". To use the input description, write "n=100" or "largest".',
    zh: '生成器名字后面只能跟数字，例如 "snake 20 20"。要按输入描述生成，请写 "n=100" 或 "largest"。',
  },
  idleWithoutRecipe: (key: string): Text => ({
    en: `"${key}" counts only with "generate". Add that, or remove this line.`,
    zh: `"${key}" 只有配合 "generate" 才有效。请加上它，或删掉这一行。`,
  }),
  hashDiffers: (wanted: string, found: string): Text => ({
    en: `This case's input now has the hash ${found}, not ${wanted}. If you changed how it is made, put the new hash in cases.yaml.`,
    zh: `这个测试点生成的输入的哈希现在是 ${found}，而不是 ${wanted}。如果你改动了生成方式，请把新的哈希写进 cases.yaml。`,
  }),
};
