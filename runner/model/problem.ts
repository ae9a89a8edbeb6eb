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

export type Checker = BuiltInChecker | { readonly kind: 'program'; readonly file: string };

export type Convention = 'testlib' | 'icpc';

export interface Group {
  readonly name: string;
  readonly points: number;
  readonly needs: readonly string[];
  readonly require?: { readonly condition: string; readonly line: number };
}

export interface DeclaredSolution {
  readonly file: string;
  readonly verdicts: readonly ('AC' | 'WA' | 'TLE' | 'MLE' | 'OLE' | 'RE' | 'CE')[];
  readonly score?: number;
  readonly hint?: Text;
}

/** An input or an answer: held in memory, or in a file of any size. */
export type Data = { readonly text: string } | { readonly path: string };

/** How a large input is made: from the input description with some ranges pinned, or by a named generator. */
export type Recipe = {
  readonly seed: number;
  readonly hash?: string;
  readonly hashLine?: number;
  readonly place: Place;
} & ({ readonly pins: string } | { readonly generator: string; readonly numbers: readonly number[] });

export type InputSource =
  { readonly description: string; readonly place: Required<Place> } | { readonly program: string };

export interface Case {
  readonly name: string;
  readonly sample: boolean;
  readonly groups?: readonly string[];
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
  readonly difficulty?: number;
  readonly checker: Checker;
  readonly interactor?: string;
  readonly convention?: Convention;
  /** The names of the files that solutions use in place of stdin and stdout. */
  readonly files?: { readonly input: string; readonly output: string };
  readonly groups: readonly Group[];
  readonly hints: readonly Text[];
  readonly solutions: readonly DeclaredSolution[];
  readonly input?: InputSource;
}

export interface Problem extends ProblemInfo {
  readonly id: string;
  readonly folder: string;
  readonly cases: readonly Case[];
  readonly reference?: string;
}
