import { type Bytes, Cursor, END, endsToken, NEWLINE } from '../../base/files/bytes.js';

/** Where the two texts part: the start of the first wrong token, or of the wrong spacing. */
export interface Parting {
  readonly kind: 'parting';
  readonly expectedAt: number;
  readonly actualAt: number;
}

const LONGEST_NUMBER = 4096;
export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;
const LONG_INTEGER = /^[+-]?\d{16,}$/;

function parting(expected: Cursor, actual: Cursor, inToken: number): Parting {
  const back = endsToken(expected.peek()) && endsToken(actual.peek()) ? 0 : inToken;
  return { kind: 'parting', expectedAt: expected.offset - back, actualAt: actual.offset - back };
}

export function compareExact(expectedBytes: Bytes, actualBytes: Bytes): Parting | undefined {
  const expected = new Cursor(expectedBytes);
  const actual = new Cursor(actualBytes);
  const inToken = expected.skipCommon(actual);
  return expected.peek() === END && actual.peek() === END ? undefined : parting(expected, actual, inToken);
}

export function compareLines(expectedBytes: Bytes, actualBytes: Bytes): Parting | undefined {
  const expected = new Cursor(expectedBytes);
  const actual = new Cursor(actualBytes);
  for (;;) {
    const inToken = expected.skipCommon(actual, 'line-ends');
    const expectedAt = expected.offset;
    const actualAt = actual.offset;
    const expectedNext = expected.skipBlanks();
    const actualNext = actual.skipBlanks();
    if (expectedNext === NEWLINE && actualNext === NEWLINE) continue;
    if (expectedNext === END || actualNext === END) {
      if (expected.skipSpace() === END && actual.skipSpace() === END) return undefined;
    }
    expected.seek(expectedAt);
    actual.seek(actualAt);
    return parting(expected, actual, inToken);
  }
}

/** Whether two tokens that differ as text count as equal. */
export type SameToken = (expected: string, actual: string) => boolean;

/** Reads one token of each side. */
export function tokensMatch(expected: Cursor, actual: Cursor, isSame: SameToken | undefined): boolean {
  const wanted = expected.token(Infinity);
  const given = actual.token(Math.max(wanted.length, LONGEST_NUMBER));
  return endsToken(actual.peek()) && (wanted === given || isSame?.(wanted, given) === true);
}

export function compareTokens(expectedBytes: Bytes, actualBytes: Bytes, isSame?: SameToken): Parting | undefined {
  const expected = new Cursor(expectedBytes);
  const actual = new Cursor(actualBytes);
  for (;;) {
    const inToken = expected.skipCommon(actual, 'spacing');
    const expectedEnds = endsToken(expected.peek());
    const actualEnds = endsToken(actual.peek());
    if ((expectedEnds && actualEnds) || (inToken === 0 && (expectedEnds || actualEnds))) {
      const expectedDone = expected.skipSpace() === END;
      const actualDone = actual.skipSpace() === END;
      if (expectedDone && actualDone) return undefined;
      if (expectedDone || actualDone) return parting(expected, actual, 0);
      continue;
    }
    const place = parting(expected, actual, inToken);
    if (!isSame) return place;
    expected.seek(place.expectedAt);
    actual.seek(place.actualAt);
    if (!tokensMatch(expected, actual, isSame)) return place;
  }
}

export function isClose(expected: string, actual: string, tolerance: number): boolean {
  if (!DECIMAL.test(expected) || !DECIMAL.test(actual)) return false;
  // A double cannot tell such integers apart, and they are never approximations.
  if (LONG_INTEGER.test(expected) && LONG_INTEGER.test(actual)) return BigInt(expected) === BigInt(actual);
  const wanted = Number(expected);
  const given = Number(actual);
  if (!Number.isFinite(wanted) || !Number.isFinite(given)) return false;
  // An error of exactly the tolerance in decimal can be slightly more in binary.
  const rounding = tolerance > 0 ? 2 * Number.EPSILON * Math.max(Math.abs(wanted), Math.abs(given)) : 0;
  return Math.abs(wanted - given) <= tolerance * Math.max(1, Math.abs(wanted)) + rounding;
}
