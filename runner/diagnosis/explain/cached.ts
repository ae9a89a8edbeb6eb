import { hashData } from '../../base/files/hash.js';
import type { Explanation } from '../../base/model/explanation.js';
import type { Case } from '../../base/model/problem.js';
import { mainText } from '../../engine/compile/gather.js';
import type { JudgedCase } from '../../engine/judge/judge-cases.js';
import type { Trial } from '../../engine/judge/trial.js';
import { patience } from './budget.js';
import { SourceLines } from './source-lines.js';
import type { Subject } from './subject.js';

export function subjectOf(trial: Trial, warnings: string, judged: readonly JudgedCase[]): Subject {
  const { source, language } = trial.program;
  const ran = judged.filter(({ run }) => run.outcome).sort((left, right) => left.run.inputBytes - right.run.inputBytes);
  return { trial, source: new SourceLines(mainText(source), language), warnings, judged: ran };
}

/** The same program with the same verdicts on the same problem is explained once. */
export function explainOnce(subject: Subject, problemHash: string, signal: AbortSignal): Promise<Explanation> {
  const { executor, program } = subject.trial;
  const contentOf = (data: Case['input'] | undefined): unknown => (data && 'path' in data ? hashData(data) : data);
  // The problem's hash covers its own cases, but not the learner's.
  const results = subject.judged.map(({ testCase: { name, own, input, output }, run }) => [
    name,
    run.result.verdict,
    own && [input, output].map(contentOf),
  ]);
  return executor.cache.remember(
    ['explanation', patience(), program.hash, program.file, problemHash, results],
    async () => (await import('./explain.js')).explain(subject, signal),
  );
}
