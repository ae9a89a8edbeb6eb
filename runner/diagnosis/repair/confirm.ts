import type { Case } from '../../base/model/problem.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { Trial } from '../../engine/judge/trial.js';
import { buildInstead } from './lab.js';

export type Confirmation =
  | { readonly isAccepted: true }
  /** With no case, it did not compile. */
  | { readonly isAccepted: false; readonly failed?: Case };

/** Judges an edited source as a submission is judged, up to its first failure. */
export async function confirm(
  trial: Trial,
  text: string,
  cases: readonly Case[],
  signal: AbortSignal,
): Promise<Confirmation> {
  const { program } = await buildInstead(trial, text, signal);
  if (!program) return { isAccepted: false };
  const edited = { executor: trial.executor, materials: trial.materials, program, stopsAtLimit: true };
  for await (const { testCase, run } of judgeCases(edited, cases, { all: true, noRetry: true }, signal))
    if (run.result.verdict !== 'AC') return { isAccepted: false, failed: testCase };
  return { isAccepted: true };
}
