import type { ProblemSummary } from '../model/catalogue.js';
import { plainName } from './suggest.js';
import { namesOfTag } from './tags.js';

/** How well a problem answers a search, in either language. Zero is not at all, and its title counts most. */
export function relevance(
  { id, title, chapter, tags, keywords = [], inContest }: ProblemSummary,
  typed: string,
): number {
  const titles = [id, title.en, title.zh].map(plainName);
  const topics = [
    ...keywords,
    ...tags.flatMap(namesOfTag),
    ...(chapter && !inContest ? [chapter.en, chapter.zh] : []),
  ].map(plainName);
  const [whole, words] = [plainName(typed), typed.split(/\s+/).map(plainName)];
  const holdsAll = (names: readonly string[]): boolean =>
    words.every((word) => names.some((name) => name.includes(word)));
  return (
    [
      holdsAll([...titles, ...topics]),
      holdsAll([...titles, ...keywords.map(plainName)]),
      titles.some((name) => name.startsWith(whole)),
      titles.includes(whole),
    ].lastIndexOf(true) + 1
  );
}
