import type { Strain } from '../model/strain.js';
import type { Text } from '../model/text.js';
import { counted, duration } from './quantity.js';

const SPREADS: Readonly<Record<Strain['spread'], Text>> = {
  even: { en: 'random values', zh: '数值随机' },
  highest: { en: 'the highest values', zh: '数值都取最大' },
  lowest: { en: 'the lowest values', zh: '数值都取最小' },
  ends: { en: 'values at the ends of their ranges', zh: '数值都取在范围的两端' },
  rising: { en: 'rising values', zh: '数值递增' },
  falling: { en: 'falling values', zh: '数值递减' },
  few: { en: 'many equal values', zh: '有大量相同的数值' },
};

export const stressText = {
  noDescription: {
    en: 'Stress testing needs to know what inputs look like. Add "input" to this problem\'s problem.yaml, starting with a line such as "n: 1..100". Or give a program that prints an input (in a terminal, --generator FILE).',
    zh: '对拍需要知道输入的格式。请在这道题的 problem.yaml 里加上 "input"，例如先写一行 "n: 1..100"；或者提供一个输出数据的生成器（在终端里用 --generator 文件）。',
  },
  noReference: {
    en: 'This problem has no reference solution. Write a simple, slow one in solutions/, and stress against that (in a terminal, --against FILE). To look only for crashes and slowness, which needs no answers, use --largest.',
    zh: '这道题没有标程。请在 solutions/ 里写一个简单的暴力程序，再和它对拍（在终端里用 --against 文件）。如果只想查崩溃和超时，可以用 --largest，它不需要答案。',
  },
  noInteractor: (problem: string): Text => ({
    en: `This problem is interactive, and its judge is not here. \`judge run ${problem}\` lets you play the judge yourself. To have it judged, write an interactor and name it in problem.yaml (see docs/setting.md).`,
    zh: `这是一道交互题，但本机没有它的交互器。\`judge run ${problem}\` 可以让你自己扮演评测机；想要自动评测，请写一个交互器并在 problem.yaml 里指明（见 docs/setting.md）。`,
  }),
  isGuess: (file: string): Text => ({
    en: `The input description is a guess from the samples, so an input may break the statement's rules. Correct its bounds in ${file}, and rename "guessedInput" to "input".`,
    zh: `输入描述是根据样例猜的，生成的数据可能不符合题目要求。请对照题面改正 ${file} 里的范围，再把 "guessedInput" 改名为 "input"。`,
  }),
  guessIsSmall: {
    en: 'Until then, the largest inputs are no larger than the samples.',
    zh: '在改正之前，“最大”的数据也只有样例那么大。',
  },
  generatorFailed: (seed: number, why: Text): Text => ({
    en: `The generator failed on the seed ${seed}. ${why.en}`,
    zh: `生成器在种子为 ${seed} 时出错了。${why.zh}`,
  }),
  generatorSilent: (seed: number): Text => ({
    en: `The generator printed nothing for the seed ${seed}. It must print one input on standard output, not to a file.`,
    zh: `生成器在种子为 ${seed} 时没有任何输出。它应该把一组输入打印到标准输出，而不是写入文件。`,
  }),
  generatorInvalid: (seed: number, why: Text, input: string): Text => ({
    en: `For the seed ${seed}, the generator printed an input that the problem does not allow. ${why.en}\n${input}`,
    zh: `种子为 ${seed} 时，生成器输出的数据不符合题目要求。${why.zh}\n${input}`,
  }),
  ignoresSeed: {
    en: 'The generator prints the same input for different seeds. Seed it from its argument: srand(atoi(argv[1])), or random.seed(int(sys.argv[1])).',
    zh: '生成器对不同的种子输出了相同的数据。请用它的参数作随机种子：srand(atoi(argv[1]))，或 random.seed(int(sys.argv[1]))。',
  },
  noLargeAnswers: {
    en: 'The program that gives the answers failed on an input this large, so the outputs are not checked.',
    zh: '给出答案的程序在这么大的数据上没能跑完，所以不再检查输出。',
  },
  someTooLarge: {
    en: 'Inputs of over 30 million values are left out. If the statement limits a sum over the tests, add a line such as "total n <= 2e5" to the description.',
    zh: '超过三千万个数的数据没有测试。如果题目限制了各组数据的总和，请在输入描述里加上一行，例如 "total n <= 2e5"。',
  },
  stoppedByChecks: {
    en: 'An ordinary run went on to its end, but a run that checks indices and overflow was stopped.',
    zh: '普通运行虽然跑完了，但带下标和溢出检查的运行发现了错误。',
  },
  unchecked: {
    en: 'There were no answers to compare with, so only crashes, time and memory were checked.',
    zh: '没有可供比较的答案，所以只检查了是否崩溃、用时和内存。',
  },
  onlyChecker: {
    en: 'With no reference, the checker was given your own output as the answer. So it could not know of a better answer, or of one that you missed.',
    zh: '没有标程，所以检查器是把你的输出当作答案来用的：它无法知道是否存在更优的解，或你漏掉的解。',
  },
  tryLargest: {
    en: 'These inputs were small. `judge stress` with --largest looks for short arrays, overflow and slowness.',
    zh: '这些都是小数据。给 `judge stress` 加上 --largest，可以检查数组开小、溢出和超时。',
  },
  strained: ({ spread }: Strain): Text => ({
    en: `A largest input, with ${SPREADS[spread].en}`,
    zh: `一组最大规模的数据，${SPREADS[spread].zh}`,
  }),
  saved: { en: 'The input is saved. To run it again: ', zh: '这组输入已保存。想再运行一次：' },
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
  unsandboxed: (option: string): Text => ({
    en: `The ${option} program would run outside the sandbox. Use only one of the two options.`,
    zh: `${option} 指定的程序不会在沙箱里运行。这两个选项请只用一个。`,
  }),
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
