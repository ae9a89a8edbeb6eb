import { type CaseResult, failed, type GroupScore, type Judgement, type Verdict } from '../../base/model/judgement.js';
import type { Case, Problem } from '../../base/model/problem.js';
import { forfeits, groupScore, type Mark } from './group-score.js';
import type { JudgedCase } from './judge-cases.js';
import type { CaseRun } from './trial.js';

export type Summary = Omit<Judgement, 'compile'>;

const UNGROUPED_SCORE = 100;

export function overallVerdict(results: readonly CaseResult[]): Verdict {
  const verdict = results.find(failed)?.verdict;
  return verdict === undefined || verdict === 'SKIPPED' ? 'AC' : verdict;
}

/** Collects the runs of one submission, keeping the evidence of only the smallest failure. */
export class Tally {
  private readonly results: CaseResult[] = [];
  private readonly marks = new Map<Case, Mark>();
  private readonly failedGroups = new Set<string>();
  private readonly lostGroups = new Set<string>();
  private smallest?: CaseRun;

  constructor(private readonly problem: Problem) {}

  add({ testCase, run }: JudgedCase): void {
    this.results.push(run.result);
    if (run.evidence && run.inputBytes < (this.smallest?.inputBytes ?? Infinity)) this.smallest = run;
    const passed = run.result.verdict === 'AC';
    this.marks.set(testCase, { testCase, passed, credit: run.credit });
    if (passed) return;
    for (const group of this.problem.groups) {
      const isOwn = testCase.groups?.includes(group.name);
      const isBlocked = group.needs.some((each) => this.failedGroups.has(each));
      if (isOwn || isBlocked) this.failedGroups.add(group.name);
      if (isBlocked || (isOwn && forfeits(group, run.credit))) this.lostGroups.add(group.name);
    }
  }

  /** Whether running this case can still change the score. */
  readonly isScoring = (testCase: Case): boolean =>
    testCase.groups?.some((name) => !this.lostGroups.has(name)) ?? false;

  /** A problem without groups scores only if every case that was run passed. */
  summary(verdict: Verdict = overallVerdict(this.results)): Summary {
    const { problem, smallest } = this;
    const groups: GroupScore[] = [];
    const won = new Set<string>();
    for (const group of problem.groups) {
      const { name, points, needs } = group;
      const marks = problem.cases
        .filter((each) => each.groups?.includes(name))
        .map((testCase) => this.marks.get(testCase) ?? { testCase, passed: false });
      const isOpen = needs.every((each) => won.has(each));
      if (isOpen && marks.every(({ passed }) => passed)) won.add(name);
      groups.push({ name, points, score: isOpen ? groupScore(group, marks) : 0 });
    }
    const total = (part: (group: GroupScore) => number): number =>
      Number(groups.reduce((sum, group) => sum + part(group), 0).toFixed(6));
    const allPassed = verdict !== 'CE' && this.results.every((each) => each.own || each.verdict === 'AC');
    return {
      verdict,
      score: groups.length > 0 ? total((group) => group.score) : allPassed ? UNGROUPED_SCORE : 0,
      maxScore: groups.length > 0 ? total((group) => group.points) : UNGROUPED_SCORE,
      partial:
        problem.cases.every((each) => this.marks.has(each)) && groups.some(({ score, points }) => score < points),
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
