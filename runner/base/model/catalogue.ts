import type { Place } from './fault.js';
import type { Status } from './history.js';
import type { Excerpt } from './judgement.js';
import type { Limits, ProblemInfo } from './problem.js';
import type { Text } from './text.js';

export interface ProblemSummary {
  readonly id: string;
  readonly title: Text;
  readonly tags: readonly string[];
  readonly keywords?: readonly string[];
  readonly inContest?: boolean;
  readonly difficulty?: number;
  readonly chapter?: Text;
  readonly status: Status;
  /** It was accepted, but on the samples alone. Its status is then `attempted`. */
  readonly samplesPassed?: boolean;
  /** Set when the problem's settings cannot be read. */
  readonly fault?: { readonly text: Text; readonly place?: Place };
}

export interface Sample {
  readonly input: string;
  readonly output?: string;
}

export interface ProblemView {
  readonly id: string;
  readonly title: Text;
  readonly tags: readonly string[];
  readonly inContest: boolean;
  readonly limits: Limits;
  readonly files?: ProblemInfo['files'];
  readonly statement?: string;
  readonly samples: readonly Sample[];
}

export interface KeptCase {
  readonly name: string;
  readonly file: string;
  readonly input: Excerpt;
}

export interface Chapter {
  readonly title: Text;
  readonly problems: readonly string[];
}

/** A problem as a view may show it. In a running contest, its tags would give its method away. */
export function withheld<Shown extends Pick<ProblemSummary, 'tags' | 'inContest'>>(problem: Shown): Shown {
  return problem.inContest ? { ...problem, tags: [], keywords: [] } : problem;
}
