import { explainOnce } from '../explain/cached.js';
import { Listing } from '../explain/listing.js';
import type { Judged } from '../explain/subject.js';
import type { Trial } from '../judge/judge-case.js';
import type { Explanation } from '../model/judgement.js';
import type { Text } from '../model/text.js';
import type { Entry } from './entry.js';

/** With no trial, the source did not compile. */
export async function explanationOf(
  { source, language, submission }: Entry,
  compilerSaid: Text,
  trial: Trial | undefined,
  judged: readonly Judged[],
): Promise<Explanation> {
  if (trial) return explainOnce(trial, source, compilerSaid.en, judged);
  const { explainCompileError } = await import('../explain/compile-errors.js');
  return { findings: explainCompileError(new Listing(source, language), language, submission.file, compilerSaid.en) };
}
