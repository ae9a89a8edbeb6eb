import { isAscii, isUtf8 } from 'node:buffer';

/** `bytes` is any other single-byte encoding. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'gb18030' | 'bytes';

function utf16Order(bytes: Buffer): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  if (bytes.length % 2 === 1 || !sample.includes(0)) return undefined;
  // Without a byte-order mark, the ASCII characters give it away: their zero bytes all fall on one side.
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  const [even, odd] = zeros;
  if (Math.max(even, odd) < sample.length / 10) return undefined;
  return odd > 4 * even ? 'utf-16le' : even > 4 * odd ? 'utf-16be' : undefined;
}

/**
 * A few Chinese words in GBK can be valid UTF-8 by chance (学习 reads as ѧϰ). They then consist of byte pairs
 * from GBK's common block, and include letters that living languages hardly use.
 */
function isGbkByChance(bytes: Buffer): boolean {
  const others = bytes.toString('latin1').replace(/[\xc2-\xd7][\xa1-\xbf]/g, '');
  return !/[\x80-\xff]/.test(others) && /[\u01a1-\u037f\u03e1-\u03ff\u0461-\u05cf]/.test(bytes.toString());
}

function isGbk(bytes: Buffer): boolean {
  try {
    // A lone 0x80 is a euro sign to the decoder, but in practice it is a stray byte.
    return !new TextDecoder('gb18030', { fatal: true }).decode(bytes).includes('€');
  } catch {
    return false;
  }
}

export function detectEncoding(bytes: Buffer): Encoding {
  const utf16 = utf16Order(bytes);
  if (utf16) return utf16;
  if (isAscii(bytes)) return 'utf-8';
  if (isUtf8(bytes)) return isGbkByChance(bytes) ? 'gb18030' : 'utf-8';
  return isGbk(bytes) ? 'gb18030' : 'bytes';
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r*\n|\r/g, '\n') : text;
}

/** A text file as its author saw it: no byte-order mark, LF line ends. */
export function decodeText(bytes: Buffer): string {
  const encoding = detectEncoding(bytes);
  const text =
    encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding === 'bytes' ? 'latin1' : encoding).decode(bytes);
  return withLineFeeds(text.replace(/^\ufeff+/, ''));
}
