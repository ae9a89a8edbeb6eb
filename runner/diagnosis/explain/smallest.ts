import { KB, MB } from '../../base/model/units.js';
import type { InputModel } from '../../engine/input/model.js';
import type { Minimised } from '../stress/minimise.js';
import { minimise } from '../stress/minimise.js';
import { share } from './budget.js';
import type { Subject } from './subject.js';
import { failures, inputOf, isIdle } from './subject.js';

const LARGEST_TO_SHRINK = 8 * MB;
export const LARGEST_TO_SHOW = 64 * KB;

export async function shrinkSmallest(
  subject: Subject,
  model: InputModel,
  signal: AbortSignal,
): Promise<Minimised | undefined> {
  const { trial } = subject;
  const [start] = failures(subject);
  if (
    !start ||
    isIdle(start.run) ||
    start.run.inputBytes > LARGEST_TO_SHRINK ||
    !(trial.materials.reference || trial.materials.problem.interactor)
  )
    return undefined;
  const input = await inputOf(trial, start.testCase, signal);
  const largest = subject.budget.isThorough ? LARGEST_TO_SHRINK : 2 * LARGEST_TO_SHOW;
  if ((input.length <= largest || start.testCase.own) && (await model.validate(input))) return undefined;
  // A run that was stopped has shown all there is to see, and would take the whole time limit to repeat.
  const known = start.run.outcome?.stoppedAt
    ? { ...start.run, transcript: { input, actual: '', complete: false } }
    : start.run;
  const found = await minimise(
    trial,
    model,
    { input, run: known },
    share(subject.budget, 'shrinking'),
    signal,
    largest,
  );
  if (!found || found.run !== known || !start.run.outcome?.stoppedAt || input.length > LARGEST_TO_SHOW) return found;
  const expected = await trial.materials.withCase(trial.executor, start.testCase, signal, async ({ answer }) =>
    answer && 'text' in answer ? answer.text : undefined,
  );
  return {
    ...found,
    counterexample: { ...found.counterexample, transcript: { ...found.counterexample.transcript, expected } },
  };
}
