import type { BuiltInChecker } from '../model/problem.js';
import type { Bytes } from './bytes.js';
import { compareExact, compareLines, compareTokens, type Parting } from './ordered.js';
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
      return compareTokens(expected, actual, checker.tolerance);
    case 'unordered-lines':
      return compareExact(expected, actual) && compareUnordered(expected, actual, 'line');
    case 'unordered-blocks':
      return compareExact(expected, actual) && compareUnordered(expected, actual, 'block');
  }
}
