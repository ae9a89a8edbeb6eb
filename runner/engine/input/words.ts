import { Fault } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';

const WORD = /"[^"]*"|#.*|\d+(?:\.\d+)?(?:e-?\d+)?|[\p{L}_][\p{L}\d_]*|\.\.|[<>!=]=|\S/gu;
const MOST_WORDS = 200;
/** Signs as a statement prints them. */
const SIGNS: Readonly<Record<string, string>> = {
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '×': '*',
  '·': '*',
  '⋅': '*',
  '−': '-',
};

/** A Chinese keyboard's punctuation is read as the plain kind. */
function plain(word: string): string {
  return /^[\uff01-\uff5e]$/.test(word) && !/\p{L}/u.test(word)
    ? word.normalize('NFKC')
    : Object.hasOwn(SIGNS, word)
      ? SIGNS[word]
      : word;
}

/** The words of one line of an input description. */
export class Words {
  private readonly words: string[];
  private position = 0;

  constructor(
    line: string,
    readonly fail: (text: Text) => never,
  ) {
    this.words = (line.match(WORD) ?? []).filter((word) => !word.startsWith('#')).map(plain);
    if (this.words.length > MOST_WORDS) fail(descriptionText.lineTooLong(MOST_WORDS));
  }

  /** Empty at the end of the line. */
  peek(ahead = 0): string {
    return this.words[this.position + ahead] ?? '';
  }

  take(): string {
    return this.words[this.position++] ?? '';
  }

  accept(word: string): boolean {
    if (this.peek() !== word) return false;
    this.position++;
    return true;
  }

  expect(word: string): void {
    if (!this.accept(word))
      this.unexpected(word === '' ? descriptionText.endOfLine : { en: `"${word}"`, zh: ` "${word}"` });
  }

  unexpected(wanted: Text): never {
    return this.fail(descriptionText.expected(wanted, this.peek()));
  }
}

/** An input breaks the description's rules, or none can be made that keeps them. */
export class Unfit extends Fault {}
