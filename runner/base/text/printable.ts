import { isUtf8 } from 'node:buffer';

/** Controls, invisible characters and direction overrides: all that a terminal would obey or hide. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}\u00a0\ufffe\uffff]/gu;

function escaped(code: number): string {
  const hex = code.toString(16);
  return code < 0x80 ? `\\x${hex.padStart(2, '0')}` : `\\u{${hex}}`;
}

/** For code and data, in which an invisible character may be the very fault. Line breaks and tabs are kept. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => escaped(character.codePointAt(0) ?? 0));
}

/** No-break spaces, soft hyphens, and the joiners and tags that emoji and some scripts are written with. */
const ORDINARY = /[\u00a0\u00ad\u200c\u{e0020}-\u{e007f}]|\u200d/u;

/** For names and prose: as safe as `printable`, but ordinary text is shown as it is. */
export function readable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (ORDINARY.test(character) ? character : printable(character)));
}

/** Reads UTF-8, writing each byte that is not part of a character as `\xNN`. */
export function decodeEscaping(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let text = '';
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at];
    const character = bytes.subarray(at, at + (lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4));
    const valid = isUtf8(character);
    text += valid ? character.toString() : `\\x${lead.toString(16)}`;
    at += valid ? character.length : 1;
  }
  return text;
}

export function clip(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…`;
}
