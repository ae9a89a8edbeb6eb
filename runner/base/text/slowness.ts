import { sentences, type Text } from '../model/text.js';
import { counted, duration, size } from './quantity.js';

interface Point {
  readonly size: number;
  readonly milliseconds: number;
}

const POWERS = ['', '', '²', '³', '⁴'];

export const slownessText = {
  endless: (tokens: number, ranMs: number, grewTo: number | undefined): Text => ({
    en: `It seems never to end, even on an input of ${counted(tokens, 'value')}: it was still going after ${duration(ranMs)}${grewTo ? `, and its memory kept growing (to ${size(grewTo)})` : ''}.`,
    zh: `程序似乎永远不会结束：输入只有 ${tokens} 个值，运行 ${duration(ranMs)} 后仍未停止${grewTo ? `，而且内存一直在增长（已达 ${size(grewTo)}）` : ''}。`,
  }),
  inLoop: (first: number, last: number): Text => ({
    en: `It is stuck in the loop of ${first === last ? `line ${first}` : `lines ${first} to ${last}`}.`,
    zh: `它卡在第 ${first === last ? first : `${first}～${last}`} 行的循环里。`,
  }),
  checkMarks: {
    en: 'In a search, check that each state is marked, in the right place, when it is added.',
    zh: '如果是搜索，请检查每个状态入队时是否都在正确的位置做了标记。',
  },
  checkCondition: {
    en: "Check that every round changes what the loop's condition tests.",
    zh: '请检查每一轮循环是否都改变了循环条件里的变量。',
  },
  idle: {
    en: 'It is not computing but waiting. Look for a sleep, or for something that waits for a key or another thread.',
    zh: '程序没有在计算，而是在等待。请检查是否有 sleep，或等待按键、等待其他线程的代码。',
  },
  unflushed: {
    en: 'Your program and the judge are each waiting for the other. Flush after every line that you print (endl, fflush(stdout) or flush=True), and read only what the judge sends.',
    zh: '你的程序和评测机在互相等待。每输出一行都要刷新缓冲区（endl、fflush(stdout) 或 flush=True），并且只读评测机发来的内容。',
  },
  tooSlow: (passed: number): Text => ({
    en: `It is right on the ${counted(passed, 'case')} that it finished, but too slow for the larger ones.`,
    zh: `跑完的 ${passed} 个测试点都是对的，但在更大的数据上太慢了。`,
  }),
  tooSlowUnchecked: {
    en: 'It ends in time on small inputs, but is too slow for the largest.',
    zh: '小数据都能按时跑完，但在最大的数据上太慢了。',
  },
  measured: (name: string, earlier: Point, later: Point, needed: number): Text => ({
    en: `${name} = ${earlier.size} takes ${duration(earlier.milliseconds)} and ${name} = ${later.size} takes ${duration(later.milliseconds)}; it must handle ${name} = ${needed}.`,
    zh: `${name} = ${earlier.size} 用时 ${duration(earlier.milliseconds)}，${name} = ${later.size} 用时 ${duration(later.milliseconds)}，而题目要求做到 ${name} = ${needed}。`,
  }),
  costPerTest: {
    en: 'Each test costs too much, however small it is. Look for an array that is cleared or made at its full size for every test.',
    zh: '即使每组数据都很小，每一组的开销也太大。请检查是否每组数据都清空或新建了整个大数组（例如 memset）。',
  },
  multiplies: (measured: Text, name: string, factor: number): Text =>
    sentences(measured, {
      en: `Each step up in ${name} makes it about ${factor.toFixed(1)} times slower: prune the search, or search less.`,
      zh: `${name} 每加 1，用时约变为 ${factor.toFixed(1)} 倍：需要剪枝，或缩小搜索范围。`,
    }),
  polynomial(measured: Text, name: string, exponent: number): Text {
    const power = Math.round(exponent);
    if (power < 2) {
      return sentences(measured, {
        en: `Time grows about in step with ${name}, so each step costs too much: try faster input and output.`,
        zh: `用时大致与 ${name} 成正比，说明每一步太慢：可以试试更快的输入输出。`,
      });
    }
    const law = `${name}${POWERS[power] ?? `^${power}`}`;
    return sentences(measured, {
      en: `Time grows about like ${law}, so it needs a faster method.`,
      zh: `用时大致按 ${law} 增长，需要更快的算法。`,
    });
  },
};
