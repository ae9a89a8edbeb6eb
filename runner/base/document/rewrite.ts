import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import iconv from 'iconv-lite';
import { detectEncoding } from './encoding.js';

/** In the encoding and with the line ends that the file had, so that the editor that made it still reads it. */
function savedLike(earlier: Buffer, text: string): Buffer {
  const found = detectEncoding(earlier);
  const encoding = found !== 'bytes' ? found : /^[\0-\xff]*$/.test(text) ? 'latin1' : 'utf-8';
  const before = iconv.decode(earlier, encoding, { stripBOM: false });
  return iconv.encode(before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text, encoding, {
    addBOM: before.startsWith('\ufeff'),
  });
}

/** Replaces a text file's content in one step. `file` is a real path. */
export function rewriteText(file: string, text: string): void {
  const partial = join(dirname(file), `.${basename(file)}.${process.pid}`);
  try {
    writeFileSync(partial, savedLike(readFileSync(file), text));
    chmodSync(partial, statSync(file).mode);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
