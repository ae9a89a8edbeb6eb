const GBK_CODES = new Map();
for (let lead = 0xa1; lead <= 0xf7; lead++) {
  for (let trail = 0xa1; trail <= 0xfe; trail++)
    GBK_CODES.set(new TextDecoder('gbk').decode(Uint8Array.of(lead, trail)), [lead, trail]);
}

/** The 3,755 characters of GB 2312's first level. */
export const COMMON_CHARACTERS = [...GBK_CODES]
  .filter(([character, [lead]]) => lead >= 0xb0 && lead <= 0xd7 && /\p{sc=Han}/u.test(character))
  .map(([character]) => character);

export const gbk = (text) =>
  Buffer.from([...text].flatMap((character) => GBK_CODES.get(character) ?? character.charCodeAt(0)));
const crlf = (text) => text.replaceAll('\n', '\r\n');

/** The ways in which editors save one text. */
export const SAVINGS = {
  CRLF: (text) => Buffer.from(crlf(text)),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  GBK: (text) => gbk(crlf(text)),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
};
