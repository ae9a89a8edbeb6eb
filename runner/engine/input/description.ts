import { Fault, type Place } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import {
  applied,
  constant,
  type Expression,
  namesIn,
  parseExpression,
  parseRange,
  type Range,
  type Ranks,
} from './expression.js';
import { Words } from './words.js';

export const GRAPH_TRAITS = ['directed', 'acyclic', 'connected', 'multi'] as const;
const ARRAY_TRAITS = ['sorted', 'distinct'] as const;
export type Trait = (typeof GRAPH_TRAITS)[number] | (typeof ARRAY_TRAITS)[number];

/** One named value. Whatever its kind it is a table, of `rows` by `columns` cells that lie in `cells`. */
export interface Item {
  readonly name: string;
  readonly kind: 'integer' | 'array' | 'grid' | 'graph';
  readonly rows: Expression;
  /** Only a string's length can be a real range. */
  readonly columns: Range;
  /** In a graph, the nodes. */
  readonly cells: Range;
  readonly traits: readonly Trait[];
  /** Set when the cells are characters. */
  readonly alphabet?: readonly string[];
  /** How many characters at the alphabet's end occur exactly once. */
  readonly singles: number;
  readonly weights?: Range;
}

export interface Repeat {
  readonly kind: 'repeat';
  readonly count: Range;
  /** The count is not in the input: the blocks go on until it ends. */
  readonly untilEnd: boolean;
  readonly body: readonly Statement[];
}

export type Statement =
  | { readonly kind: 'line'; readonly items: readonly Item[] }
  | { readonly kind: 'require'; readonly condition: Expression; readonly source: string }
  | Repeat;

export type Description = readonly Statement[];

const ONE = constant(1n);
const DEEPEST_REPEAT = 8;
const exactly = (value: Expression): Range => ({ low: value, high: value });
export const RANKS = { integer: 0, array: 1, grid: 2, graph: 2 };

/** `"a-z"` stands for the letters; a `-` at either end is itself. */
export function parseAlphabet(words: Words): string[] {
  if (!/^"[^\s"]+"$/.test(words.peek())) words.unexpected(descriptionText.anAlphabet);
  const spelled = words
    .take()
    .slice(1, -1)
    .replace(/([0-9a-zA-Z])-([0-9a-zA-Z])/g, (_whole, first: string, last: string) =>
      String.fromCharCode(
        ...Array.from(
          { length: last.charCodeAt(0) - first.charCodeAt(0) + 1 },
          (_, step) => first.charCodeAt(0) + step,
        ),
      ),
    );
  return spelled === '' ? words.unexpected(descriptionText.anAlphabet) : [...spelled];
}

function parseCells(words: Words, ranks: Ranks, characters: boolean): Pick<Item, 'cells' | 'alphabet' | 'singles'> {
  words.expect('of');
  if (!characters) return { cells: parseRange(words, ranks), singles: 0 };
  const common = parseAlphabet(words);
  const singles = words.accept('with') && (words.expect('one') ?? true) ? [...new Set(parseAlphabet(words))] : [];
  const alphabet = [...new Set(common.filter((each) => !singles.includes(each))), ...singles];
  return {
    cells: { low: constant(0n), high: constant(BigInt(alphabet.length - 1)) },
    alphabet,
    singles: singles.length,
  };
}

function parseTraits(words: Words, known: readonly Trait[]): Trait[] {
  const trait = known.find((each) => words.accept(each));
  return trait ? [trait, ...parseTraits(words, known)] : [];
}

function parseGraph(words: Words, ranks: Ranks, isTree: boolean): Partial<Item> {
  words.expect('on');
  const nodes = parseExpression(words, ranks);
  if (!isTree) words.expect('with');
  const rows = isTree ? applied('-', nodes, ONE) : parseExpression(words, ranks);
  if (!isTree) words.expect('edges');
  const traits: Trait[] = isTree ? ['connected'] : parseTraits(words, GRAPH_TRAITS);
  if (traits.includes('acyclic')) traits.push('directed');
  const weights = words.accept('weights') ? parseRange(words, ranks) : undefined;
  return {
    kind: 'graph',
    rows,
    columns: exactly(constant(weights ? 3n : 2n)),
    cells: { low: ONE, high: nodes },
    traits,
    weights,
  };
}

function parseShape(words: Words, ranks: Ranks): Partial<Item> {
  if (words.accept('array')) {
    const columns = exactly(parseExpression(words, ranks));
    return { kind: 'array', columns, ...parseCells(words, ranks, false), traits: parseTraits(words, ARRAY_TRAITS) };
  }
  if (words.accept('string'))
    return { kind: 'array', columns: parseRange(words, ranks), ...parseCells(words, ranks, true) };
  if (words.accept('permutation')) {
    const { cells } = parseCells(words, ranks, false);
    return {
      kind: 'array',
      cells,
      columns: exactly(applied('+', applied('-', cells.high, cells.low), ONE)),
      traits: ['distinct'],
    };
  }
  if (words.accept('grid')) {
    const rows = parseExpression(words, ranks);
    words.expect('by');
    const columns = exactly(parseExpression(words, ranks));
    const cells = parseCells(words, ranks, words.peek(1).startsWith('"'));
    return { kind: 'grid', rows, columns, ...cells, traits: cells.alphabet ? [] : parseTraits(words, ['distinct']) };
  }
  if (words.peek() === 'tree' || words.peek() === 'graph') return parseGraph(words, ranks, words.take() === 'tree');
  return { cells: parseRange(words, ranks) };
}

function parseLine(words: Words, ranks: Map<string, number>): Statement {
  const items: Item[] = [];
  do {
    if (!/^[\p{L}_]/u.test(words.peek())) words.unexpected(descriptionText.aName);
    const name = words.take();
    if (ranks.has(name)) words.fail(descriptionText.nameTaken(name));
    words.expect(':');
    const item: Item = {
      name,
      kind: 'integer',
      rows: ONE,
      columns: exactly(ONE),
      cells: exactly(ONE),
      traits: [],
      singles: 0,
      ...parseShape(words, ranks),
    };
    ranks.set(name, RANKS[item.kind]);
    items.push(item);
  } while (words.accept(','));
  const tall = items.find((item) => RANKS[item.kind] === 2);
  return tall && items.length > 1 ? words.fail(descriptionText.needsOwnLine(tall.name)) : { kind: 'line', items };
}

/** `place` is that of the description's first line. */
export function parseDescription(source: string, place: Required<Place>): Description {
  const lines = source
    .split('\n')
    .map((text, index) => ({ text, indent: text.search(/\S/), line: place.line + index }))
    .filter(({ text }) => !/^\s*(#|$)/.test(text));
  let next = 0;

  function parseBlock(outer: Ranks, depth: number): Statement[] {
    const ranks = new Map(outer);
    const { indent } = lines[next];
    const statements: Statement[] = [];
    while (next < lines.length && (lines[next].indent >= indent || depth === 0)) {
      const { text, line, indent: own } = lines[next++];
      const fail = (message: Text): never => {
        throw new Fault(message, { file: place.file, line });
      };
      if (own !== indent) fail(descriptionText.badIndent);
      const words = new Words(text, fail);
      if (words.peek(1) !== ':' && words.accept('require')) {
        statements.push({
          kind: 'require',
          condition: parseExpression(words, ranks),
          source: text.trim().slice('require '.length),
        });
      } else if (words.peek(1) !== ':' && words.accept('repeat')) {
        const count = parseRange(words, ranks);
        const untilEnd = count.low !== count.high || words.peek() === 'until';
        for (const word of untilEnd ? ['until', 'end', ':'] : [':']) words.expect(word);
        if (!(lines[next]?.indent > indent) || depth >= DEEPEST_REPEAT) fail(descriptionText.badIndent);
        statements.push({ kind: 'repeat', count, untilEnd, body: parseBlock(ranks, depth + 1) });
      } else {
        statements.push(parseLine(words, ranks));
      }
      words.expect('');
    }
    return statements;
  }

  if (lines.length === 0) throw new Fault(descriptionText.empty, place);
  return parseBlock(new Map(), 0);
}

export function itemsOf(statements: readonly Statement[]): Item[] {
  return statements.flatMap((each) =>
    each.kind === 'line' ? each.items : each.kind === 'repeat' ? itemsOf(each.body) : [],
  );
}

/** The integers that say how much data there is. */
export function dimensionsOf(statements: readonly Statement[]): Set<string> {
  const sizes = (statement: Statement): string[] => {
    if (statement.kind === 'repeat') return [...namesIn(statement.count.high), ...statement.body.flatMap(sizes)];
    if (statement.kind === 'require') return [];
    return statement.items.flatMap((item) =>
      [item.rows, item.columns.high, ...(item.kind === 'graph' ? [item.cells.high] : [])].flatMap(namesIn),
    );
  };
  return new Set(statements.flatMap(sizes));
}
