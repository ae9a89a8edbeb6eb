import type { BuiltInChecker } from '../model/problem.js';
import type { Bytes } from './bytes.js';
import { compareExact, compareLines, compareTokens, type Parting } from './ordered.js';
import { compareUnordered, type Imbalance } from './unordered.js';

export type Mismatch = Parting | Imbalance;

function identical(expected: Bytes, actual: Bytes): boolean {
  if (expected.size !== actual.size) return false;
  for (let position = 0; position < expected.size; ) {
    const left = expected.window(position);
    const right = actual.window(position);
    const length = Math.min(left.length, right.length);
    if (left.compare(right, 0, length, 0, length) !== 0) return false;
    position += length;
  }
  return true;
}

/** Returns nothing when the checker accepts the output. */
export function compare(checker: BuiltInChecker, expected: Bytes, actual: Bytes): Mismatch | undefined {
  if (identical(expected, actual)) return undefined;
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
      return compareUnordered(expected, actual, 'line');
    case 'unordered-blocks':
      return compareUnordered(expected, actual, 'block');
  }
}
