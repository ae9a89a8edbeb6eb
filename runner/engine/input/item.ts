import { descriptionText } from '../../base/text/description.js';
import {
  applied,
  constant,
  type Expression,
  lengthName,
  type Meaning,
  type Names,
  parseExpression,
  parseRange,
  parseWhole,
  type Range,
  scaled,
  unquoted,
  WHOLE_NUMBER,
} from './expression.js';
import type { Words } from './words.js';

const GRAPH_TRAITS = ['directed', 'acyclic', 'connected', 'multi'] as const;
const ARRAY_TRAITS = ['sorted', 'distinct'] as const;
export type Trait = (typeof GRAPH_TRAITS | typeof ARRAY_TRAITS)[number] | 'symmetric' | 'distinct-rows' | 'balanced';

/** One named value. Whatever its kind it is a table, of `rows` by `columns` cells that lie in `cells`. */
export interface Item {
  readonly name: string;
  readonly kind: 'single' | 'array' | 'grid' | 'graph';
  readonly rows: Expression;
  /** Only a string's length can be a real range. */
  readonly columns: Range;
  /** In a graph, the nodes. */
  readonly cells: Range;
  readonly traits: readonly Trait[];
  /** Set when the cells are characters. In brackets, each opening one is followed by its closing one. */
  readonly alphabet?: readonly string[];
  /** Set when each cell is one of these words. */
  readonly choices?: readonly string[];
  /** What a word must match, as a whole. */
  readonly pattern?: RegExp;
  /** How many characters at the alphabet's end occur exactly once. */
  readonly singles: number;
  readonly weights?: Range;
  readonly diagonal?: Expression;
}

const ONE = constant(1n);
const exactly = (value: Expression): Range => ({ low: value, high: value });
const placesIn = (list: readonly string[]): Range => ({ low: constant(0n), high: constant(BigInt(list.length - 1)) });
const countOf = ({ low, high }: Range): Expression => applied('+', applied('-', high, low), ONE);
const VISIBLE = Array.from({ length: 94 }, (_, step) => String.fromCharCode(33 + step));
const LONGEST_PATTERNED = 1_000_000n;
const RANKS = { single: 0, array: 1, grid: 2, graph: 2 };
const SINGLE = {
  kind: 'single',
  rows: ONE,
  columns: exactly(ONE),
  cells: exactly(ONE),
  traits: [],
  singles: 0,
} as const;

export const isString = (item: Item): boolean => item.kind === 'array' && item.alphabet !== undefined;
export const isInteger = (item: Item): boolean =>
  item.kind === 'single' && !item.choices && item.cells.low.decimals === 0;
export const meaningOf = ({ kind, cells }: Item): Meaning => ({ rank: RANKS[kind], decimals: cells.low.decimals });
/** A word or a number that stands in the input as it is written. */
export const isLiteral = (word: string): boolean => /^("[^\s"]+"|\d+)$/.test(word);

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

function parseCharacters(words: Words): Pick<Item, 'cells' | 'alphabet' | 'singles'> {
  const common = parseAlphabet(words);
  const singles = words.accept('with') && (words.expect('one') ?? true) ? [...new Set(parseAlphabet(words))] : [];
  const alphabet = [...new Set(common.filter((each) => !singles.includes(each))), ...singles];
  return { cells: placesIn(alphabet), alphabet, singles: singles.length };
}

/** A range of numbers, or `"left" or "right"`. */
function parseValues(words: Words, names: Names): Pick<Item, 'cells' | 'choices'> {
  if (!words.peek().startsWith('"')) return { cells: parseRange(words, names) };
  const choices = new Set<string>();
  do choices.add(isLiteral(words.peek()) ? unquoted(words.take()) : words.unexpected(descriptionText.aWord));
  while (words.accept('or'));
  return { cells: placesIn([...choices]), choices: [...choices] };
}

function parseTraits(words: Words, known: readonly Trait[]): Trait[] {
  const trait = known.find((each) => words.accept(each));
  return trait ? [trait, ...parseTraits(words, known)] : [];
}

function parseGraph(words: Words, names: Names, isTree: boolean): Partial<Item> {
  words.expect('on');
  const given = parseRange(words, names, parseWhole);
  const isCount = given.low === given.high;
  if (!isTree) words.expect('with');
  const rows = isTree ? applied('-', given.high, isCount ? ONE : given.low) : parseWhole(words, names);
  if (!isTree) words.expect('edges');
  const traits: Trait[] = isTree
    ? ['connected', ...parseTraits(words, ['directed'])]
    : parseTraits(words, GRAPH_TRAITS);
  if (traits.includes('acyclic')) traits.push('directed');
  const weights = words.accept('weights') ? parseRange(words, names) : undefined;
  return {
    kind: 'graph',
    rows,
    columns: exactly(constant(weights ? 3n : 2n)),
    cells: isCount ? { low: ONE, high: given.high } : given,
    traits,
    weights,
  };
}

function parseDiagonal(words: Words, names: Names, { cells, alphabet, choices }: Partial<Item>): Expression {
  const known = alphabet ?? choices;
  if (known)
    return known.includes(unquoted(words.peek()))
      ? constant(BigInt(known.indexOf(unquoted(words.take()))))
      : words.unexpected(descriptionText.oneOf(known));
  const value = parseExpression(words, names);
  const decimals = cells?.low.decimals ?? 0;
  return value.decimals > decimals ? words.fail(descriptionText.notWhole) : scaled(value, decimals);
}

function parseGrid(words: Words, names: Names): Partial<Item> {
  const rows = parseWhole(words, names);
  words.expect('by');
  const columns = exactly(parseWhole(words, names));
  words.expect('of');
  const isCharacters = words.peek().startsWith('"') && words.peek(1) !== 'or';
  const cells = isCharacters ? parseCharacters(words) : parseValues(words, names);
  const traits: Trait[] = [];
  let diagonal: Expression | undefined;
  for (;;) {
    if (words.accept('symmetric')) traits.push('symmetric');
    else if (words.accept('diagonal')) diagonal = parseDiagonal(words, names, cells);
    else if (!words.accept('distinct')) return { kind: 'grid', rows, columns, ...cells, traits, diagonal };
    else if (isCharacters ? (words.expect('rows') ?? true) : words.accept('rows')) traits.push('distinct-rows');
    else traits.push('distinct');
  }
}

function parseBrackets(words: Words, names: Names): Partial<Item> {
  const columns = parseRange(words, names, parseWhole);
  const alphabet = words.accept('of') ? parseAlphabet(words) : ['(', ')'];
  if (alphabet.length % 2 !== 0 || new Set(alphabet).size < alphabet.length)
    words.fail(descriptionText.unpairedBrackets);
  return { kind: 'array', columns, cells: placesIn(alphabet), alphabet, traits: ['balanced'] };
}

function parsePattern(words: Words): Partial<Item> {
  const source = unquoted(words.take());
  const columns = { low: ONE, high: constant(LONGEST_PATTERNED) };
  try {
    return {
      kind: 'array',
      columns,
      cells: placesIn(VISIBLE),
      alphabet: VISIBLE,
      pattern: new RegExp(`^(?:${source})$`),
    };
  } catch {
    return words.fail(descriptionText.badPattern(source));
  }
}

function parseShape(words: Words, names: Names): Partial<Item> {
  const of = <Cells>(parse: () => Cells): Cells => {
    words.expect('of');
    return parse();
  };
  if (words.accept('array')) {
    const columns = exactly(parseWhole(words, names));
    return { kind: 'array', columns, ...of(() => parseValues(words, names)), traits: parseTraits(words, ARRAY_TRAITS) };
  }
  if (words.accept('string')) {
    const columns = parseRange(words, names, parseWhole);
    return { kind: 'array', columns, ...of(() => parseCharacters(words)) };
  }
  if (words.accept('permutation')) {
    const cells = of(() => parseRange(words, names, parseWhole));
    return { kind: 'array', cells, columns: exactly(countOf(cells)), traits: ['distinct'] };
  }
  if (words.accept('grid')) return parseGrid(words, names);
  if (words.peek() === 'tree' || words.peek() === 'graph') return parseGraph(words, names, words.take() === 'tree');
  // A value that is called `brackets` keeps its meaning.
  if (!names.has('brackets') && words.accept('brackets')) return parseBrackets(words, names);
  if (words.peek(1).startsWith('"') && words.accept('pattern')) return parsePattern(words);
  return parseValues(words, names);
}

function parseItem(words: Words, names: Map<string, Meaning>): Item {
  if (isLiteral(words.peek()) && words.peek(1) !== '..')
    return { ...SINGLE, name: words.peek(), cells: exactly(constant(0n)), choices: [unquoted(words.take())] };
  if (!/^[\p{L}_]/u.test(words.peek())) words.unexpected(descriptionText.aName);
  const name = words.take();
  if (names.has(name)) words.fail(descriptionText.nameTaken(name));
  words.expect(':');
  const item: Item = { ...SINGLE, name, ...parseShape(words, names) };
  names.set(name, meaningOf(item));
  if (isString(item)) names.set(lengthName(name), WHOLE_NUMBER);
  return item;
}

/** The values of one line. Their names are added to `names`. */
export function parseItems(words: Words, names: Map<string, Meaning>): Item[] {
  const items: Item[] = [];
  do items.push(parseItem(words, names));
  while (words.accept(','));
  const tall = items.find((item) => RANKS[item.kind] === 2);
  return tall && items.length > 1 ? words.fail(descriptionText.needsOwnLine(tall.name)) : items;
}
