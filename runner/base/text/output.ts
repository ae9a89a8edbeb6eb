import type { Text } from '../model/text.js';

export const outputText = {
  debugText: (text: string): Text => ({
    en: `Your answer is right once text such as "${text}" is taken out. Print only what the problem asks for; send debug output to stderr (cerr).`,
    zh: `去掉 "${text}" 这样的多余内容后，你的答案就是对的。只能输出题目要求的内容；调试信息请输出到 stderr（cerr）。`,
  }),
  extraLines: (line: string): Text => ({
    en: `All of the answer is there, but with extra lines such as "${line}". Look for leftover debug output, or for results printed too often.`,
    zh: `正确答案的每一行你都输出了，但还多了 "${line}" 这样的行。请检查是否留有调试输出，或多输出了不该输出的结果。`,
  }),
  blankLines: { en: 'Your answer is right but for extra blank lines.', zh: '除了多出的空行，你的答案是对的。' },
  spacing: {
    en: 'The values are right; only the spaces or line breaks between them differ. Follow the output format exactly.',
    zh: '内容都是对的，只是空格或换行与答案不同。请严格按照输出格式。',
  },
  letterCase: {
    en: 'The output is right but for upper and lower case. Copy the spelling from the statement.',
    zh: '除了字母的大小写，输出都是对的。请按题面的写法输出。',
  },
  transposed: {
    en: 'Your output is the answer with rows and columns swapped. Look for [j][i] where [i][j] is meant, or swapped loops.',
    zh: '你的输出正好是把答案的行和列对调了。请检查是否把 [i][j] 写成了 [j][i]，或两层循环写反了。',
  },
  wrongOrder: {
    en: 'You print the right answers in the wrong order. Check the order that the statement asks for, and the order in which you try choices.',
    zh: '你输出的内容都对，但顺序不对。请对照题面要求的顺序，检查枚举的先后。',
  },
  reversed: {
    en: 'Your output is the answer backwards. Print it from the other end.',
    zh: '你的输出正好是把答案倒过来了。请从另一头开始输出。',
  },
  cutShort: (given: number, wanted: number): Text => ({
    en: `Your output is right as far as it goes, but stops early: ${given} of ${wanted} items. Check where the loops end (< or <=), and any early return.`,
    zh: `已输出的部分是对的，但提前结束了：应有 ${wanted} 项，只输出了 ${given} 项。请检查循环的边界（< 还是 <=）和提前的 return。`,
  }),
  offByOne: (tooHigh: boolean): Text => ({
    en: `Every value is exactly 1 too ${tooHigh ? 'high' : 'low'}. Check whether counting starts from 0 or from 1.`,
    zh: `每个数都恰好${tooHigh ? '大' : '小'}了 1。请检查计数是从 0 还是从 1 开始。`,
  }),
  pattern: (failing: string, passing: string, perfect: boolean, count: number): Text =>
    perfect
      ? {
          en: `Every failing case has ${failing}, and every passing one has ${passing}.`,
          zh: `所有未通过的测试点都满足 ${failing}，而通过的都满足 ${passing}。`,
        }
      : {
          en: `Every failing case has ${failing}, and all ${count} cases with ${passing} pass.`,
          zh: `所有未通过的测试点都满足 ${failing}，而 ${passing} 的 ${count} 个测试点全部通过。`,
        },
  foreignText: (text: string): Text => ({
    en: `This line prints "${text}", which is not in the answer. The output must have exactly the answer's words, and nothing else.`,
    zh: `这一行输出了 "${text}"，而答案里没有这些内容。输出必须和答案一字不差，不能有多余的文字。`,
  }),
  missingText: (text: string): Text => ({
    en: `The answer has "${text}" at the place that this line prints, and nothing in the program prints that.`,
    zh: `在这一行输出的位置上，答案里有 "${text}"，而程序里没有任何地方会输出它。`,
  }),
  layout: (given: string, wanted: string): Text => ({
    en: `This line prints ${given} where the answer has ${wanted}. The value is right, but not its decimals or padding.`,
    zh: `这一行输出了 ${given}，而答案是 ${wanted}。数值是对的，只是小数位数或补位方式不同。`,
  }),
  printedBy: (given: string, wanted: string | undefined): Text => ({
    en: `The first wrong value, ${given}, is printed here${wanted === undefined ? ', past the end of the answer' : `; it should be ${wanted}`}. Follow it back from this line.`,
    zh: `第一个错误的值 ${given} 是这一行输出的${wanted === undefined ? '，而答案到这里已经结束了' : `，正确的是 ${wanted}`}。可以从这一行往回查。`,
  }),
  neverReads: {
    en: 'The program never reads its input, so it gives the same output for every case. Read the values as the statement describes.',
    zh: '程序完全没有读入，所以对每个测试点的输出都一样。请按题面的格式读入数据。',
  },
  leavesInput: (left: number, total: number): Text => ({
    en: `On the smallest failing input, ${left} of the ${total} values are never read. Check how many values the reading loops take.`,
    zh: `在最小的出错输入里，${total} 个值中有 ${left} 个没有被读入。请检查读入的循环读了多少个值。`,
  }),
  failingBranch: (failing: number, passing: number): Text => ({
    en: `All ${failing} failing inputs that were tried reach this line, and none of the ${passing} passing ones does.`,
    zh: `试过的 ${failing} 个出错输入都会执行到这一行，而 ${passing} 个通过的输入都不会。`,
  }),
  allEqual: {
    en: 'It fails only when all the values of a list are equal. Work through such a case by hand.',
    zh: '只有当一组数全都相等时它才出错。请手算一下这种情况。',
  },
  knownMistake: { en: 'It fails just as a known mistake does.', zh: '它出错的方式与一个常见错误完全相同。' },
  mixedUp: (first: string, second: string): Text => ({
    en: `Look for ${first} written where ${second} is meant, or the reverse.`,
    zh: `请检查是否有该写 ${second} 的地方写成了 ${first}，或者反过来。`,
  }),
  onlyLarge: {
    en: 'Look for an array that is too short, or a number too large for its type.',
    zh: '请检查数组是否开小了，或数值是否超出了类型的范围。',
  },
  onlySmall: { en: 'Work through that smallest case by hand.', zh: '请手算一下这种最小的情况。' },
};
