import type { Explanation } from './explanation.js';
import type { Place } from './fault.js';
import type { Found, Hunt, InputRun, JudgingProgress, StressProgress } from './job.js';
import type { Compilation, Judgement, Verdict, Warning } from './judgement.js';
import type { Limits } from './problem.js';
import type { Text } from './text.js';
import type { Tracing } from './trace.js';

// What the terminal and the page are told: a job's results, with whose file it was and what became of it.

/** Which file is judged on which problem, and under which limits. */
export interface SubmissionInfo {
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

/** What the history made of a judgement. */
export interface Recording {
  /** Its number in the history. */
  readonly attempt?: number;
  readonly change?: Change;
  /** Why it is not in the history, though it should be. */
  readonly unrecorded?: { readonly text: Text; readonly place?: Place };
}

export interface SubmissionReport extends SubmissionInfo, Judgement, Explanation, Recording {
  /** The problem's real cases are on another site. */
  readonly samplesOnly?: boolean;
  /** What the verdict does not show, and what to do about it. */
  readonly advice?: Text;
}

/** All that a contest's rules allow to be known of a submission. */
export interface Receipt extends SubmissionInfo {
  readonly rule: string;
  readonly verdict: Verdict | 'HIDDEN';
  readonly compile: Compilation;
  readonly scored?: Pick<Judgement, 'score' | 'maxScore' | 'groups'>;
}

export type JudgingEvent =
  | Warning
  | JudgingProgress
  | Found
  | {
      readonly type: 'started';
      readonly submission: SubmissionInfo;
      readonly caseCount: number;
      /** Absent for an uploaded file. */
      readonly source?: string;
      /** The running contest that has this problem. */
      readonly contest?: number;
    }
  /** The last event of a contest submission, which has none of those below. */
  | { readonly type: 'received'; readonly receipt: Receipt }
  | { readonly type: 'judged'; readonly judgement: SubmissionReport }
  /** The same judgement, now with its findings. Always the last event. */
  | { readonly type: 'finished'; readonly judgement: SubmissionReport; readonly hasFix: boolean };

/** A run on the learner's own input. */
export interface OwnRun extends SubmissionInfo, InputRun, Explanation {
  /** A running contest keeps the reference's answer back. */
  readonly heldBack?: boolean;
  readonly warning?: Text;
}

export interface TracedRun extends SubmissionInfo, Tracing, Explanation {}

export interface StressResult extends SubmissionInfo, Hunt, Explanation {
  readonly seed: number;
  /** The name under which the counterexample is kept. */
  readonly keptAs?: string;
  /** The file that holds a counterexample which has no answer, and so cannot be a case. */
  readonly savedAs?: string;
  /** What else the learner should know, or could try. */
  readonly advice: readonly Text[];
}

export type StressEvent =
  | Warning
  | StressProgress
  | { readonly type: 'started'; readonly submission: SubmissionInfo; readonly seed: number }
  | { readonly type: 'finished'; readonly result: StressResult };

/** Whether anything looked at the output. If not, AC means only that the program ran to its end. */
export function wasChecked({ transcript, interactive, byChecker }: OwnRun): boolean {
  return transcript?.expected !== undefined || interactive === true || byChecker === true;
}
