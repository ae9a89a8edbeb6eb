import { type CaseResult, failed, type Judgement, type Verdict } from '../model/judgement.js';
import type { CaseRun } from './judge-case.js';

export const MAX_SCORE = 100;

export type Summary = Pick<Judgement, 'verdict' | 'score' | 'maxScore' | 'cases' | 'smallestFailure'>;

export function overallVerdict(results: readonly CaseResult[]): Verdict {
  const verdict = results.find(failed)?.verdict;
  return verdict === undefined || verdict === 'SKIPPED' ? 'AC' : verdict;
}

/** Collects the runs of one submission, keeping the evidence of only the smallest failure. */
export class Tally {
  private readonly results: CaseResult[] = [];
  private smallest?: CaseRun;

  add(run: CaseRun): void {
    this.results.push(run.result);
    if (run.evidence && run.inputBytes < (this.smallest?.inputBytes ?? Infinity)) this.smallest = run;
  }

  summary(): Summary {
    const verdict = overallVerdict(this.results);
    const { smallest } = this;
    return {
      verdict,
      score: this.results.every((each) => each.own || each.verdict === 'AC') ? MAX_SCORE : 0,
      maxScore: MAX_SCORE,
      cases: this.results,
      smallestFailure: smallest?.evidence && {
        result: smallest.result,
        evidence: smallest.evidence,
        inputBytes: smallest.inputBytes,
      },
    };
  }
}
