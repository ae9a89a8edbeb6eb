import type { Text } from '../model/text.js';
import { sentences, verbatim } from '../model/text.js';
import type { BadIndex, Timeline, Write } from '../model/timeline.js';
import { callText, textOf } from '../model/timeline.js';
import type { Collection } from '../model/trace.js';
import { counted } from './quantity.js';

const grouped = (count: number): string => count.toLocaleString('en');

export const traceText = {
  otherLanguage: (name: string): Text => ({
    en: `Only C, C++ and Python programs can be traced, and this one is ${name}. \`judge run\` runs it on your own input.`,
    zh: `只有 C、C++ 和 Python 程序可以单步跟踪，而这个是 ${name} 程序。可以用 \`judge run\` 以自己的输入运行它。`,
  }),
  inputOrCase: { en: 'Give either --input or --case, not both.', zh: '--input 和 --case 只能用其中一个。' },
  noInput: {
    en: 'This problem has no case to trace. Give an input of your own with --input.',
    zh: '这道题没有可以跟踪的测试点。请用 --input 给出你自己的输入。',
  },
  tooLong: {
    en: 'This program is too long to trace. The most is 65,536 characters: take out the code that it does not use.',
    zh: '这个程序太长，无法跟踪。最多 65,536 个字符，请删掉没有用到的代码。',
  },
  cannotRecord: {
    en: 'The program compiles, but not with the recorder added, so it cannot be traced. Macros that stand for parts of statements are the usual reason: write them out.',
    zh: '程序本身能编译，但加入记录代码后编译不过，所以无法跟踪。最常见的原因是用宏代替了语句的一部分，请把它们展开来写。',
  },

  ownInput: { en: 'Your own input', zh: '你自己的输入' },
  smallestInput: { en: 'The smallest failing input found', zh: '找到的最小出错输入' },
  namedCase: (name: string): Text => ({ en: `Case ${name}`, zh: `测试点 ${name}` }),
  failingCase: (name: string): Text => ({
    en: `Case ${name}, the smallest that fails`,
    zh: `测试点 ${name}（出错的测试点里最小的）`,
  }),
  passingCase: (name: string): Text => ({
    en: `Case ${name}, as a quick look found no case that fails`,
    zh: `测试点 ${name}（快速试了一遍，没有发现出错的测试点）`,
  }),

  differs: {
    en: 'With the recorder, the program printed something else or ended in another way, so these steps are not quite those of the real run. The usual reasons are an index outside an array, a variable with no value, a missing `return`, and random numbers.',
    zh: '加入记录代码后，程序的输出或结束方式变了，所以这些步骤和真实运行不完全一样。常见原因有：数组越界、变量没有赋初值、缺少 `return`，或者用了随机数。',
  },
  linesOnly: {
    en: "This program's variables and calls cannot be shown, only the lines that it runs.",
    zh: '这个程序的变量和函数调用无法显示，只能显示它执行了哪些行。',
  },
  cut: (steps: number): Text => ({
    en: `The recording stops here, after ${grouped(steps)} steps, and the program would go on. It may never end, or it may need a smaller input.`,
    zh: `记录到第 ${grouped(steps)} 步为止，程序还没有结束。它可能陷入了死循环，也可能只是需要换一组更小的输入。`,
  }),
  crashed: (how: Text): Text => sentences({ en: 'The program crashes on this line.', zh: '程序在这一行崩溃了。' }, how),
  ended: { en: 'The program ends.', zh: '程序结束。' },
  badIndex: ({ expression, index, length }: BadIndex): Text => ({
    en: `\`${expression}\` uses index ${index}, but ${length === 0 ? 'it is empty' : `only 0 to ${length - 1} exist`}.`,
    zh: `\`${expression}\` 用到了下标 ${index}，但${length === 0 ? '它是空的' : `合法的下标只有 0 到 ${length - 1}`}。`,
  }),
  atStep: (step: number, line: number): Text => ({
    en: `Step ${grouped(step)}, line ${line}:`,
    zh: `第 ${grouped(step)} 步，第 ${line} 行：`,
  }),

  stepCount: (steps: number): Text => ({ en: counted(steps, 'step'), zh: `共 ${grouped(steps)} 步` }),
  calls: { en: 'Calls', zh: '函数调用' },
  moreCalls: (count: number): Text => ({ en: `${counted(count, 'more call')}`, zh: `还有 ${count} 次调用` }),
  lastSteps: { en: 'Last steps', zh: '最后几步' },
  tryHtml: (command: string): Text => ({
    en: `To step through it in a browser: ${command}`,
    zh: `想在浏览器里一步一步看：${command}`,
  }),
  written: (file: string): Text => ({
    en: `Wrote ${file}. Open it in a browser; it needs no other file.`,
    zh: `已写入 ${file}。用浏览器打开即可，不需要其他文件。`,
  }),

  stepThrough: { en: 'Step through', zh: '单步跟踪' },
  recording: { en: 'Recording the run…', zh: '正在记录运行过程…' },
  back: { en: 'Back to the code', zh: '回到代码' },
  doesNotCompile: {
    en: 'The program does not compile now. Go back to the code and run it to see why.',
    zh: '程序现在编译不过。请回到代码，运行一次看看原因。',
  },
  noSteps: { en: 'No step of this program was recorded.', zh: '没有记录到这个程序的任何一步。' },
  first: { en: 'First step (Home)', zh: '第一步（Home）' },
  previous: { en: 'Back', zh: '上一步' },
  next: { en: 'Next', zh: '下一步' },
  last: { en: 'Last step (End)', zh: '最后一步（End）' },
  play: { en: 'Play', zh: '播放' },
  pause: { en: 'Pause', zh: '暂停' },
  speed: { en: 'Steps a second', zh: '每秒步数' },
  perSecond: (steps: number): Text => ({ en: `${steps} a second`, zh: `每秒 ${steps} 步` }),
  stepOf: (step: number, steps: number): Text => ({
    en: `Step ${grouped(step)} of ${grouped(steps)}`,
    zh: `第 ${grouped(step)} / ${grouped(steps)} 步`,
  }),
  keys: {
    en: '← → step · Shift + ← → next change of an array or queue · Space play · Click a line, a value, a call or the output to go to its step.',
    zh: '← → 单步 · Shift + ← → 跳到数组或队列的下一次变化 · 空格 播放 · 点击代码行、变量的值、调用或输出，可以跳到对应的那一步。',
  },
  line: (line: number): Text => ({ en: `Line ${line}`, zh: `第 ${line} 行` }),
  neverRuns: (line: number): Text => ({
    en: `Line ${line} is not reached in these steps.`,
    zh: `在这些步骤里，没有执行到第 ${line} 行。`,
  }),
  code: { en: 'Code', zh: '代码' },
  variables: { en: 'Variables', zh: '变量' },
  globals: { en: 'Global', zh: '全局变量' },
  stack: { en: 'Call stack', zh: '调用栈' },
  inputRead: { en: 'Input (the part read is shaded)', zh: '输入（已读入的部分有底色）' },
  printedSoFar: { en: 'Output (faint until printed)', zh: '输出（还没输出的部分是浅色）' },
  fold: { en: 'Fold or unfold', zh: '折叠或展开' },
  unset: { en: 'no value yet', zh: '还没有赋值' },
  hidden: { en: 'cannot be shown', zh: '无法显示' },
  none: { en: 'empty', zh: '空' },
  partShown: (size: string): Text => ({ en: `${size}, part shown`, zh: `${size}，只显示一部分` }),
  collections: {
    queue: { en: 'queue, front first', zh: '队列，队首在左' },
    deque: { en: 'deque, front first', zh: '双端队列，队首在左' },
    stack: { en: 'stack, top first', zh: '栈，栈顶在左' },
    heap: { en: 'heap, top first', zh: '堆，堆顶在左' },
    set: { en: 'set', zh: '集合' },
    map: { en: 'map', zh: '映射' },
  } satisfies Record<Collection, Text>,

  printedHere: (token: string, expected?: string): Text =>
    sentences(
      { en: `This step printed \`${token}\`.`, zh: `\`${token}\` 是这一步输出的。` },
      ...(expected ? [{ en: `The answer has \`${expected}\` there.`, zh: `答案在这个位置是 \`${expected}\`。` }] : []),
      { en: 'Click a value to see where it came from.', zh: '点击一个值，可以看它是从哪里来的。' },
    ),
  readUnseen: { en: 'No recorded step read this.', zh: '记录里没有哪一步读入了这部分内容。' },
  printedUnseen: {
    en: 'The step that printed this is not in the recording.',
    zh: '输出这部分内容的那一步不在记录里。',
  },
  writtenHere: (target: string, until: number): Text => ({
    en: `\`${target}\` got its value here, and nothing changed it before step ${grouped(until)}.`,
    zh: `\`${target}\` 的值是这一步得到的，此后到第 ${grouped(until)} 步之前都没有再变。`,
  }),
  firstWritten: (target: string): Text => ({
    en: `This is the first step that writes \`${target}\`.`,
    zh: `这是第一次给 \`${target}\` 赋值。`,
  }),
  givenHere: (target: string): Text => ({
    en: `\`${target}\` got its value from this call.`,
    zh: `\`${target}\` 的值是这次调用传进来的。`,
  }),
  neverWritten: (target: string): Text => ({
    en: `No line has written \`${target}\` so far.`,
    zh: `到目前为止，没有任何一行给 \`${target}\` 赋过值。`,
  }),
  otherWriters: (name: string): Text => ({
    en: `Meanwhile these lines wrote to other parts of \`${name}\`:`,
    zh: `这期间，下面这些行写的是 \`${name}\` 的其他位置：`,
  }),
  backToStep: (step: number): Text => ({ en: `Back to step ${grouped(step)}`, zh: `回到第 ${grouped(step)} 步` }),
};

const MOST_LISTED = 4;
const LONGEST_VALUE = 100;

const shortened = (text: string): string => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);

function changesTo(name: string, writes: readonly Write[]): Text[] {
  const shown = writes.flatMap(({ slot, value }) => {
    const text = textOf(value);
    return text === undefined ? [] : [{ target: slot.name, text: shortened(text) }];
  });
  if (shown.length <= MOST_LISTED) return shown.map(({ target, text }) => verbatim(`\`${target} = ${text}\``));
  const [count, [{ text }]] = [shown.length, shown];
  return shown.every((each) => each.text === text)
    ? [{ en: `cells of \`${name}\` become \`${text}\``, zh: `\`${name}\` 的许多元素变成 \`${text}\`` }]
    : [{ en: `${count} cells of \`${name}\` change`, zh: `\`${name}\` 有 ${count} 个元素变了` }];
}

/** What one step did, in a few short phrases. */
export function stepPhrases(timeline: Timeline, step: number): Text[] {
  const [call, before] = [timeline.callAt[step], timeline.callAt[step - 1]];
  const byName = new Map<string, Write[]>();
  for (const write of timeline.writesIn(step)) {
    const { name } = write.slot.root;
    byName
      .set(name, byName.get(name) ?? [])
      .get(name)
      ?.push(write);
  }
  const phrases = [...byName].flatMap(([name, writes]) => changesTo(name, writes));
  if (before?.lastStep === step - 1)
    phrases.unshift({ en: `back from \`${callText(before)}\``, zh: `从 \`${callText(before)}\` 回到这里` });
  if (call?.step === step) phrases.unshift({ en: `\`${callText(call)}\` begins`, zh: `进入 \`${callText(call)}\`` });
  if (call?.lastStep === step) {
    const result = call.result === undefined ? '' : ` \`${call.result}\``;
    phrases.push({ en: `\`${callText(call)}\` returns${result}`, zh: `\`${callText(call)}\` 返回${result}` });
  }
  return phrases;
}
