import { type Ceiling, type Expression, namesIn, type Range } from './expression.js';
import type { Item } from './item.js';

/** A bound on the sum of `amount` over the rounds of a repeat. */
export interface Total extends Ceiling {
  readonly source: string;
  /** The sum must come to `most` exactly. */
  readonly isExact?: boolean;
  /** Written as `require sum(n) <= …`. Generated cases have always ignored that, and must stay as they are. */
  readonly isImplied: boolean;
}

export interface Repeat {
  readonly kind: 'repeat';
  readonly count: Range;
  /** The count is not in the input: the rounds go on until it ends, or until the terminator. */
  readonly untilEnd: boolean;
  readonly terminator?: readonly string[];
  readonly index?: { readonly name: string; readonly first: Expression };
  /** No two rounds are the same. */
  readonly distinct: boolean;
  readonly onOneLine: boolean;
  readonly totals: readonly Total[];
  readonly body: readonly Statement[];
}

export interface Alternative {
  readonly kind: 'alternative';
  /** The word or number that it starts with. */
  readonly label: string;
  readonly body: readonly Statement[];
}

export interface Choice {
  readonly kind: 'choice';
  readonly alternatives: readonly Alternative[];
}

export type Statement =
  | { readonly kind: 'line'; readonly items: readonly Item[] }
  | { readonly kind: 'require'; readonly condition: Expression; readonly source: string }
  | Repeat
  | Choice;

export type Description = readonly Statement[];

/** Statements that are gone through some number of times. For an alternative that is once, or never. */
export type Nest = Repeat | Alternative;

export function nestsOf(statement: Statement): readonly Nest[] {
  return statement.kind === 'repeat' ? [statement] : statement.kind === 'choice' ? statement.alternatives : [];
}

/** The values of these statements themselves, without those of their nests. */
export function ownItems(statements: readonly Statement[]): Item[] {
  return statements.flatMap((each) => (each.kind === 'line' ? each.items : []));
}

/** These statements, and the body of every nest within them. */
export function blocksOf(statements: readonly Statement[]): (readonly Statement[])[] {
  return [statements, ...statements.flatMap(nestsOf).flatMap(({ body }) => blocksOf(body))];
}

export function itemsOf(statements: readonly Statement[]): Item[] {
  return statements.flatMap((each) => [...ownItems([each]), ...nestsOf(each).flatMap(({ body }) => itemsOf(body))]);
}

/** The integers that say how much data there is. */
export function dimensionsOf(statements: readonly Statement[]): Set<string> {
  const counts = blocksOf(statements)
    .flat()
    .flatMap((each) => (each.kind === 'repeat' ? [each.count.high] : []));
  const sizes = itemsOf(statements).flatMap((item) => [
    item.rows,
    item.columns.high,
    ...(item.kind === 'graph' ? [item.cells.high] : []),
  ]);
  return new Set([...counts, ...sizes].flatMap(namesIn));
}

/** The integer that says how often a repeat goes round, where one does. */
export function counterOf({ count: { high } }: Repeat): string | undefined {
  return high.kind === 'name' && high.indices.length === 0 ? high.name : undefined;
}

/**
 * The repeat whose rounds may be separate tests: one that fills the input, after a first line that counts it. Whether
 * they are separate only the answers can tell.
 */
export function testsOf(description: Description): Repeat | undefined {
  const [first, ...rest] = description.filter(({ kind }) => kind !== 'require');
  if (first?.kind === 'repeat') return first.untilEnd && rest.length === 0 ? first : undefined;
  const [repeat] = rest;
  if (rest.length !== 1 || repeat.kind !== 'repeat' || repeat.onOneLine || first.kind !== 'line') return undefined;
  const isQueries = repeat.body.some(({ kind }) => kind === 'choice');
  const isCounted = first.items.some(({ name }) => name === counterOf(repeat));
  return isCounted && !isQueries && first.items.every(({ kind }) => kind === 'single') ? repeat : undefined;
}
