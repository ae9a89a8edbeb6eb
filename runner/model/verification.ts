import type { Text } from './text.js';

export type Rule =
  'files' | 'inputs' | 'generation' | 'solutions' | 'wrong-solutions' | 'checker' | 'starter' | 'samples' | 'course';

export interface Verification {
  readonly problem: string;
  readonly faults: readonly { readonly rule: Rule; readonly message: Text }[];
  /** The rules that had nothing to check. */
  readonly unchecked: readonly Rule[];
}

export type VerifyEvent =
  | { readonly type: 'started'; readonly problem: string }
  | { readonly type: 'verified'; readonly verification: Verification };
