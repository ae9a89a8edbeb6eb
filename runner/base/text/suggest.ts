import { distance } from 'fastest-levenshtein';
import type { Text } from '../model/text.js';

/** Letter case, width and separators do not count when names are matched. */
export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const word = plainName(typed).slice(0, 100);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const candidate of known) {
    const name = plainName(candidate);
    const contained = word.length >= 3 && name.length >= 3 && (name.includes(word) || word.includes(name));
    const edits = distance(word, name);
    const apart = contained || sortedLetters(word) === sortedLetters(name) ? Math.min(edits, 1 + edits / 100) : edits;
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

export function didYouMean(name: string): Text {
  return { en: `Did you mean "${name}"?`, zh: `你是想写 "${name}" 吗？` };
}

/** The likely name, or else the first of all the names. */
export function suggestion(typed: string, known: readonly string[]): Text {
  const near = nearest(typed, known);
  if (near) return didYouMean(near);
  const some = known.slice(0, 16).join(', ') + (known.length > 16 ? ', …' : '');
  return { en: `Choose from: ${some}.`, zh: `可选的有：${some}。` };
}
