import type { Text } from '../model/text.js';

export const testsText = {
  passAlone: (count: number): Text => ({
    en: `The input holds ${count} tests, and each test passes alone. So something is left over from an earlier test.`,
    zh: `这个输入里有 ${count} 组数据，每一组单独运行都是对的，说明上一组数据留下的东西影响了下一组（多测没清空）。`,
  }),
  passesAlone: (number: number, count: number): Text => ({
    en: `Test ${number} of ${count} passes alone, but fails in its place. So something is left over from an earlier test.`,
    zh: `${count} 组数据中的第 ${number} 组单独运行是对的，放在一起却错了，说明上一组数据留下的东西影响了下一组（多测没清空）。`,
  }),
  notReset: (names: readonly string[]): Text => ({
    en: `Reset ${names.map((name) => `\`${name}\``).join(', ')} for each test, about here.`,
    zh: `请在这附近为每组数据重置 ${names.map((name) => `\`${name}\``).join('、')}。`,
  }),
  whatToCheck: {
    en: "Check that every global variable, array and container is reset for each test, and that each test's input is read to its end before you answer it.",
    zh: '请检查每组数据开始时是否重置了所有全局变量、数组和容器，以及是否把这一组的输入全部读完了才给出答案。',
  },
};
