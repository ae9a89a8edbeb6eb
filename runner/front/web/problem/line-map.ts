import { diffArrays } from 'diff';

const MOST_EDITS = 2000;

/** Where a line of the text that was judged is now. One that has been edited gives the place where it stood. */
export function lineNow(judged: string, now: string, line: number): { line: number; isIntact: boolean } {
  const parts = diffArrays(judged.split(/\r?\n/), now.split(/\r?\n/), { maxEditLength: MOST_EDITS }) ?? [];
  let [before, after] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (!added && line <= before + count) return { line: after + (removed ? 1 : line - before), isIntact: !removed };
    if (!added) before += count;
    if (!removed) after += count;
  }
  return { line, isIntact: false };
}
