import type { CaseResult, Evidence, Transcript } from './judgement.js';
import type { Text } from './text.js';

export type FindingKind =
  | 'out-of-bounds'
  | 'overflow'
  | 'division-by-zero'
  | 'null-pointer'
  | 'stack-overflow'
  | 'missing-return'
  | 'uninitialised'
  | 'exception'
  | 'endless-loop'
  | 'too-slow'
  | 'idle'
  | 'extra-output'
  | 'wrong-order'
  | 'transposed'
  | 'format'
  | 'cut-short'
  | 'off-by-one'
  | 'case-pattern'
  | 'known-mistake'
  | 'source-typo'
  | 'compile-error'
  | 'freopen';

export interface Finding {
  readonly kind: FindingKind;
  readonly message: Text;
  /** In the learner's file. */
  readonly line?: number;
  readonly sourceLine?: string;
}

/** A valid input on which the program has been seen to fail. */
export interface Counterexample {
  readonly result: CaseResult;
  readonly transcript: Transcript;
  readonly evidence: Evidence;
}

export interface Explanation {
  /** At most three, the most useful first. */
  readonly findings: readonly Finding[];
  readonly counterexample?: Counterexample;
  /** What could not be looked into on this machine. */
  readonly note?: Text;
}
