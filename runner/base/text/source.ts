import type { Text } from '../model/text.js';

function alsoOn(lines: readonly number[]): Text {
  const some = lines.slice(0, 8).join(', ') + (lines.length > 8 ? ', …' : '');
  return lines.length === 0 ? { en: '', zh: '' } : { en: ` There is more on line ${some}.`, zh: `第 ${some} 行也有。` };
}

export const sourceText = {
  fullWidth: (typed: string, meant: string, others: readonly number[]): Text => ({
    en: `${typed} is punctuation from a Chinese keyboard. Switch the input method to English and type ${meant} instead.${alsoOn(others).en}`,
    zh: `${typed} 是中文（全角）符号。请切换到英文输入法，改成 ${meant} 。${alsoOn(others).zh}`,
  }),
  invisible: (character: string, column: number, others: readonly number[]): Text => {
    const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
    return {
      en: `Column ${column} holds an invisible character (${code}), often pasted from a web page. Delete that part and type it again.${alsoOn(others).en}`,
      zh: `第 ${column} 列有一个看不见的字符（${code}），多半是从网页复制来的。请删掉这一段重新输入。${alsoOn(others).zh}`,
    };
  },
  bareInclude: (header: string): Text => ({
    en: `This #include names no header; web pages often swallow the <…> part. Write #include <${header}>.`,
    zh: `这个 #include 没有写头文件（网页经常会吞掉 <…>）。请写成 #include <${header}>。`,
  }),
  semicolon: { en: 'A semicolon (;) is missing on this line.', zh: '这一行少了一个分号（;）。' },
  undeclared: (name: string): Text => ({
    en: `\`${name}\` is not declared here. Check its spelling, that it is declared above and in this scope, and that its header is included.`,
    zh: `\`${name}\` 在这里没有声明。请检查拼写、它是否在前面且在当前作用域内声明，以及是否包含了对应的头文件。`,
  }),
  firstError: (message: string): Text => ({
    en: `Start with this first error, as later ones often follow from it: ${message}`,
    zh: `请先改这第一个错误，后面的错误往往是它引起的：${message}`,
  }),
  noMain: {
    en: 'The program has no main function. Check its spelling: int main().',
    zh: '程序里没有 main 函数。请检查拼写：int main()。',
  },
  freopen: {
    en: 'This freopen switches to a file, but the judge uses standard input and output. Remove it, or put it between #ifndef ONLINE_JUDGE and #endif.',
    zh: '这个 freopen 把输入输出改到了文件，而评测机用的是标准输入输出。请删掉它，或把它放在 #ifndef ONLINE_JUDGE 和 #endif 之间。',
  },
};
