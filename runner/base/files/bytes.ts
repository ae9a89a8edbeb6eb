/** Random access to an output or an answer, so that comparing needs little memory at any size. */
export interface Bytes {
  readonly size: number;
  /** Some bytes from `position` on, at least one before the end. Valid until the next call. */
  window(position: number): Buffer;
}

/** Which differences in white space do not count. */
export type Slack = 'none' | 'line-ends' | 'spacing';

export const END = -1;
export const NEWLINE = 10;

export function bytesOf(content: string | Buffer): Bytes {
  const buffer = typeof content === 'string' ? Buffer.from(content) : content;
  return { size: buffer.length, window: (position) => buffer.subarray(position) };
}

/** Space, tab, CR, LF, VT or FF. */
export function isSpace(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

export function endsToken(byte: number): boolean {
  return byte === END || isSpace(byte);
}

export function slice(bytes: Bytes, start: number, end: number): Buffer {
  const result = Buffer.allocUnsafe(Math.max(0, Math.min(end, bytes.size) - start));
  for (let filled = 0; filled < result.length; ) {
    filled += bytes.window(start + filled).copy(result, filled);
  }
  return result;
}

export class Cursor {
  private buffer: Buffer;
  private base: number;
  private index = 0;

  constructor(
    private readonly bytes: Bytes,
    offset = 0,
  ) {
    this.base = offset;
    this.buffer = bytes.window(offset);
  }

  get offset(): number {
    return this.base + this.index;
  }

  peek(): number {
    if (this.index === this.buffer.length) {
      if (this.offset >= this.bytes.size) return END;
      this.load(this.offset);
    }
    return this.buffer[this.index];
  }

  seek(offset: number): void {
    if (offset >= this.base && offset <= this.base + this.buffer.length) this.index = offset - this.base;
    else this.load(offset);
  }

  /** Stops at a line's end. Returns the byte it stopped at. */
  skipBlanks(): number {
    let byte = this.peek();
    for (; byte !== NEWLINE && isSpace(byte); byte = this.peek()) this.index++;
    return byte;
  }

  skipSpace(): number {
    let byte = this.peek();
    for (; isSpace(byte); byte = this.peek()) this.index++;
    return byte;
  }

  token(longest: number): string {
    let token = '';
    for (let byte = this.peek(); !endsToken(byte) && token.length < longest; byte = this.peek()) {
      token += String.fromCharCode(byte);
      this.index++;
    }
    return token;
  }

  /**
   * Moves both cursors past their common bytes, and past such differences in `slack` as lie inside both windows.
   * Returns how many of the last bytes passed are inside a token.
   */
  skipCommon(other: Cursor, slack: Slack = 'none'): number {
    let inToken = 0;
    while (this.peek() !== END && other.peek() !== END) {
      const { buffer, index: start } = this;
      this.skipInWindows(other, slack);
      let tokenStart = this.index;
      while (tokenStart > start && !isSpace(buffer[tokenStart - 1])) tokenStart--;
      inToken = this.index - tokenStart + (tokenStart === start ? inToken : 0);
      if (this.index < buffer.length && other.index < other.buffer.length) break;
    }
    return inToken;
  }

  /** The hot loop of every comparison, hence its local variables. */
  private skipInWindows(other: Cursor, slack: Slack): void {
    const mine = this.buffer;
    const theirs = other.buffer;
    const myEnd = mine.length;
    const theirEnd = theirs.length;
    let left = this.index;
    let right = other.index;
    if (left === 0 || right === 0) {
      const length = Math.min(myEnd - left, theirEnd - right);
      const equal = mine.compare(theirs, right, right + length, left, left + length) === 0;
      left += equal ? length : 0;
      right += equal ? length : 0;
    }
    const keepsLines = slack === 'line-ends';
    const forgives = slack !== 'none';
    while (left < myEnd && right < theirEnd) {
      if (mine[left] !== theirs[right]) {
        if (!forgives) break;
        let myNext = left;
        let theirNext = right;
        while (myNext < myEnd && isSpace(mine[myNext]) && !(keepsLines && mine[myNext] === NEWLINE)) myNext++;
        while (theirNext < theirEnd && isSpace(theirs[theirNext]) && !(keepsLines && theirs[theirNext] === NEWLINE))
          theirNext++;
        if (myNext === myEnd || theirNext === theirEnd || mine[myNext] !== theirs[theirNext]) break;
        const betweenTokens =
          (myNext > left && theirNext > right) || (left > 0 && right > 0 && isSpace(mine[left - 1]));
        if (keepsLines ? mine[myNext] !== NEWLINE : !betweenTokens) break;
        left = myNext;
        right = theirNext;
      }
      left++;
      right++;
    }
    this.index = left;
    other.index = right;
  }

  load(offset: number): void {
    this.base = offset;
    this.index = 0;
    this.buffer = this.bytes.window(offset);
  }
}

export function* windows(bytes: Bytes, start = 0, end = bytes.size): Generator<Buffer> {
  for (let position = start; position < end; ) {
    const window = bytes.window(position).subarray(0, end - position);
    position += window.length;
    yield window;
  }
}
