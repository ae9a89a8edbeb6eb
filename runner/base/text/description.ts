import { sentences, type Text } from '../model/text.js';
import { suggestion } from './suggest.js';

function span(low: bigint, high: bigint): Text {
  return low === high ? { en: `${low}`, zh: `${low}` } : { en: `from ${low} to ${high}`, zh: `${low} 到 ${high}` };
}

export const descriptionText = {
  endOfLine: { en: 'the end of the line', zh: '行尾' },
  aValue: { en: 'a number or a name', zh: '数字或变量名' },
  aName: { en: 'a name, as in "n: 1..100"', zh: '变量名（例如 "n: 1..100"）' },
  anAlphabet: { en: 'characters in double quotes, as in "a-z"', zh: '用双引号括起来的字符（例如 "a-z"）' },
  expected: (wanted: Text, found: string): Text => ({
    en: `The input description needs ${wanted.en} here, but ${found === '' ? 'the line ends' : `has "${found}"`}.`,
    zh: `输入描述在这里需要${wanted.zh}，但${found === '' ? '这一行已经结束' : `写的是 "${found}"`}。`,
  }),
  unknownName: (name: string, known: readonly string[]): Text =>
    sentences(
      { en: `"${name}" is not described before this point.`, zh: `"${name}" 在此之前没有定义。` },
      suggestion(name, [...known, 'array', 'string', 'grid', 'permutation', 'tree', 'graph']),
    ),
  nameTaken: (name: string): Text => ({
    en: `"${name}" is described twice. Rename one.`,
    zh: `"${name}" 定义了两次。请给其中一个改名。`,
  }),
  needsOwnLine: (name: string): Text => ({
    en: `"${name}" takes several lines of input. Describe it on a line of its own.`,
    zh: `"${name}" 在输入里占多行。请把它单独写一行。`,
  }),
  badIndent: {
    en: 'The lines under a "repeat" are indented, all alike, and no others are.',
    zh: '"repeat" 下面的各行要缩进且对齐，其他行不能缩进。',
  },
  lineTooLong: (limit: number): Text => ({
    en: `This line has over ${limit} words. Split it.`,
    zh: `这一行超过了 ${limit} 个词。请拆开。`,
  }),
  empty: {
    en: 'The input description is empty. Start with a line such as "n: 1..100".',
    zh: '输入描述是空的。请先写一行，例如 "n: 1..100"。',
  },
  impossibleArithmetic: {
    en: 'The description divides by zero, or raises to an impossible power.',
    zh: '输入描述里出现了除以零或无法计算的乘方。',
  },
  noSuchCell: (name: string): Text => ({
    en: `The description uses an index outside ${name}.`,
    zh: `输入描述用到了 ${name} 范围之外的下标。`,
  }),
  impossibleSize: (name: string): Text => ({
    en: `${name} cannot have the size that is asked of it.`,
    zh: `${name} 不可能具有所要求的大小。`,
  }),
  emptyRange: (name: string): Text => ({ en: `The range of ${name} is empty.`, zh: `${name} 的取值范围是空的。` }),
  tooMuch: {
    en: 'The description asks for too much data, or for rules that random data hardly ever keeps.',
    zh: '输入描述要求的数据量太大，或者随机数据几乎无法满足它的条件。',
  },
  notMet: (condition: string): Text => ({ en: `${condition} must hold.`, zh: `必须满足 ${condition}。` }),
  oddCharacter: (character: string): Text => {
    const plain = character.normalize('NFKC');
    return /[!-~]/.test(plain)
      ? {
          en: `Its ${character} is from a Chinese keyboard: type ${plain} instead.`,
          zh: `其中的 ${character} 是全角字符，请改成 ${plain} 。`,
        }
      : {
          en: 'It holds a full-width, no-break or invisible space: type an ordinary space instead.',
          zh: '其中有全角空格、不换行空格或不可见字符，请改成普通的半角空格。',
        };
  },
  endsEarly: (name: string): Text => ({
    en: `The input ends before all of ${name} is given.`,
    zh: `输入在给全 ${name} 之前就结束了。`,
  }),
  goesOn: (token: string): Text => ({
    en: `The input should have ended before "${token}".`,
    zh: `输入应该在 "${token}" 之前结束。`,
  }),
  outOfRange: (name: string, token: string, low: bigint, high: bigint): Text => ({
    en: `"${token}" cannot be in ${name}, which takes integers ${span(low, high).en}.`,
    zh: `${name} 里不能出现 "${token}"，它只能取整数 ${span(low, high).zh}。`,
  }),
  wrongLength: (name: string, length: number, low: bigint, high: bigint): Text => ({
    en: `A row of ${name} has ${length} characters, but must have ${span(low, high).en}.`,
    zh: `${name} 有一行是 ${length} 个字符，应为 ${span(low, high).zh} 个。`,
  }),
  foreignCharacter: (name: string, character: string, alphabet: string): Text => ({
    en: `${name} has "${character}", but may use only "${alphabet}".`,
    zh: `${name} 里出现了 "${character}"，但它只能使用 "${alphabet}"。`,
  }),
  notSorted: (name: string): Text => ({ en: `${name} must be in ascending order.`, zh: `${name} 必须从小到大排列。` }),
  notDistinct: (name: string): Text => ({ en: `${name} must not repeat a value.`, zh: `${name} 里不能有重复的数。` }),
  notOnce: (name: string, character: string): Text => ({
    en: `${name} must have exactly one "${character}".`,
    zh: `${name} 里必须恰好有一个 "${character}"。`,
  }),
  notSimple: (name: string): Text => ({
    en: `${name} must have no loop and no repeated edge.`,
    zh: `${name} 不能有自环或重边。`,
  }),
  notConnected: (name: string): Text => ({
    en: `In ${name}, node 1 must reach every node.`,
    zh: `${name} 中从 1 号点必须能到达所有点。`,
  }),
  cyclic: (name: string): Text => ({ en: `${name} must have no cycle.`, zh: `${name} 不能有环。` }),
};
