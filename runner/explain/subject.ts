import { slice } from '../compare/bytes.js';
import { withBytes } from '../document/read.js';
import type { CaseRun, Trial } from '../judge/judge-case.js';
import type { Case } from '../model/problem.js';
import { LEARNERS_FAULT } from '../stress/search.js';
import type { Listing } from './listing.js';

export interface Judged {
  readonly testCase: Case;
  readonly run: CaseRun;
}

/** A judged program that is to be explained. */
export interface Subject {
  readonly trial: Trial;
  readonly listing: Listing;
  /** What the compiler said: its warnings back up some findings. */
  readonly warnings: string;
  /** The cases that ran, the smallest input first. */
  readonly judged: readonly Judged[];
}

export function failures({ judged }: Subject): Judged[] {
  return judged.filter(({ run }) => LEARNERS_FAULT(run.result.verdict));
}

export function passes({ judged }: Subject): Judged[] {
  return judged.filter(({ run }) => run.result.verdict === 'AC');
}

export function inputOf({ materials, workshop }: Trial, testCase: Case, mostBytes = Infinity): Promise<string> {
  return materials.withInput(workshop, testCase, (input) =>
    withBytes(input, (bytes) => slice(bytes, 0, mostBytes).toString()),
  );
}
