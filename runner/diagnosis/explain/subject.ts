import { slice } from '../../base/files/bytes.js';
import { withBytes } from '../../base/files/read.js';
import type { Case } from '../../base/model/problem.js';
import type { JudgedCase } from '../../engine/judge/judge-cases.js';
import type { Trial } from '../../engine/judge/trial.js';
import { LEARNERS_FAULT } from '../stress/search.js';
import type { SourceLines } from './source-lines.js';

/** A judged program that is to be explained. */
export interface Subject {
  readonly trial: Trial;
  readonly source: SourceLines;
  /** What the compiler said: its warnings back up some findings. */
  readonly warnings: string;
  /** The cases that ran, the smallest input first. */
  readonly judged: readonly JudgedCase[];
}

export function failures({ judged }: Subject): JudgedCase[] {
  return judged.filter(({ run }) => LEARNERS_FAULT(run.result.verdict));
}

export function passes({ judged }: Subject): JudgedCase[] {
  return judged.filter(({ run }) => run.result.verdict === 'AC');
}

export function inputOf(
  { materials }: Trial,
  testCase: Case,
  signal: AbortSignal,
  mostBytes = Infinity,
): Promise<string> {
  return materials.withInput(testCase, signal, (input) =>
    withBytes(input, (bytes) => slice(bytes, 0, mostBytes).toString()),
  );
}
