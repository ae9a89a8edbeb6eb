import type { Place } from './fault.js';
import type { Limits } from './problem.js';
import type { Text } from './text.js';

export type Verdict = 'AC' | 'WA' | 'TLE' | 'MLE' | 'OLE' | 'RE' | 'CE' | 'JE';
export type CaseVerdict = Exclude<Verdict, 'CE'> | 'SKIPPED';

export interface CaseResult {
  readonly name: string;
  readonly verdict: CaseVerdict;
  readonly cpuMs: number | null;
  readonly wallMs: number;
  readonly memoryKb: number | null;
  readonly message?: Text;
  readonly own?: boolean;
}

/** A few printable lines of a text of any size. */
export interface Excerpt {
  readonly firstLine: number;
  readonly lines: readonly string[];
  readonly continues: boolean;
  /** Where the first wrong token is: an index into `lines`, and a range of that line. */
  readonly mark?: { readonly row: number; readonly start: number; readonly end: number };
}

export type Range = readonly [start: number, end: number];

export interface Line {
  readonly number: number;
  readonly text: string;
  readonly marks: readonly Range[];
}

/** A line of the answer and the line of the output that goes with it. */
export interface Pair {
  readonly expected?: Line;
  readonly actual?: Line;
}

export interface Comparison {
  /** The two sides aligned, which the server adds for the page. */
  readonly pairs?: readonly Pair[];
  readonly expected: Excerpt;
  readonly actual: Excerpt;
  /** Whether every token that differs from the one in the same place is wrong. */
  readonly cellByCell: boolean;
  /** The expected output is only one of the right answers. */
  readonly oneOfMany?: boolean;
}

/** What a failing case looked like. */
export interface Evidence {
  readonly input: Excerpt;
  readonly comparison?: Comparison;
  readonly dialogue?: Excerpt;
  readonly stderr: string;
}

/** The texts of one run, each cut off at a generous length. */
export interface Transcript {
  readonly input: string;
  readonly expected?: string;
  readonly actual: string;
  readonly complete: boolean;
}

export interface Finding {
  readonly kind: string;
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

export interface Submission {
  readonly problem: string;
  readonly title: Text;
  readonly file: string;
  /** How the file was chosen. */
  readonly origin: 'named' | 'only' | 'newest' | 'example';
  readonly language: { readonly id: string; readonly name: string; readonly timeFactor: number };
  /** With the language's allowances. */
  readonly limits: Limits;
}

/** How an attempt differs from the one before it. */
export interface Change {
  readonly sameSource: boolean;
  readonly fixed: readonly string[];
  readonly broke: readonly string[];
}

export interface GroupScore {
  readonly name: string;
  readonly points: number;
  readonly score: number;
}

export interface Judgement extends Submission, Explanation {
  readonly verdict: Verdict;
  readonly score: number;
  readonly maxScore: number;
  readonly groups: readonly GroupScore[];
  /** Every case was judged and points were lost: a checker may accept an output and give it only some. */
  readonly partial: boolean;
  /** Its number in the history. */
  readonly attempt?: number;
  readonly change?: Change;
  /** Why it is not in the history, though it should be. */
  readonly unrecorded?: { readonly text: Text; readonly place?: Place };
  readonly compile: { readonly cached: boolean; readonly message: Text };
  readonly cases: readonly CaseResult[];
  readonly smallestFailure?: { readonly result: CaseResult; readonly evidence: Evidence; readonly inputBytes: number };
}

/** A run on the learner's own input. */
export interface OwnRun extends Submission, Explanation {
  /** A running contest keeps the reference's answer back. */
  readonly heldBack?: boolean;
  readonly warning?: Text;
  /** The output is then the dialogue, and the verdict the interactor's. */
  readonly interactive?: boolean;
  /** Why the problem does not allow this input. */
  readonly invalid?: Text;
  readonly verdict: Verdict;
  readonly compile: Judgement['compile'];
  readonly result?: CaseResult;
  readonly transcript?: Transcript;
  readonly comparison?: Comparison;
  readonly stderr: string;
}

/** All that a contest's rules allow to be known of a submission. */
export interface Receipt extends Submission {
  readonly rule: string;
  readonly verdict: Verdict | 'HIDDEN';
  readonly compile: Judgement['compile'];
  readonly scored?: Pick<Judgement, 'score' | 'maxScore' | 'groups'>;
}

/** Something to tell the user before the work goes on. */
export interface Warning {
  readonly type: 'warning';
  readonly text: Text;
}

export type JudgingEvent =
  | Warning
  | { readonly type: 'started'; readonly submission: Submission; readonly caseCount: number }
  | { readonly type: 'compiled' }
  | { readonly type: 'case'; readonly result: CaseResult }
  /** The last event of a contest submission, which has none of those below. */
  | { readonly type: 'received'; readonly receipt: Receipt }
  | { readonly type: 'judged'; readonly judgement: Judgement }
  /** The same judgement, now with its findings. Always the last event. */
  | { readonly type: 'finished'; readonly judgement: Judgement };

export interface StressResult extends Submission, Explanation {
  readonly verdict: Verdict;
  readonly compile: Judgement['compile'];
  readonly seed: number;
  readonly inputs: number;
  readonly seconds: number;
  /** The name under which the counterexample is kept. */
  readonly keptAs?: string;
}

export type StressEvent =
  | Warning
  | { readonly type: 'started'; readonly submission: Submission; readonly seed: number }
  | { readonly type: 'tried'; readonly inputs: number; readonly seconds: number }
  | { readonly type: 'shrinking' }
  | { readonly type: 'finished'; readonly result: StressResult };

export function failed(result: CaseResult): boolean {
  return result.verdict !== 'AC' && result.verdict !== 'SKIPPED';
}
