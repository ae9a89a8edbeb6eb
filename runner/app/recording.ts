import { dirname, join } from 'node:path';
import type { Contest } from '../model/contest.js';
import type { Judgement } from '../model/judgement.js';
import { changeSince, lessonOf } from '../practice/progress.js';
import { lastAttempt, recordAttempt, recordLesson } from '../store/attempts.js';
import { Store, StoreFault } from '../store/store.js';
import { packaged } from '../workspace/installation.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Entry } from './entry.js';

/** The shipped examples and a problem's own solutions are not the learner's work. */
export function isLearnersOwn({ root }: Workspace, { problem, submission: { file } }: Entry): boolean {
  const isExample = [join(root, 'solutions', 'examples'), packaged('solutions', 'examples')].includes(dirname(file));
  return !isExample && file !== problem.reference && !problem.solutions.some((each) => each.file === file);
}

/** A history that cannot be written costs the record, never the verdict. */
function unlessFaulty(judgement: Judgement, work: () => Judgement): Judgement {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof StoreFault)) throw error;
    return { ...judgement, unrecorded: { text: error.text, place: error.place } };
  }
}

export function record(
  workspace: Workspace,
  { source }: Entry,
  judgement: Judgement,
  at: number,
  contest: Contest | undefined,
): Judgement {
  const store = Store.of(workspace);
  const { problem, language, verdict, score, maxScore, file, groups } = judgement;
  return unlessFaulty(judgement, () => {
    const previous = lastAttempt(store, problem);
    const cases = judgement.cases.map((each) => [each.name, each.verdict] as const);
    const facts = {
      problem,
      language: language.id,
      verdict,
      score,
      maxScore,
      file,
      groups,
      source,
      cases,
      lesson: lessonOf(judgement),
    };
    const attempt = recordAttempt(store, {
      ...facts,
      at: new Date(at).toISOString(),
      contest: contest?.number ?? null,
    });
    return {
      ...judgement,
      attempt,
      change: previous && verdict !== 'CE' ? changeSince(previous, source, judgement) : undefined,
    };
  });
}

export function recordExplanation(workspace: Workspace, judgement: Judgement): Judgement {
  const { attempt, verdict, findings, counterexample } = judgement;
  return unlessFaulty(judgement, () => {
    if (attempt !== undefined && (findings.length > 0 || counterexample))
      recordLesson(Store.of(workspace), { id: attempt, verdict }, lessonOf(judgement));
    return judgement;
  });
}
