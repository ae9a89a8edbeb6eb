import type { Message } from './rejection.js';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

function fail(message: Message): never {
  throw new RangeError(typeof message === 'string' ? message : message.en);
}

function quoted(word: string): string {
  return `"${word.length > 40 ? `${word.slice(0, 39)}…` : word}"`;
}

/** Reads a text one whitespace-separated token at a time, as `cin >>` does. */
export class Scanner {
  protected position = 0;

  /** `complain` is called when the text lacks what is read from it. */
  constructor(
    protected text: string,
    private readonly complain: (message: Message) => never = fail,
  ) {}

  hasNext(): boolean {
    for (let code = this.text.charCodeAt(this.position); code === 32 || (code >= 9 && code <= 13); )
      code = this.text.charCodeAt(++this.position);
    return this.position < this.text.length;
  }

  word(): string {
    if (!this.hasNext())
      this.complain(
        this.complain === fail
          ? 'The text ends too early.'
          : { en: 'Your output ends too early.', zh: '你的输出提前结束了。' },
      );
    const start = this.position++;
    while (this.text.charCodeAt(this.position) > 32) this.position++;
    return this.text.slice(start, this.position);
  }

  number(): number {
    const word = this.word();
    if (!DECIMAL.test(word))
      this.complain({ en: `Expected a number, but found ${quoted(word)}.`, zh: `应为数字，却是 ${quoted(word)}。` });
    return Number(word);
  }

  /** Both ends included. */
  integer(low: number, high: number): number {
    const word = this.word();
    if (!/^-?\d+$/.test(word) || Number(word) < low || Number(word) > high) {
      this.complain({
        en: `Expected an integer from ${low} to ${high}, but found ${quoted(word)}.`,
        zh: `应为 ${low} 到 ${high} 之间的整数，却是 ${quoted(word)}。`,
      });
    }
    return Number(word);
  }

  numbers(count: number): number[] {
    return Array.from({ length: count }, () => this.number());
  }

  grid(rows: number, columns: number): number[][] {
    return Array.from({ length: rows }, () => this.numbers(columns));
  }
}
