import type { Text } from '../model/text.js';
import { size } from './quantity.js';

const AS_BLOCK: Text = {
  en: 'Put the value in straight quotes, or write "|" after the colon and the value, indented, on the lines below.',
  zh: '请给这个值加上英文引号，或者在冒号后写 "|"，再把内容缩进后写在下面几行。',
};

function subject(name: string): Text {
  return name === '' ? { en: 'This file', zh: '这个文件' } : { en: `"${name}"`, zh: `"${name}" ` };
}

export const yamlText = {
  tooLarge: (bytes: number, limit: number): Text => ({
    en: `This file is ${size(bytes)}, over the limit of ${size(limit)} for YAML. Move large cases into files of their own and name them with inputFile and outputFile.`,
    zh: `这个文件有 ${size(bytes)}，超过了 YAML 文件 ${size(limit)} 的上限。请把大数据放进单独的文件，再用 inputFile 和 outputFile 引用。`,
  }),
  tooManyLines: {
    en: 'This file has too many lines, values or comments. Remove the comments, and move large data to files with inputFile and outputFile.',
    zh: '这个文件的行、值或注释太多了。请删去注释，并用 inputFile 和 outputFile 把大的数据放进单独的文件。',
  },
  tooDeep: (limit: number): Text => ({
    en: `Lists and maps are nested more than ${limit} deep here. If this is data, write it as a "|" block.`,
    zh: `这里的列表和映射嵌套超过了 ${limit} 层。如果这是测试数据，请用 "|" 块来写。`,
  }),
  tooManyItems: (limit: number): Text => ({
    en: `There are more than ${limit} cases or entries here, which is the limit. Keep fewer, or put several tests in one input.`,
    zh: `这里的测试点或条目超过了 ${limit} 个的上限。请减少数量，或把多组数据合并到一个输入里。`,
  }),
  runawayAliases: {
    en: 'The aliases (*name) here expand to too much data. Put repeated data in a file and name it with inputFile.',
    zh: '这里的别名（*name）展开后数据量过大。请把重复的数据放进文件，再用 inputFile 引用。',
  },
  secondDocument: {
    en: 'A second YAML document starts here and would be ignored. Remove the "---" line.',
    zh: '从这里开始是第二个 YAML 文档，它不会被读取。请删掉 "---" 这一行。',
  },
  syntax: (detail: string): Text => ({
    en: `This is not valid YAML (${detail}). Check that the keys of an entry line up, and that data of several lines follows a "|" and is indented under its key.`,
    zh: `这里不是合法的 YAML（${detail}）。请检查同一项的各个键是否对齐；多行数据要写在 "|" 之后，并比它的键缩进更多。`,
  }),
  tab: {
    en: 'This line is indented with a tab, which YAML does not allow. Indent it with spaces.',
    zh: '这一行用了 Tab 缩进，YAML 不允许这样。请改用空格缩进。',
  },
  oddSpace: {
    en: 'This line has a full-width, no-break or invisible space. Type ordinary spaces instead.',
    zh: '这一行有全角空格、不换行空格或不可见字符。请改成普通的半角空格。',
  },
  fence: {
    en: 'This ``` line belongs to a Markdown page, not to YAML. Remove it and the closing one.',
    zh: '这一行的 ``` 是 Markdown 的标记，不属于 YAML。请把首尾两行都删掉。',
  },
  fullWidthColon: {
    en: 'This line has a full-width colon (：). Type ":" and a space instead.',
    zh: '这一行用了中文冒号（：）。请改成英文冒号 ":"，后面加一个空格。',
  },
  spaceAfterColon: { en: 'YAML needs a space after the colon. Add one.', zh: 'YAML 要求冒号后面有一个空格。请加上。' },
  dash: {
    en: 'An entry of a list starts with a plain "-" and a space. Type those.',
    zh: '列表的每一项要以英文减号 "-" 加一个空格开头。请改正。',
  },
  backslash: {
    en: 'Inside double quotes a backslash starts an escape. Use single quotes, or "/" in a path.',
    zh: '双引号里的反斜杠会被当作转义符。请改用单引号；路径里可以用 "/"。',
  },
  curlyQuotes: {
    en: 'These curly quotes would become part of the data. Type straight quotes, or write a "|" block if they belong to it.',
    zh: '这里的中文引号会被当成数据的一部分。请改用英文引号；如果它们确实是数据，请用 "|" 块来写。',
  },
  firstLineIndented: {
    en: 'This line is indented less than the first line of its block, so YAML ends the block before it. Write "|2" instead of "|" and indent the block two spaces past its key.',
    zh: '这一行的缩进比所在块的第一行少，YAML 会认为块已经结束。请把 "|" 改成 "|2"，并让整个块比它的键多缩进两个空格。',
  },
  blockNotIndented: {
    en: 'This line would be read as a comment and the block above it as empty. Indent the block further than its key.',
    zh: '这一行会被当成注释，上面的块会变成空的。请让块的内容比它的键缩进更多。',
  },
  hash: {
    en: `YAML takes "#" here as the start of a comment and drops the rest. ${AS_BLOCK.en}`,
    zh: `YAML 会把这里的 "#" 当成注释的开头，丢掉后面的内容。${AS_BLOCK.zh}`,
  },
  specialStart: (character: string): Text => ({
    en: `YAML gives "${character}" at the start of a value a special meaning. ${AS_BLOCK.en}`,
    zh: `值开头的 "${character}" 在 YAML 里有特殊含义。${AS_BLOCK.zh}`,
  }),
  folded: (key: string): Text => ({
    en: `YAML would join these lines into one. Write "${key}: |" and the lines, indented, below it.`,
    zh: `YAML 会把这几行合并成一行。请写成 "${key}: |"，再把各行缩进后写在下面。`,
  }),
  notText: (key: string): Text => ({
    en: `YAML reads this "${key}" as a list or a map, not as text. ${AS_BLOCK.en}`,
    zh: `YAML 把这里的 "${key}" 读成了列表或映射，而不是文本。${AS_BLOCK.zh}`,
  }),
  notAList: (key: string): Text => ({
    en: `${subject(key).en} must be a list. Start each entry with "- ".`,
    zh: `${subject(key).zh}必须是列表。请让每一项以 "- " 开头。`,
  }),
  notAMap: (key: string): Text => ({
    en: `${subject(key).en} needs "key: value" lines here. Write each setting that way.`,
    zh: `${subject(key).zh}在这里需要 "键: 值" 形式的行。请按这种形式书写。`,
  }),
  noValue: (key: string): Text => ({
    en: `"${key}" has no value. Give it one, in quotes if it starts with "#", or remove the line.`,
    zh: `"${key}" 没有值。请填上（以 "#" 开头的值要加引号），或删掉这一行。`,
  }),
  notAFlag: (key: string): Text => ({ en: `"${key}" must be true or false.`, zh: `"${key}" 只能是 true 或 false。` }),
  notANumber: (key: string, typed: string): Text => ({
    en: `"${key}" is "${typed}", which is not a number. Write one such as 2, 0.5 or 1e-6.`,
    zh: `"${key}" 的值 "${typed}" 不是数字。请写成 2、0.5 或 1e-6 这样的形式。`,
  }),
  badChoice: (key: string, typed: string): Text => ({
    en: `"${key}" cannot be "${typed}".`,
    zh: `"${key}" 不能是 "${typed}"。`,
  }),
  badQuantity: (key: string, typed: string, examples: string): Text => ({
    en: `"${key}" is "${typed}", but needs a number and a unit. Write it like these: ${examples}.`,
    zh: `"${key}" 的值是 "${typed}"，但它需要数字加单位。请参照这样写：${examples}。`,
  }),
  outOfRange: (key: string, least: string, most: string): Text => ({
    en: `"${key}" must be from ${least} to ${most}.`,
    zh: `"${key}" 必须在 ${least} 到 ${most} 之间。`,
  }),
  unknownKey: (key: string): Text => ({
    en: `"${key}" is not a key that can go here.`,
    zh: `这里不能使用 "${key}" 这个键。`,
  }),
  repeatedKey: (key: string, earlier: string, line: number): Text => ({
    en: `"${key}" repeats "${earlier}" of line ${line}. Remove one, or start a new entry with "- ".`,
    zh: `"${key}" 与第 ${line} 行的 "${earlier}" 重复了。请删掉一个，或用 "- " 开始新的一项。`,
  }),
};
