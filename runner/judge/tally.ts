import { type CaseResult, failed, type GroupScore, type Judgement, type Verdict } from '../model/judgement.js';
import type { Case, Problem } from '../model/problem.js';
import type { CaseRun } from './judge-case.js';

export type Summary = Pick<Judgement, 'verdict' | 'score' | 'maxScore' | 'groups' | 'cases' | 'smallestFailure'>;

const UNGROUPED_SCORE = 100;

export function overallVerdict(results: readonly CaseResult[]): Verdict {
  const verdict = results.find(failed)?.verdict;
  return verdict === undefined || verdict === 'SKIPPED' ? 'AC' : verdict;
}

/** Collects the runs of one submission, keeping the evidence of only the smallest failure. */
export class Tally {
  private readonly results: CaseResult[] = [];
  private readonly passed = new Set<Case>();
  private readonly lostGroups = new Set<string>();
  private smallest?: CaseRun;

  constructor(private readonly problem: Problem) {}

  add(testCase: Case, run: CaseRun): void {
    this.results.push(run.result);
    if (run.evidence && run.inputBytes < (this.smallest?.inputBytes ?? Infinity)) this.smallest = run;
    if (run.result.verdict === 'AC') return void this.passed.add(testCase);
    for (const name of testCase.groups ?? []) this.lostGroups.add(name);
    for (const { name, needs } of this.problem.groups)
      if (needs.some((each) => this.lostGroups.has(each))) this.lostGroups.add(name);
  }

  /** Whether running this case can still change the score. */
  readonly isScoring = (testCase: Case): boolean =>
    testCase.groups?.some((name) => !this.lostGroups.has(name)) ?? false;

  /** A group, like a problem without groups, scores only if every one of its cases was run and passed. */
  summary(verdict: Verdict = overallVerdict(this.results)): Summary {
    const { problem, smallest } = this;
    const groups: GroupScore[] = [];
    const won = new Set<string>();
    for (const { name, points, needs } of problem.groups) {
      const passes = problem.cases.every((each) => !each.groups?.includes(name) || this.passed.has(each));
      if (passes && needs.every((each) => won.has(each))) won.add(name);
      groups.push({ name, points, score: won.has(name) ? points : 0 });
    }
    const total = (part: (group: GroupScore) => number): number =>
      Number(groups.reduce((sum, group) => sum + part(group), 0).toFixed(6));
    const allPassed = verdict !== 'CE' && this.results.every((each) => each.own || each.verdict === 'AC');
    return {
      verdict,
      score: groups.length > 0 ? total((group) => group.score) : allPassed ? UNGROUPED_SCORE : 0,
      maxScore: groups.length > 0 ? total((group) => group.points) : UNGROUPED_SCORE,
      groups,
      cases: this.results,
      smallestFailure: smallest?.evidence && {
        result: smallest.result,
        evidence: smallest.evidence,
        inputBytes: smallest.inputBytes,
      },
    };
  }
}
