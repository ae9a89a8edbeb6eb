import { isAscii } from 'node:buffer';
import { appendFileSync, chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { type Bytes, NEWLINE, slice, windows } from '../files/bytes.js';
import { withBytes } from '../files/read.js';
import type { Data, Reading } from '../model/problem.js';
import { asGbk, detectEncoding, tellingPart, withLineFeeds, withoutEndMark } from './encoding.js';

const UTF8_MARK = /^(\xef\xbb\xbf)+/;

const END_MARK_BYTES = 1024;

/** The first window that is not plain ASCII, without a character that the window's edge may have cut. */
function firstForeignWindow(bytes: Bytes): Buffer | undefined {
  for (const window of windows(bytes)) {
    if (isAscii(window)) continue;
    return window.length < bytes.size ? window.subarray(0, window.lastIndexOf(NEWLINE) + 1) : window;
  }
  return undefined;
}

function isDirty(bytes: Bytes): boolean {
  if (UTF8_MARK.test(bytes.window(0).toString('latin1', 0, 3))) return true;
  for (const window of windows(bytes)) if (window.includes(13)) return true;
  const tail = slice(bytes, Math.max(0, bytes.size - 2), bytes.size).toString('latin1');
  return withoutEndMark(tail) !== tail;
}

/** Data in a single-byte encoding may be no text at all, so its bytes are kept. */
function decoderFor(bytes: Bytes, preferred?: () => Reading | undefined): TextDecoder | undefined {
  const sample = bytes.window(0).includes(0) ? bytes.window(0) : firstForeignWindow(bytes);
  const encoding = sample && detectEncoding(sample, preferred);
  return !encoding || encoding === 'utf-8' || encoding === 'windows-1252' ? undefined : new TextDecoder(encoding);
}

function writeClean(bytes: Bytes, decoder: TextDecoder | undefined, path: string): void {
  const write = (text: string): void => appendFileSync(path, text, decoder ? 'utf8' : 'latin1');
  writeFileSync(path, '');
  let held: string | undefined;
  for (const window of windows(bytes)) {
    const piece = decoder ? decoder.decode(window, { stream: true }) : window.toString('latin1');
    const text = held === undefined ? piece.replace(decoder ? /^\ufeff/ : UTF8_MARK, '') : held + piece;
    // The end waits for the next window: it may be half of a CRLF, or the file's end mark.
    let cut = Math.max(0, text.length - END_MARK_BYTES);
    while (cut > 0 && /[\r\ud800-\udbff]/.test(text[cut - 1])) cut--;
    write(withLineFeeds(text.slice(0, cut)));
    held = text.slice(cut);
  }
  write(withoutEndMark(withLineFeeds(held ?? '')));
}

/**
 * The data in UTF-8 with LF line ends: itself, or a copy at a path that `newPath` gives. `preferred` is asked only if
 * the data is valid both as UTF-8 and as GBK.
 */
export function cleanData(data: Data, newPath: () => string, preferred?: () => Reading): Data {
  if ('text' in data) {
    const other = preferred && asGbk(data.text);
    return other && preferred() === 'gbk' ? { text: other } : data;
  }
  return withBytes(data, (bytes) => {
    const decoder = decoderFor(bytes, preferred);
    if (!decoder && !isDirty(bytes)) return data;
    const path = newPath();
    writeClean(bytes, decoder, path);
    return { path };
  });
}

/** Files that belong together were saved together, so one that is plainly GBK speaks for the rest. */
export function readingOfAll(all: readonly Data[]): Reading {
  const samples = all.map((data) =>
    withBytes(data, (bytes) => tellingPart(firstForeignWindow(bytes) ?? Buffer.alloc(0))),
  );
  return detectEncoding(Buffer.concat(samples.filter((sample) => !sample.includes(0)))) === 'gb18030' ? 'gbk' : 'utf-8';
}

export function lacksFinalNewline(data: Data): boolean {
  if ('text' in data) return data.text !== '' && !data.text.endsWith('\n');
  return withBytes(data, (bytes) => bytes.size > 0 && bytes.window(bytes.size - 1)[0] !== NEWLINE);
}

export function withFinalNewline(data: Data, newPath: () => string): Data {
  if ('text' in data) return { text: `${data.text}\n` };
  const path = newPath();
  copyFileSync(data.path, path);
  chmodSync(path, 0o600);
  appendFileSync(path, '\n');
  return { path };
}
