import type { Warning } from './judgement.js';
import type { Text } from './text.js';

export type Rule =
  'files' | 'inputs' | 'generation' | 'solutions' | 'wrong-solutions' | 'checker' | 'starter' | 'samples' | 'course';

export interface Verification {
  readonly problem: string;
  readonly faults: readonly { readonly rule: Rule; readonly message: Text }[];
  /** The rules that had nothing to check. */
  readonly unchecked: readonly Rule[];
  /** Warnings, and what could not be checked on this machine. */
  readonly notes: readonly Text[];
}

export type VerifyEvent =
  | { readonly type: 'started'; readonly problem: string }
  | Warning
  | { readonly type: 'verified'; readonly verification: Verification };
