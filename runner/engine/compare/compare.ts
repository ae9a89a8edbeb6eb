import type { Bytes } from '../../base/files/bytes.js';
import type { BuiltInChecker } from '../../base/model/problem.js';
import { compareIcpc } from './icpc.js';
import { compareExact, compareLines, compareTokens, isClose, type Parting } from './ordered.js';
import { compareSpaced, SPACINGS } from './spaced.js';
import { compareUnordered, type Imbalance } from './unordered.js';

export type Mismatch = Parting | Imbalance;

/** Returns nothing when the checker accepts the output. */
export function compare(checker: BuiltInChecker, expected: Bytes, actual: Bytes): Mismatch | undefined {
  switch (checker.kind) {
    case 'exact':
      return compareExact(expected, actual);
    case 'lines':
      return compareLines(expected, actual);
    case 'tokens':
      return compareTokens(expected, actual);
    case 'float':
      return compareTokens(expected, actual, (wanted, given) => isClose(wanted, given, checker.tolerance));
    case 'icpc':
      return compareIcpc(expected, actual, checker.flags ?? []);
    case 'line-tokens':
    case 'trimmed-lines':
    case 'exact-lines':
    case 'nonblank-lines':
      return compareSpaced(expected, actual, SPACINGS[checker.kind]);
    case 'unordered-lines':
      return compareExact(expected, actual) && compareUnordered(expected, actual, 'line');
    case 'unordered-blocks':
      return compareExact(expected, actual) && compareUnordered(expected, actual, 'block');
  }
}
