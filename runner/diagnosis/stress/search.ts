import type { Counterexample } from '../../base/model/explanation.js';
import type { CaseVerdict } from '../../base/model/judgement.js';
import type { Case } from '../../base/model/problem.js';
import type { InputModel } from '../../engine/input/model.js';
import { Random } from '../../engine/input/random.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { CaseRun, Trial } from '../../engine/judge/trial.js';

export interface Failure {
  readonly input: string;
  readonly run: CaseRun;
}

export type Counts = (verdict: CaseVerdict) => boolean;

export const LEARNERS_FAULT: Counts = (verdict) => verdict !== 'AC' && verdict !== 'SKIPPED' && verdict !== 'JE';

const WARM_UP = 120;
const LARGE_EVERY = 250;

export function caseOf(input: string, throwaway: boolean): Case {
  return { name: 'stress', sample: false, input: { text: input }, throwaway };
}

/** Sizes grow from the tiniest, then stay small, as most bugs show on small inputs; a few are large. */
export function sizeAt(seed: number, index: number): number {
  if (index < WARM_UP) return Math.floor(Math.sqrt(index));
  const random = new Random(seed, -index);
  return index % LARGE_EVERY === 0 ? 2 ** random.integer(5, 20) : random.integer(1, 20);
}

/** The first of these inputs, in order, on which the program fails. */
export async function firstFailure(
  trial: Trial,
  inputs: readonly string[],
  counts: Counts,
  signal: AbortSignal,
): Promise<(Failure & { index: number }) | undefined> {
  let index = 0;
  for await (const { run } of judgeCases(
    trial,
    inputs.map((input) => caseOf(input, true)),
    { all: true, noRetry: true },
    signal,
  )) {
    if (counts(run.result.verdict)) return { input: inputs[index], run, index };
    index++;
  }
  return undefined;
}

/** Runs an input as an ordinary case: alone, within the real limits, against a fresh run of the reference. */
export function rejudge(trial: Trial, input: string, signal: AbortSignal): Promise<CaseRun> {
  return judgeCase({ ...trial, limits: undefined, transcribe: true }, caseOf(input, false), signal);
}

export function asCounterexample({ result, transcript, evidence }: CaseRun, input: string): Counterexample | undefined {
  return LEARNERS_FAULT(result.verdict) && transcript && evidence
    ? { result, evidence, transcript: { ...transcript, input } }
    : undefined;
}

/** A few dozen tiny inputs often hold a failure far smaller than any case. */
export async function tinyInputs(model: InputModel, count: number): Promise<string[]> {
  const inputs = new Set<string>();
  for (let index = 0; index < count; index++) inputs.add(await model.generate(1, index, sizeAt(1, index)));
  return [...inputs].sort((left, right) => left.length - right.length);
}
