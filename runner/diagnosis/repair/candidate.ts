import type { Slip } from '../../base/text/slips.js';
import type { Code } from '../syntax/code.js';
import type { Node } from '../syntax/node.js';
import { isListed, isStatement } from '../syntax/shapes.js';

/** New text for a stretch of the source. */
export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A change to one node, which the lab can switch on and off in a running program. */
export interface Change {
  readonly how: 'replace' | 'before' | 'after';
  readonly node: Node;
  /** Empty to take a statement out. */
  readonly text: string;
  /** The new expression may be of another type than the old. */
  readonly changesType?: boolean;
}

/** A guess at the learner's slip, and the edit that would mend it. */
export interface Candidate {
  readonly slip: Slip;
  /** How usual the slip is: about 1 for `<` in place of `<=`, and 2 or more where the code itself looks wrong. */
  readonly likelihood: number;
  /** Where the learner should look. */
  readonly places: readonly Node[];
  readonly patches: readonly Patch[];
  /** The same edit for the lab. Without any, it can only be tried by compiling it. */
  readonly changes: readonly Change[];
  /** What its message names. */
  readonly names?: readonly string[];
}

/** What the runs so far have shown, which some guesses start from. */
export interface Clues {
  readonly outputs: readonly {
    readonly input: string;
    readonly expected: string;
    readonly actual: string;
    readonly complete: boolean;
  }[];
  /** The right outputs of some cases, passed or not. */
  readonly answers: readonly string[];
}

export type Guesser = (code: Code, clues: Clues) => Iterable<Candidate>;

export const replace = (node: Node, text: string, changesType = false): Change => ({
  how: 'replace',
  node,
  text,
  changesType,
});
export const remove = (node: Node): Change => replace(node, '');
export const before = (node: Node, text: string): Change => ({ how: 'before', node, text });
export const after = (node: Node, text: string): Change => ({ how: 'after', node, text });
export const patch = ({ start, end }: Pick<Node, 'start' | 'end'>, text: string): Patch => ({ start, end, text });

const isInPython = (node: Node): boolean => node.ancestor('module') !== undefined;

function removal(node: Node): Patch {
  const isAlone = node.parent?.children.length === 1;
  if (isInPython(node) ? isAlone || !node.startsLine : !isListed(node))
    return patch(node, isInPython(node) ? 'pass' : '{}');
  const rest = /^[ \t]*\r?\n/.exec(node.source.slice(node.end))?.[0];
  if (node.startsLine && rest) return { start: node.start - node.indent.length, end: node.end + rest.length, text: '' };
  return patch(node, isInPython(node) ? 'pass' : '');
}

function patchOf({ how, node, text }: Change): Patch {
  if (how === 'replace') return text === '' && isStatement(node) ? removal(node) : patch(node, text);
  if (!isListed(node)) return patch(node, how === 'before' ? `{ ${text} ${node.text} }` : `{ ${node.text} ${text} }`);
  const gap = node.startsLine ? `\n${node.indent}` : isInPython(node) ? '; ' : ' ';
  const at = how === 'before' ? node.start : node.end;
  return { start: at, end: at, text: how === 'before' ? text + gap : gap + text };
}

export function edit(slip: Slip, likelihood: number, ...changes: readonly Change[]): Candidate {
  return { slip, likelihood, changes, places: changes.map(({ node }) => node), patches: changes.map(patchOf) };
}

/** An edit that changes a declaration, and so cannot be switched in a running program. */
export function rewrite(slip: Slip, likelihood: number, places: readonly Node[], patches: readonly Patch[]): Candidate {
  return { slip, likelihood, places, patches, changes: [] };
}

export function overlap(patches: readonly Patch[]): boolean {
  const sorted = patches.toSorted((left, right) => left.start - right.start || left.end - right.end);
  return sorted.some((each, index) => index > 0 && each.start < sorted[index - 1].end);
}

export function patched(source: string, patches: readonly Patch[]): string {
  return patches
    .toSorted((left, right) => right.start - left.start || right.end - left.end)
    .reduce((text, each) => text.slice(0, each.start) + each.text + text.slice(each.end), source);
}

/** The same slip in several places. */
export function together(likelihood: number, parts: readonly Candidate[]): Candidate {
  return {
    ...parts[0],
    likelihood,
    places: parts.flatMap(({ places }) => places),
    patches: parts.flatMap(({ patches }) => patches),
    changes: parts.every(({ changes }) => changes.length > 0) ? parts.flatMap(({ changes }) => changes) : [],
  };
}

/** A statement's text from an expression's. */
export function terminated({ isPython }: Code, text: string): string {
  return isPython ? text : `${text};`;
}
