import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { replaceFile } from '../files/whole-file.js';
import type { Reading } from '../model/problem.js';
import { decodeText, detectEncoding } from './encoding.js';

/** In the encoding and with the line ends that the file had, so that the editor that made it still reads it. */
function savedLike(earlier: Buffer, text: string, preferred?: Reading): Buffer {
  const found = detectEncoding(earlier, () => preferred);
  const before = iconv.decode(earlier, found, { stripBOM: false });
  const lines = before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  const bytes = iconv.encode(lines, found, { addBOM: before.startsWith('\ufeff') });
  // The old encoding may lack a new character, or give bytes that would be read back as another text.
  return decodeText(bytes, preferred) === decodeText(Buffer.from(text)) ? bytes : Buffer.from(lines);
}

/** Replaces a text file's content in one step. */
export function rewriteText(file: string, text: string, preferred?: Reading): void {
  replaceFile(file, savedLike(readFileSync(file), text, preferred));
}
