import { sentences, type Text } from '../model/text.js';
import { counted } from './quantity.js';
import { suggestion } from './suggest.js';

const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');

function span(low: bigint | string, high: bigint | string): Text {
  return low === high ? { en: `${low}`, zh: `${low}` } : { en: `from ${low} to ${high}`, zh: `${low} 到 ${high}` };
}

export const descriptionText = {
  endOfLine: { en: 'the end of the line', zh: '行尾' },
  aValue: { en: 'a number or a name', zh: '数字或变量名' },
  aName: { en: 'a name, as in "n: 1..100"', zh: '变量名（例如 "n: 1..100"）' },
  anAlphabet: { en: 'characters in double quotes, as in "a-z"', zh: '用双引号括起来的字符（例如 "a-z"）' },
  aWord: { en: 'one word in double quotes, as in "push"', zh: '用双引号括起来的一个词（例如 "push"）' },
  oneOf: (known: readonly string[]): Text => ({ en: `one of ${quoted(known)}`, zh: ` ${quoted(known)} 之一` }),
  notWhole: {
    en: 'This number has more decimals than it may. Sizes, counts and indices are whole numbers.',
    zh: '这个数的小数位太多了。长度、个数和下标都必须是整数。',
  },
  notAString: { en: 'len() takes the name of a string.', zh: 'len() 里要写一个字符串的名字。' },
  notAnAlternative: {
    en: 'count() stands under a "one of", and takes the first word of one of its lines.',
    zh: 'count() 只能写在 "one of" 下面，括号里是其中某一行开头的词。',
  },
  badAlternative: {
    en: 'Each line under "one of" starts with a word or a number of its own, as in: "push", x: 1..9',
    zh: '"one of" 下面的每一行都要以各不相同的词或数字开头，例如："push", x: 1..9',
  },
  unpairedBrackets: {
    en: 'Give the brackets in pairs, each kind once, as in "()[]".',
    zh: '括号要成对写出，每种写一次，例如 "()[]"。',
  },
  badPattern: (source: string): Text => ({
    en: `"${source}" is not a regular expression. Check its brackets, and put \\ before a sign that stands for itself.`,
    zh: `"${source}" 不是合法的正则表达式。请检查括号是否配对；表示符号本身时要在前面加 \\。`,
  }),
  unlikePattern: (name: string, word: string): Text => ({
    en: `"${word}" does not match the pattern of ${name}.`,
    zh: `"${word}" 不符合 ${name} 的格式。`,
  }),
  useTotal: {
    en: 'To bound a sum over the rounds of a "repeat", write a line such as "total n <= 2e5" inside it.',
    zh: '要限制 "repeat" 各轮的总和，请在它里面写一行，例如 "total n <= 2e5"。',
  },
  totalOutside: {
    en: '"total" bounds a sum over the rounds of a "repeat". Indent it, as one of the lines of that "repeat".',
    zh: '"total" 限制的是 "repeat" 各轮的总和。请把它缩进，写在那个 "repeat" 里面。',
  },
  badTotal: {
    en: 'Write a total as "total n <= 2e5". Its bound may use only values from before the "repeat".',
    zh: '总和的写法是 "total n <= 2e5"。它的上限只能用到 "repeat" 之前的值。',
  },
  expected: (wanted: Text, found: string): Text => ({
    en: `The input description needs ${wanted.en} here, but ${found === '' ? 'the line ends' : `has "${found}"`}.`,
    zh: `输入描述在这里需要${wanted.zh}，但${found === '' ? '这一行已经结束' : `写的是 "${found}"`}。`,
  }),
  unknownName: (name: string, known: readonly string[]): Text =>
    sentences(
      { en: `"${name}" is not described before this point.`, zh: `"${name}" 在此之前没有定义。` },
      /^(real|float|double|decimal)s?$/i.test(name)
        ? {
            en: 'For real numbers, write the bounds with their decimals: 0.00..1.00',
            zh: '实数只需把范围写成小数，例如 0.00..1.00',
          }
        : suggestion(name, [...known, 'array', 'string', 'grid', 'permutation', 'tree', 'graph', 'brackets']),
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
    en: 'The lines under a "repeat" or a "one of" are indented, all alike, and no others are.',
    zh: '"repeat" 和 "one of" 下面的各行要缩进且对齐，其他行不能缩进。',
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
    en: 'The description asks for too much data, or for rules that random data hardly ever keeps. If a sum over the tests is limited, say so with a line such as "total n <= 2e5".',
    zh: '输入描述要求的数据量太大，或者随机数据几乎无法满足它的条件。如果题目限制了各组数据的总和，请加上一行，例如 "total n <= 2e5"。',
  },
  notMet: (condition: string): Text => ({ en: `${condition} must hold.`, zh: `必须满足 ${condition}。` }),
  overTotal: (condition: string, sum: string, isImplied: boolean): Text => ({
    en: `${condition} must hold over all rounds, but the sum comes to ${sum}.${isImplied ? ' A generated case keeps it only if it is written with "total".' : ''}`,
    zh: `各轮合计必须满足 ${condition}，但总和是 ${sum}。${isImplied ? '只有改用 "total" 来写，生成的测试点才会遵守它。' : ''}`,
  }),
  repeatedRow: (text: string): Text => ({ en: `"${text}" must not occur twice.`, zh: `"${text}" 不能出现两次。` }),
  terminator: (text: string, low: bigint, high: bigint): Text => ({
    en: `"${text}" must follow the last round, and the rounds must number ${span(low, high).en}.`,
    zh: `最后一轮之后必须是 "${text}"，并且轮数应为 ${span(low, high).zh}。`,
  }),
  notOneOf: (token: string | undefined, known: readonly string[]): Text => ({
    en: `The input ${token === undefined ? 'ends' : `has "${token}"`} where it needs ${known.length > 1 ? 'one of ' : ''}${quoted(known)}.`,
    zh: `输入在需要 ${quoted(known)} ${known.length > 1 ? '之一' : ''}的地方${token === undefined ? '就结束了' : `写的是 "${token}"`}。`,
  }),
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
  outOfRange: (name: string, token: string, low: string, high: string, decimals: number): Text => ({
    en: `"${token}" cannot be in ${name}, which takes ${decimals > 0 ? `numbers of up to ${counted(decimals, 'decimal')}` : 'integers'} ${span(low, high).en}.`,
    zh: `${name} 里不能出现 "${token}"，它只能取${decimals > 0 ? `最多 ${decimals} 位小数的数` : '整数'} ${span(low, high).zh}。`,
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
  rowsNotDistinct: (name: string): Text => ({
    en: `${name} must not repeat a row.`,
    zh: `${name} 里不能有相同的两行。`,
  }),
  notSquare: (name: string): Text => ({
    en: `${name} must be square to be symmetric.`,
    zh: `${name} 必须是方阵才能对称。`,
  }),
  notSymmetric: (name: string, row: number, column: number): Text => ({
    en: `${name}[${row}][${column}] must equal ${name}[${column}][${row}].`,
    zh: `${name}[${row}][${column}] 必须等于 ${name}[${column}][${row}]。`,
  }),
  wrongDiagonal: (name: string, place: number): Text => ({
    en: `${name}[${place}][${place}] is not what the diagonal must be.`,
    zh: `${name}[${place}][${place}] 不是对角线上应有的值。`,
  }),
  notBalanced: (name: string): Text => ({
    en: `The brackets of ${name} must match.`,
    zh: `${name} 里的括号必须配对。`,
  }),
  notOnce: (name: string, character: string): Text => ({
    en: `${name} must have exactly one "${character}".`,
    zh: `${name} 里必须恰好有一个 "${character}"。`,
  }),
  notSimple: (name: string): Text => ({
    en: `${name} must have no loop and no repeated edge.`,
    zh: `${name} 不能有自环或重边。`,
  }),
  notConnected: (name: string, first: bigint): Text => ({
    en: `In ${name}, node ${first} must reach every node.`,
    zh: `${name} 中从 ${first} 号点必须能到达所有点。`,
  }),
  cyclic: (name: string): Text => ({ en: `${name} must have no cycle.`, zh: `${name} 不能有环。` }),
};
