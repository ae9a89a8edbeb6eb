import type { Place } from './fault.js';
import type { Text } from './text.js';

export interface Limits {
  readonly timeMs: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
}

export const BUILT_IN_CHECKERS = ['lines', 'tokens', 'exact', 'float', 'unordered-lines', 'unordered-blocks'] as const;

export interface BuiltInChecker {
  readonly kind: (typeof BUILT_IN_CHECKERS)[number];
  readonly tolerance: number;
}

/** An input or an answer: held in memory, or in a file of any size. */
export type Data = { readonly text: string } | { readonly path: string };

/** How a large input is made: from the input description with some ranges pinned, or by a named generator. */
export type Recipe = { readonly seed: number; readonly hash?: string; readonly place: Place } & (
  | { readonly pins: string }
  | { readonly generator: string; readonly numbers: readonly number[] }
);

export type InputSource =
  { readonly description: string; readonly place: Required<Place> } | { readonly program: string };

export interface Case {
  readonly name: string;
  readonly sample: boolean;
  readonly input: Data | Recipe;
  /** Absent when the reference's output is the answer. */
  readonly output?: Data;
  /** The learner's own: it counts for the verdict but not the score. */
  readonly own?: boolean;
  /** One of many inputs that are tried once, so its answer is not worth caching. */
  readonly throwaway?: boolean;
}

/** What `problem.yaml` says. */
export interface ProblemInfo {
  readonly title: Text;
  readonly tags: readonly string[];
  readonly limits: Limits;
  readonly checker: BuiltInChecker;
  readonly input?: InputSource;
}

export interface Problem extends ProblemInfo {
  readonly id: string;
  readonly folder: string;
  readonly cases: readonly Case[];
  readonly reference?: string;
}
