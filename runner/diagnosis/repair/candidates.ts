import type { Code } from '../syntax/code.js';
import { operatorOf, statementOf } from '../syntax/shapes.js';
import { type Candidate, type Clues, type Guesser, overlap, together } from './candidate.js';
import { copySlips } from './guesses/copies.js';
import { formatSlips } from './guesses/formats.js';
import { guardSlips } from './guesses/guards.js';
import { nameSlips } from './guesses/names.js';
import { omissions } from './guesses/omissions.js';
import { operatorSlips } from './guesses/operators.js';
import { printingSlips } from './guesses/printing.js';
import { statementSlips } from './guesses/statements.js';
import { trapSlips } from './guesses/traps.js';
import { valueSlips } from './guesses/values.js';

const GUESSERS: readonly Guesser[] = [
  trapSlips,
  formatSlips,
  operatorSlips,
  valueSlips,
  nameSlips,
  statementSlips,
  omissions,
  guardSlips,
  copySlips,
  printingSlips,
];
const MOST_REPEATS = 8;
/** A slip is less likely to be made in several places than in one. */
const REPEATED = 0.7;

/** Guesses that make the same change to the same text, joined. */
function repeats(singles: readonly Candidate[]): Candidate[] {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of singles.filter(({ changes, likelihood }) => changes.length === 1 && likelihood >= 0.45)) {
    const [{ how, node, text }] = candidate.changes;
    const around = node.is('identifier', 'number') ? (node.parent ?? node) : node;
    const keys = [
      [around.text, node.start - around.start, text].join('\n').replaceAll(' ', ''),
      ...(node.is('number', 'character', 'string') || candidate.slip === 'function' ? [`${node.text}\n${text}`] : []),
      ...(candidate.likelihood >= 1 ? [`${candidate.slip} ${node.tokens[0]?.text}`] : []),
    ];
    // The same change to neighbours that differ in a name, such as a row's line and a column's.
    const shape = [node.text, text].map((each) => each.replace(/\b[a-z]\w*\b(?![[(])/gi, '_'));
    if (!node.is('identifier', 'number', 'character', 'string'))
      keys.push(`${shape} ${statementOf(node)?.parent?.start}`);
    if (how === 'replace' && text !== '')
      for (const key of keys) groups.set(key, [...(groups.get(key) ?? []), candidate]);
  }
  return [...groups.values()]
    .filter((parts) => parts.length > 1 && parts.length <= MOST_REPEATS)
    .map((parts) => together(REPEATED * Math.min(1.5, parts[0].likelihood), parts));
}

/** `a[i].x != a[i].x` can pass, but nobody meant it. */
function comparesWithItself({ changes }: Candidate): boolean {
  return changes.some(({ how, node, text }) => {
    const sides =
      how === 'replace'
        ? node.ancestor('binary')?.children.map((side) => (side.holds(node) ? side.with([node, text]) : side.text))
        : undefined;
    return sides !== undefined && sides[0] === sides[1] && !/^[*+]/.test(operatorOf(node.ancestor('binary')));
  });
}

export function distinct(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return candidates
    .filter(
      ({ places, patches }) =>
        patches.length > 0 &&
        !overlap(patches) &&
        patches.some(({ start, end, text }) => places[0].source.slice(start, end) !== text),
    )
    .sort((left, right) => right.likelihood - left.likelihood)
    .filter(({ patches }) => seen.size < seen.add(JSON.stringify(patches)).size);
}

/** Every guess, the likeliest first. */
export function candidatesFor(code: Code, clues: Clues): Candidate[] {
  const singles: Candidate[] = [];
  for (const guess of GUESSERS) {
    try {
      for (const candidate of guess(code, clues)) singles.push(candidate);
    } catch (error) {
      // A tree that the parser had to mend can lack a part. The guesses made so far are still good.
      if (!(error instanceof TypeError && code.root.isBroken)) throw error;
    }
  }
  const all = distinct(singles.filter((each) => !comparesWithItself(each)));
  return distinct([...all, ...repeats(all)]);
}
