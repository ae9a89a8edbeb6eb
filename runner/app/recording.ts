import { dirname, join } from 'node:path';
import { packaged } from '../base/files/installation.js';
import type { Contest } from '../base/model/contest.js';
import type { Explanation } from '../base/model/explanation.js';
import type { JobSettings } from '../base/model/job.js';
import type { Judgement } from '../base/model/judgement.js';
import type { Problem } from '../base/model/problem.js';
import type { Recording, SubmissionReport } from '../base/model/submission.js';
import { changeSince, lessonOf } from '../learning/practice/progress.js';
import { lastAttempt, recordAttempt, recordLesson } from '../learning/store/attempts.js';
import { StoreFault } from '../learning/store/store.js';
import type { Entry } from './entry.js';
import type { Workspace } from './workspace/workspace.js';

/** The shipped examples and a problem's own solutions are not the learner's work. */
export function isLearnersOwn({ root }: Workspace, problem: Problem, file: string): boolean {
  const isExample = [join(root, 'solutions', 'examples'), packaged('solutions', 'examples')].includes(dirname(file));
  return !isExample && file !== problem.reference && !problem.solutions.some((each) => each.file === file);
}

/** A history that cannot be written costs the record, never the verdict. */
function unlessFaulty(work: () => Recording): Recording {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof StoreFault)) throw error;
    return { unrecorded: { text: error.text, place: error.place } };
  }
}

export function record(
  { store }: Workspace,
  { problem, source, saved, submission }: Entry,
  job: JobSettings,
  judgement: Judgement,
  at: number,
  contest: Contest | undefined,
): Recording {
  const { verdict, score, maxScore, groups } = judgement;
  return unlessFaulty(() => {
    const previous = lastAttempt(store, problem.key);
    const attempt = {
      problem: problem.id,
      problemKey: problem.key,
      file: submission.file,
      at: new Date(at).toISOString(),
      contest: contest?.number ?? null,
      verdict,
      score,
      maxScore,
      groups,
      cases: judgement.cases.map((each) => [each.name, each.verdict] as const),
      lesson: lessonOf(judgement),
    };
    return {
      attempt: recordAttempt(store, attempt, job, saved),
      change: previous && verdict !== 'CE' ? changeSince(previous, source, judgement) : undefined,
    };
  });
}

export function recordExplanation({ store }: Workspace, report: SubmissionReport, explanation: Explanation): Recording {
  const { attempt, verdict } = report;
  return unlessFaulty(() => {
    if (attempt !== undefined && (explanation.findings.length > 0 || explanation.counterexample))
      recordLesson(store, { id: attempt, verdict }, lessonOf(report, explanation));
    return {};
  });
}
