import type { Checker } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { problemText } from '../../base/text/problem.js';
import { readIcpcFlags } from '../compare/icpc.js';

/** Why this checker cannot take these arguments, if it cannot. */
export function argumentsFault(checker: Checker, interactive: boolean, words: readonly string[]): Text | undefined {
  if (interactive || checker.kind === 'program') return undefined;
  if (checker.kind !== 'icpc') return problemText.idleArguments;
  const flags = readIcpcFlags(words);
  return typeof flags === 'string' ? problemText.badFlag(flags) : undefined;
}
