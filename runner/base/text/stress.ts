import type { Text } from '../model/text.js';
import { counted, duration } from './quantity.js';

export const stressText = {
  noDescription: {
    en: 'Stress testing needs to know what inputs look like. Add "input" to this problem\'s problem.yaml, starting with a line such as "n: 1..100".',
    zh: '对拍需要知道输入的格式。请在这道题的 problem.yaml 里加上 "input"，例如先写一行 "n: 1..100"。',
  },
  noReference: {
    en: 'This problem has no reference solution. Write a simple, slow one in solutions/, and stress against that (in a terminal, --against FILE).',
    zh: '这道题没有标程。请在 solutions/ 里写一个简单的暴力程序，再和它对拍（在终端里用 --against 文件）。',
  },
  noAnswer: (why: Text, input: string): Text => ({
    en: `${why.en}\nThe input was:\n${input}`,
    zh: `${why.zh}\n当时的输入是：\n${input}`,
  }),
  nothingTried: {
    en: 'Not one input was finished in the time. In a terminal, `judge stress` can be given more with --seconds.',
    zh: '在给定的时间内一组数据也没跑完。在终端里，`judge stress` 可以用 --seconds 延长时间。',
  },
  tried: (inputs: number, seconds: number): Text => ({
    en: `${counted(inputs, 'input')} in ${duration(1000 * seconds)}`,
    zh: `${duration(1000 * seconds)} 内测试了 ${inputs} 组数据`,
  }),
  shrinking: { en: 'Found a failing input. Making it smaller…', zh: '找到了出错的输入，正在缩小…' },
  survived: { en: 'No failing input found', zh: '没有找到出错的输入' },
  seed: (seed: number): Text => ({ en: `repeat with --seed ${seed}`, zh: `用 --seed ${seed} 可重现` }),
  kept: (name: string, problem: string): Text => ({
    en: `Kept as your own case ${name}: it now runs with every judgement. \`judge cases ${problem}\` lists such cases.`,
    zh: `已保存为你自己的测试点 ${name}，以后每次评测都会运行。\`judge cases ${problem}\` 可以查看这类测试点。`,
  }),
  blameBruteForce: { en: 'Your brute force is wrong', zh: '出错的是暴力程序' },
  whereBruteForceFails: { en: 'An input that the brute force gets wrong', zh: '让暴力程序出错的输入' },
  bruteForceOutput: { en: 'Brute force', zh: '暴力程序的输出' },
  bruteForceIsWrong: {
    en: "The problem's reference agrees with your solution here. Mend the brute force, and stress again. The case was not kept.",
    zh: '在这个输入上，标程与你的程序一致，所以出错的是你的暴力程序。这个测试点没有保存。',
  },
  againstUnsandboxed: {
    en: 'The --against program would run outside the sandbox. Use only one of the two options.',
    zh: '--against 指定的程序不会在沙箱里运行。这两个选项请只用一个。',
  },
  tooLargeToKeep: { en: 'The case is too large to keep.', zh: '这个测试点太大，没有保存。' },
  notKept: (detail: string): Text => ({
    en: `The case could not be kept (${detail}).`,
    zh: `无法保存这个测试点（${detail}）。`,
  }),
  noOwnCase: (name: string, problem: string): Text => ({
    en: `You have no case called "${name}". \`judge cases ${problem}\` lists yours.`,
    zh: `你没有叫 "${name}" 的测试点。\`judge cases ${problem}\` 可以列出你的测试点。`,
  }),
  typeCase: (keys: string): Text => ({
    en: `Type or paste the input, a line of ---, and the right output. Then press ${keys} on a new line.`,
    zh: `请依次输入或粘贴：输入数据、一行 ---、正确的输出。然后在新的一行按 ${keys}。`,
  }),
  needsAnswer: {
    en: 'This problem has no reference solution, so the case needs its right output. Put it after a line of ---, or name it with --output FILE.',
    zh: '这道题没有标程，所以测试点需要正确的输出。请把它写在一行 --- 之后，或用 --output 文件 指定。',
  },
  keptAlready: (name: string, problem: string): Text => ({
    en: `Your case ${name} has this input already. To change it, first run \`judge cases ${problem} --remove ${name}\`.`,
    zh: `你的测试点 ${name} 已经是这组输入了。要修改它，请先运行 \`judge cases ${problem} --remove ${name}\`。`,
  }),
  byReference: { en: "Its answer comes from the problem's reference.", zh: '它的答案由本题的标程给出。' },
  noOwnCases: (problem: string): Text => ({
    en: `You have no cases of your own here. \`judge cases ${problem} --add\` adds one, and \`judge stress ${problem}\` keeps each failing input that it finds.`,
    zh: `这道题还没有你自己的测试点。\`judge cases ${problem} --add\` 可以添加，\`judge stress ${problem}\` 也会保存它找到的出错输入。`,
  }),
  howToRemove: (problem: string): Text => ({
    en: `Remove one with \`judge cases ${problem} --remove NAME\`.`,
    zh: `用 \`judge cases ${problem} --remove 名字\` 可以删除。`,
  }),
};
