import { within } from '../compile/workshop.js';
import { judgeCases } from '../judge/judge-cases.js';
import type { CaseResult, Finding } from '../model/judgement.js';
import { sentences } from '../model/text.js';

import { outputText } from '../text/output.js';
import { budget } from './budget.js';
import { failures, type Judged, passes, type Subject } from './subject.js';

/** Two wrong answers are the same if they go wrong at the same place with the same token. */
function isSame(left: CaseResult, right: CaseResult): boolean {
  return left.verdict === right.verdict && (left.verdict !== 'WA' || left.message?.en === right.message?.en);
}

async function failsAlike(subject: Subject, file: string, compared: readonly Judged[]): Promise<boolean> {
  const { workshop, materials } = subject.trial;
  const program = await materials.programs.build(file, workshop);
  let index = 0;
  for await (const { result } of judgeCases(
    { workshop, materials, program },
    compared.map((each) => each.testCase),
    { all: true, hasty: true },
  )) {
    if (!isSame(result, compared[index++].run.result)) return false;
  }
  return true;
}

/** The hint of a declared wrong solution that gives the learner's result on every case. */
export async function findKnownMistake(subject: Subject): Promise<Finding | undefined> {
  const { trial, listing } = subject;
  const failing = failures(subject).filter(({ testCase }) => !testCase.own);
  // One time-out is enough to compare, as each costs the whole limit.
  const [slow] = failing.filter(({ run }) => run.outcome?.stoppedAt);
  const compared = [
    ...failing.filter(({ run }) => !run.outcome?.stoppedAt),
    ...passes(subject).filter(({ testCase }) => !testCase.own),
    ...(slow ? [slow] : []),
  ];
  // On a handful of cases, or with only crashes to go by, many different mistakes look alike.
  const isTelling =
    failing.some(({ run }) => run.result.verdict === 'WA') ||
    passes(subject).length > 0 ||
    trial.materials.problem.interactor !== undefined;
  if (!isTelling || subject.judged.length < Math.min(trial.materials.problem.cases.length, 2)) return undefined;
  const suspects = trial.materials.problem.solutions.filter(
    ({ hint, verdicts }) => hint && failing.some(({ run }) => verdicts.some((each) => each === run.result.verdict)),
  );
  return within(trial.workshop, budget('knownMistakes') + (slow?.run.result.wallMs ?? 0), async (workshop) => {
    for (const { file, hint } of suspects) {
      if (hint && (await failsAlike({ ...subject, trial: { ...trial, workshop } }, file, compared)))
        return listing.finding('known-mistake', sentences(outputText.knownMistake, hint));
    }
    return undefined;
  });
}
