import { hashData } from '../../base/files/hash.js';
import type { Explanation } from '../../base/model/explanation.js';
import type { ExplainingEvent } from '../../base/model/job.js';
import type { Case } from '../../base/model/problem.js';
import { mainText } from '../../engine/compile/gather.js';
import type { Subject } from './subject.js';

/**
 * The same program with the same verdicts on the same problem is explained once. A search that was cut short is not
 * kept, and a longer search is not answered by a usual one, unless that found the fix.
 */
export async function* explainOnce(
  subject: Subject,
  problemHash: string,
  signal: AbortSignal,
): AsyncGenerator<ExplainingEvent> {
  const {
    executor: { cache },
    program,
  } = subject.trial;
  const contentOf = (data: Case['input'] | undefined): unknown => (data && 'path' in data ? hashData(data) : data);
  // The problem's hash covers its own cases, but not the learner's.
  const results = subject.judged.map(({ testCase: { name, own, input, output }, run }) => [
    name,
    run.result.verdict,
    own && [input, output].map(contentOf),
  ]);
  const key = cache.key('explanation', program.hash, program.file, mainText(program.source), problemHash, results);
  const known = cache.restore<Explanation>(key);
  if (known && (known.fix || !subject.budget.isThorough)) return yield { type: 'explained', explanation: known };
  for await (const event of (await import('./explain.js')).explain(subject, signal)) {
    if (event.type === 'explained' && event.explanation.explained === 'complete') cache.store(key, event.explanation);
    yield event;
  }
}
