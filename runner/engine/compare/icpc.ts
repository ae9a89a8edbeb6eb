import type { Bytes } from '../../base/files/bytes.js';
import { compareTokens, DECIMAL, type Parting, type SameToken } from './ordered.js';
import { compareSpaced } from './spaced.js';

/** The options of the ICPC package format's default output validator. */
interface Flags {
  caseSensitive?: boolean;
  spaceSensitive?: boolean;
  absolute?: number;
  relative?: number;
}

/** The flags, or the first word that is not one. */
export function readIcpcFlags(words: readonly string[]): Flags | string {
  const flags: Flags = {};
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const tolerance = /^float_(absolute_|relative_)?tolerance$/.exec(word);
    if (word === 'case_sensitive') flags.caseSensitive = true;
    else if (word === 'space_change_sensitive') flags.spaceSensitive = true;
    else if (!tolerance || !DECIMAL.test(words[++at] ?? '')) return word;
    if (tolerance && tolerance[1] !== 'relative_') flags.absolute = Number(words[at]);
    if (tolerance && tolerance[1] !== 'absolute_') flags.relative = Number(words[at]);
  }
  return flags;
}

const lowerAscii = (token: string): string => token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function sameUnder({ caseSensitive, absolute, relative }: Flags): SameToken {
  return (expected, actual) => {
    if ((absolute ?? relative) === undefined || !DECIMAL.test(expected) || !Number.isFinite(Number(expected)))
      return !caseSensitive && lowerAscii(expected) === lowerAscii(actual);
    const error = DECIMAL.test(actual) ? Math.abs(Number(expected) - Number(actual)) : Number.NaN;
    return error <= (absolute ?? -1) || (relative !== undefined && error <= relative * Math.abs(Number(expected)));
  };
}

export function compareIcpc(expected: Bytes, actual: Bytes, words: readonly string[]): Parting | undefined {
  const flags = readIcpcFlags(words);
  if (typeof flags === 'string') throw new Error(`the flag ${flags} should have been refused on loading`);
  return flags.spaceSensitive
    ? compareSpaced(expected, actual, (gap) => gap, sameUnder(flags))
    : compareTokens(expected, actual, sameUnder(flags));
}
