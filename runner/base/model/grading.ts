import type { Lesson } from './history.js';
import type { Verdict } from './judgement.js';
import type { Text } from './text.js';

export interface Mark {
  readonly verdict: Verdict | 'MISSING';
  readonly score: number;
  readonly lesson: Lesson;
}

export interface Grade extends Mark {
  readonly student: string;
  readonly problem: string;
  /** From the class's folder. */
  readonly file?: string;
  /** It was judged in an earlier run. */
  readonly resumed: boolean;
}

/** A file that was not judged. */
export interface Stray {
  readonly student: string;
  readonly file: string;
  readonly why: Text;
}

export interface Gradebook {
  readonly problems: readonly string[];
  /** The best first. */
  readonly students: readonly {
    readonly rank: number;
    readonly name: string;
    readonly total: number;
    readonly grades: readonly Grade[];
  }[];
  readonly strays: readonly Stray[];
  readonly mistakes: readonly { readonly kind: string; readonly count: number }[];
}

export type GradingEvent =
  | { readonly type: 'progress'; readonly done: number; readonly total: number }
  | { readonly type: 'graded'; readonly gradebook: Gradebook };
