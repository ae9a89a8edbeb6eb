import { type Bytes, Cursor, END, isSpace, NEWLINE, slice, windows } from '../../base/files/bytes.js';
import type { Excerpt } from '../../base/model/judgement.js';
import { decodeEscaping, printable } from '../../base/text/printable.js';

const MOST_LINES = 40;
const LINES_BEFORE = 20;
const LONGEST_LINE = 400;
const BYTES_BEFORE_MARK = 120;
const BACKWARD_STEP = 256 * 1024;

export interface Position {
  readonly offset: number;
  readonly line: number;
  /** Which token of the line starts at or after the offset, from 1. */
  readonly token: number;
  /** Where the last few lines start, ending with this one. */
  readonly lineStarts: readonly number[];
}

/** Four bytes at a time: a wrong last line of a large output would otherwise spend most of its time here. */
function countNewlines(window: Buffer): number {
  const words = new DataView(window.buffer, window.byteOffset, window.length);
  const whole = window.length & ~3;
  let count = 0;
  for (let index = 0; index < whole; index += 4) {
    const zeroed = words.getInt32(index, true) ^ 0x0a0a0a0a;
    const flags = ~(((zeroed & 0x7f7f7f7f) + 0x7f7f7f7f) | 0 | zeroed | 0x7f7f7f7f);
    count += Math.imul(flags >>> 7, 0x01010101) >>> 24;
  }
  for (let index = whole; index < window.length; index++) if (window[index] === NEWLINE) count++;
  return count;
}

function lineStartsBefore(bytes: Bytes, offset: number): number[] {
  const starts: number[] = [];
  for (let end = offset; end > 0 && starts.length <= LINES_BEFORE; end -= BACKWARD_STEP) {
    const base = Math.max(0, end - BACKWARD_STEP);
    const block = slice(bytes, base, end);
    for (let at = block.lastIndexOf(NEWLINE); at >= 0 && starts.length <= LINES_BEFORE; ) {
      starts.unshift(base + at + 1);
      at = at === 0 ? -1 : block.lastIndexOf(NEWLINE, at - 1);
    }
  }
  return starts.length > LINES_BEFORE ? starts : [0, ...starts];
}

export function locate(bytes: Bytes, offset: number): Position {
  let line = 1;
  for (const window of windows(bytes, 0, offset)) line += countNewlines(window);
  const lineStarts = lineStartsBefore(bytes, offset);
  let token = 1;
  let afterSpace = true;
  for (const window of windows(bytes, lineStarts[lineStarts.length - 1], offset)) {
    for (let index = 0; index < window.length; index++) {
      const space = isSpace(window[index]);
      if (afterSpace && !space) token++;
      afterSpace = space;
    }
  }
  return { offset, line, token, lineStarts };
}

function lineEnd(bytes: Bytes, start: number): number {
  for (let base = start; base < bytes.size; ) {
    const window = bytes.window(base);
    const index = window.indexOf(NEWLINE);
    if (index >= 0) return base + index;
    base += window.length;
  }
  return bytes.size;
}

export function shown(bytes: Bytes, start: number, end: number, longest = LONGEST_LINE): string {
  const cut = end - start > longest;
  const text = decodeEscaping(slice(bytes, start, cut ? characterStart(bytes, start + longest) : end));
  return printable(text.replace(/\r$/, '')).replaceAll('\t', ' ') + (cut ? '…' : '');
}

function characterStart(bytes: Bytes, offset: number): number {
  let start = offset;
  while (start > Math.max(0, offset - 3) && (bytes.window(start)[0] & 0xc0) === 0x80) start--;
  return start;
}

export function tokenEnd(bytes: Bytes, start: number): number {
  return start + new Cursor(bytes, start).token(LONGEST_LINE + 1).length;
}

/** The lines round a position, with the token there marked; without one, the first lines. */
export function excerpt(bytes: Bytes, position?: Position): Excerpt {
  const markedRow = position ? position.lineStarts.length - 1 : -1;
  const lines: string[] = [];
  let mark: Excerpt['mark'];
  let start = position?.lineStarts[0] ?? 0;
  while (lines.length < MOST_LINES && (start < bytes.size || lines.length === markedRow)) {
    const end = lineEnd(bytes, start);
    if (position && lines.length === markedRow) {
      const earliest = position.offset - BYTES_BEFORE_MARK;
      const from = earliest > start ? characterStart(bytes, earliest) : start;
      const before = (from > start ? '…' : '') + shown(bytes, from, position.offset);
      const token = shown(bytes, position.offset, tokenEnd(bytes, position.offset));
      mark = { row: markedRow, start: before.length, end: before.length + token.length };
      lines.push(before + shown(bytes, position.offset, end));
    } else {
      lines.push(shown(bytes, start, end));
    }
    start = end + 1;
  }
  const continues = start < bytes.size && new Cursor(bytes, start).skipSpace() !== END;
  return { firstLine: position ? position.line - markedRow : 1, lines, continues, mark };
}
