import { type Bytes, Cursor, END, endsToken, slice } from '../../base/files/bytes.js';
import { compareExact, type Parting, type SameToken, tokensMatch } from './ordered.js';

/** What counts of the white space before the first token, between two, or after the last. */
type Spacing = (gap: string, where: 'start' | 'between' | 'end') => string;

const lineBreaks = (gap: string): string => gap.replace(/[^\n]+/g, '');

export const SPACINGS = {
  'line-tokens': (gap, where) => (where === 'end' ? '' : lineBreaks(gap)),
  'trimmed-lines': (gap, where) => (where === 'between' ? lineBreaks(gap) || gap : ''),
  'nonblank-lines': (gap, where) => (where === 'between' && /[\r\n]/.test(gap) ? '\n' : ''),
  'exact-lines': (gap, where) => {
    const lines = gap.replaceAll('\r\n', '\n');
    return where === 'end' && lines.endsWith('\n') ? lines.slice(0, -1) : lines;
  },
} satisfies Record<string, Spacing>;

function gapAt(bytes: Bytes, cursor: Cursor, spacing: Spacing): string {
  const start = cursor.offset;
  const where = cursor.skipSpace() === END ? 'end' : start === 0 ? 'start' : 'between';
  const end = cursor.offset;
  const gap = slice(bytes, start, end).toString('latin1');
  // Slicing may have moved the window that the cursor reads from.
  cursor.load(end);
  return spacing(gap, where);
}

/** Token by token, where the space between tokens counts too. */
export function compareSpaced(
  expectedBytes: Bytes,
  actualBytes: Bytes,
  spacing: Spacing,
  isSame?: SameToken,
): Parting | undefined {
  if (!compareExact(expectedBytes, actualBytes)) return undefined;
  const [expected, actual] = [new Cursor(expectedBytes), new Cursor(actualBytes)];
  const here = (): Parting => ({ kind: 'parting', expectedAt: expected.offset, actualAt: actual.offset });
  for (;;) {
    const beforeGap = here();
    const sameGap = gapAt(expectedBytes, expected, spacing) === gapAt(actualBytes, actual, spacing);
    const [expectedEnds, actualEnds] = [endsToken(expected.peek()), endsToken(actual.peek())];
    if (!sameGap || expectedEnds !== actualEnds) return beforeGap;
    if (expectedEnds) return undefined;
    const beforeToken = here();
    if (!tokensMatch(expected, actual, isSame)) return beforeToken;
  }
}
