import { isAscii, isUtf8 } from 'node:buffer';
import { Cache } from '../files/cache.js';
import type { Reading } from '../model/problem.js';
import { KB } from '../model/units.js';

declare const require: (name: 'jschardet') => typeof import('jschardet');

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'gb18030' | 'windows-1252';

/** By the detector's names for them. Windows-1252 is what is left: as a rival it wins one lone Chinese character in ten. */
const CANDIDATES = new Map<string | null, Encoding>([
  ['utf-8', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['gb18030', 'gb18030'],
  ['ascii', 'windows-1252'],
]);
const LONGEST_SAMPLE = 64 * KB;

/** The detector expects prose. In code or numbers the few characters that tell would be lost, so they are picked out. */
export function tellingPart(bytes: Buffer): Buffer {
  if (!bytes.includes(0)) {
    const words = bytes.toString('latin1').match(/[\x80-\xff][\x30-\xff]*/g) ?? [];
    return Buffer.from(words.map((word) => `${word}    `).join(''), 'latin1');
  }
  const opening = bytes.subarray(0, 256).toString('latin1');
  const units = opening.match(/../gs)?.filter((unit) => unit.includes('\0')) ?? [];
  return Buffer.from(opening + units.join('').repeat(8), 'latin1');
}

function askDetector(sample: Buffer): Encoding {
  const { chardet } = require('jschardet');
  const options = {
    includeEncodings: [...CANDIDATES.keys()].map(String),
    noMatchEncoding: 'ascii',
    compatNames: false,
    preferSuperset: false,
    maxBytes: LONGEST_SAMPLE,
  };
  return CANDIDATES.get(chardet.detect(sample, options).encoding) ?? 'windows-1252';
}

/** A few Chinese characters in GBK can be valid UTF-8 too: 小 reads as the Cyrillic С. No detector can tell which was meant. */
export function isAlsoGbk(bytes: Buffer): boolean {
  return (
    !isAscii(bytes) && isAscii(Buffer.from(bytes.toString('latin1').replace(/[\xc2-\xdf][\xa1-\xbf]/g, ''), 'latin1'))
  );
}

/** The same bytes read as GBK, if they can be both. */
export function asGbk(text: string): string | undefined {
  const bytes = Buffer.from(text);
  return isAlsoGbk(bytes) ? new TextDecoder('gb18030').decode(bytes) : undefined;
}

/** The detector takes 100 ms to load, so UTF-8 never reaches it, and its answers are cached. */
export function detectEncoding(bytes: Buffer, preferred?: () => Reading | undefined): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const isValid = isUtf8(bytes);
  if (isValid && !bytes.includes(0))
    return preferred && isAlsoGbk(bytes) && preferred() === 'gbk' ? 'gb18030' : 'utf-8';
  const [cache, sample] = [new Cache(), tellingPart(bytes)];
  const key = cache.key('encoding', sample.toString('latin1'));
  const known = cache.restore<Encoding>(key);
  const found = known ?? askDetector(sample);
  if (!known) cache.store(key, found);
  return isValid && found === 'windows-1252' ? 'utf-8' : found;
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r*\n|\r/g, '\n') : text;
}

/** DOS ended a text file with Ctrl-Z, and old contest data still has it. */
export const CTRL_Z = '\x1a';

export function withoutEndMark(text: string): string {
  let end = text.endsWith(`${CTRL_Z}\n`) ? text.length - 1 : text.length;
  if (text[end - 1] !== CTRL_Z) return text;
  while (text[end - 1] === CTRL_Z) end--;
  return text.slice(0, end);
}

/** A text file as its author saw it: no byte-order mark, LF line ends. */
export function decodeText(bytes: Buffer, preferred?: Reading): string {
  const encoding = detectEncoding(bytes, preferred && (() => preferred));
  const text = encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
  return withoutEndMark(withLineFeeds(text.replace(/^\ufeff+/, '')));
}
