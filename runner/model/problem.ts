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

export interface Case {
  readonly name: string;
  readonly sample: boolean;
  readonly input: Data;
  /** Absent when the reference's output is the answer. */
  readonly output?: Data;
}

/** What `problem.yaml` says. */
export interface ProblemInfo {
  readonly title: Text;
  readonly tags: readonly string[];
  readonly limits: Limits;
  readonly checker: BuiltInChecker;
}

export interface Problem extends ProblemInfo {
  readonly id: string;
  readonly folder: string;
  readonly cases: readonly Case[];
  readonly reference?: string;
}
