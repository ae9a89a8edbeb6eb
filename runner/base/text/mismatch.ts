import type { Text } from '../model/text.js';
import { counted } from './quantity.js';

interface Counts {
  readonly unit: 'line' | 'block';
  readonly expectedCount: number;
  readonly actualCount: number;
}

const UNIT_ZH = { line: '行', block: '组' };

function counts({ unit, expectedCount, actualCount }: Counts): Text {
  return {
    en: `You printed ${counted(actualCount, unit)} and the answer has ${expectedCount}, in any order.`,
    zh: `你输出了 ${actualCount} ${UNIT_ZH[unit]}，答案有 ${expectedCount} ${UNIT_ZH[unit]}（顺序不限）。`,
  };
}

export const mismatchText = {
  token: (line: number, token: number, expected: string, actual: string): Text => ({
    en: `Line ${line}, item ${token}: expected "${expected}", but you printed "${actual}".`,
    zh: `第 ${line} 行第 ${token} 项：应为 "${expected}"，你输出的是 "${actual}"。`,
  }),
  longToken: (line: number, token: number, character: number): Text => ({
    en: `Line ${line}, item ${token}: it differs from the answer at character ${character}.`,
    zh: `第 ${line} 行第 ${token} 项：从第 ${character} 个字符起与答案不同。`,
  }),
  spacing: (line: number, token: number): Text => ({
    en: `Line ${line}: the spaces before item ${token} differ from the answer's.`,
    zh: `第 ${line} 行：第 ${token} 项前面的空格与答案不同。`,
  }),
  lineEnd: (line: number): Text => ({
    en: `Line ${line}: the spaces or the line break at its end differ, and this problem compares every byte.`,
    zh: `第 ${line} 行：行末的空格或换行与答案不同（本题逐字节比较）。`,
  }),
  noOutput: (expected: string): Text => ({
    en: `You printed nothing, or only blank lines. The answer starts with "${expected}".`,
    zh: `你的程序没有输出（或只输出了空行）。答案以 "${expected}" 开头。`,
  }),
  endsEarly: (line: number, expected: string): Text => ({
    en: `Your output ends too early. The rest of the answer, from "${expected}" on line ${line}, is missing.`,
    zh: `你的输出提前结束了。缺少答案从第 ${line} 行的 "${expected}" 起的全部内容。`,
  }),
  goesOn: (line: number, actual: string): Text => ({
    en: `The answer has ended, but your output goes on with "${actual}" at line ${line}.`,
    zh: `答案已经结束，你却在第 ${line} 行继续输出了 "${actual}"。`,
  }),
  lineTooShort: (line: number, expected: string): Text => ({
    en: `Line ${line} ends too early: "${expected}" should come next.`,
    zh: `第 ${line} 行提前结束了：接下来应为 "${expected}"。`,
  }),
  lineTooLong: (line: number, actual: string): Text => ({
    en: `Line ${line} should end here, but you printed "${actual}".`,
    zh: `第 ${line} 行应该到此结束，你却输出了 "${actual}"。`,
  }),
  missingItem: (all: Counts, line: number): Text => ({
    en: `${counts(all).en} The one at line ${line} of the answer is missing.`,
    zh: `${counts(all).zh}缺少答案第 ${line} 行的那一${UNIT_ZH[all.unit]}。`,
  }),
  surplusItem: (all: Counts, line: number, repeated: boolean): Text => ({
    en: `${counts(all).en} The one at your line ${line} is ${repeated ? 'a repeat' : 'not in the answer'}.`,
    zh: `${counts(all).zh}你第 ${line} 行的那一${UNIT_ZH[all.unit]}${repeated ? '重复了' : '不在答案中'}。`,
  }),
};
