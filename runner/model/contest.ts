import type { Lesson } from './history.js';
import type { Verdict } from './judgement.js';
import type { Text } from './text.js';

export const RULES = ['icpc', 'ioi', 'strict-ioi', 'oi'] as const;
export type ContestRule = (typeof RULES)[number];

export interface ContestSet {
  readonly id: string;
  readonly title: Text;
  readonly rule: ContestRule;
  readonly durationMs: number;
  readonly problems: readonly string[];
}

export interface Contest {
  readonly number: number;
  readonly set: ContestSet;
  readonly startedAt: number;
  /** When time is up, or when it was finished early. */
  readonly endsAt: number;
  /** Its closing report has been given. */
  readonly closed: boolean;
}

export interface ProblemStanding {
  readonly problem: string;
  readonly attempts: number;
  /** Under ICPC rules, 1 if solved. Null while the rules hide it. */
  readonly score: number | null;
  readonly solvedAtMinute?: number;
}

export interface Standing {
  readonly contest: number;
  readonly startedAt: number;
  readonly rank: number;
  readonly score: number | null;
  readonly penalty: number;
  readonly problems: readonly ProblemStanding[];
}

export interface Scoreboard {
  readonly contest: Contest;
  readonly leftMs: number;
  /** This attempt at the set, and earlier ones as they stood at the same moment. */
  readonly standings: readonly Standing[];
}

export interface ContestReport extends Scoreboard {
  readonly timeline: readonly {
    readonly id: number;
    readonly elapsedMs: number;
    readonly problem: string;
    readonly verdict: Verdict;
    readonly score: number;
  }[];
  readonly lessons: readonly {
    readonly id: number;
    readonly problem: string;
    readonly verdict: Verdict;
    readonly lesson: Lesson;
  }[];
  readonly upsolve: readonly string[];
}
