import { isAscii } from 'node:buffer';
import { appendFileSync, writeFileSync } from 'node:fs';
import type { Data } from '../model/problem.js';
import { type Bytes, NEWLINE, windows } from './bytes.js';
import { detectEncoding, type Encoding, withLineFeeds } from './encoding.js';
import { withBytes } from './read.js';

const UTF8_MARK = /^(\xef\xbb\xbf)+/;

/** The file's encoding, or nothing when it is clean already. */
function encodingToMend(bytes: Bytes): Encoding | undefined {
  const opening = bytes.window(0);
  let dirty = UTF8_MARK.test(opening.toString('latin1', 0, 3));
  let encoding: Encoding | undefined = opening.includes(0) ? detectEncoding(opening) : undefined;
  for (const window of windows(bytes)) {
    dirty ||= window.includes(13);
    if (encoding || isAscii(window)) continue;
    const cutShort = window.length < bytes.size;
    encoding = detectEncoding(cutShort ? window.subarray(0, window.lastIndexOf(NEWLINE) + 1) : window);
  }
  if (encoding && encoding !== 'utf-8' && encoding !== 'bytes') return encoding;
  return dirty ? 'bytes' : undefined;
}

function writeClean(bytes: Bytes, encoding: Encoding, path: string): void {
  const decoder = encoding === 'bytes' ? undefined : new TextDecoder(encoding);
  const write = (text: string): void => appendFileSync(path, withLineFeeds(text), decoder ? 'utf8' : 'latin1');
  writeFileSync(path, '');
  let held: string | undefined;
  for (const window of windows(bytes)) {
    const piece = decoder ? decoder.decode(window, { stream: true }) : window.toString('latin1');
    const text = held === undefined ? piece.replace(decoder ? /^\ufeff/ : UTF8_MARK, '') : held + piece;
    // A CR at the window's edge may be half of a CRLF.
    held = text.endsWith('\r') ? '\r' : '';
    write(held ? text.slice(0, -1) : text);
  }
  write(held ?? '');
}

/** The data in UTF-8 with LF line ends: itself, or a copy at a path that `newPath` gives. */
export function cleanData(data: Data, newPath: () => string): Data {
  if ('text' in data) return data;
  return withBytes(data, (bytes) => {
    const encoding = encodingToMend(bytes);
    if (!encoding) return data;
    const path = newPath();
    writeClean(bytes, encoding, path);
    return { path };
  });
}
