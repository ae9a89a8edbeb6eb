import { Fault } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import { type Description, dimensionsOf, itemsOf, parseAlphabet, type Repeat } from './description.js';
import { parseRange, type Table } from './expression.js';
import { randomEdges } from './graph.js';
import type { Random } from './random.js';
import { type Bounds, boundsOf, clamp, print, type Shape, type Source, walk } from './walk.js';
import { Unfit, Words } from './words.js';

/** Narrower ranges for some names; for characters, an alphabet in which a repeat makes one likelier. */
export type Pins = ReadonlyMap<string, Bounds | readonly string[]>;

export interface Wish {
  /** How far above their least the sizes may go. Absent: sizes are at their most, and values evenly spread. */
  readonly size?: number;
  readonly pins?: Pins;
}

const ATTEMPTS = 200;
const MOST_CELLS = 30_000_000;

/** Reads `n=1000, a=1..5, map="...#"`. */
export function parsePins(description: Description, text: string, fail: (text: Text) => never): Pins {
  const words = new Words(text, fail);
  const items = itemsOf(description);
  const pins = new Map<string, Bounds | string[]>();
  while (words.peek() !== '') {
    const name = words.take();
    const { alphabet } =
      items.find((item) => item.name === name) ??
      fail(
        descriptionText.unknownName(
          name,
          items.map((item) => item.name),
        ),
      );
    words.expect('=');
    const pin = alphabet ? parseAlphabet(words) : boundsOf(parseRange(words, new Map()), () => []);
    const foreign = Array.isArray(pin) && pin.find((character) => !alphabet?.includes(character));
    if (foreign) fail(descriptionText.foreignCharacter(name, foreign, alphabet?.join('') ?? ''));
    pins.set(name, pin);
    words.accept(',');
  }
  return pins;
}

class Generator implements Source {
  readonly mayAssign = true;
  readonly attempts = ATTEMPTS;
  private readonly dimensions: ReadonlySet<string>;
  private readonly counts = new Map<Repeat, bigint>();
  private cells = 0;

  constructor(
    description: Description,
    private readonly random: Random,
    private readonly wish: Wish,
  ) {
    this.dimensions = dimensionsOf(description);
  }

  table(shape: Shape): Table {
    const { item, rows } = shape;
    const columns = Number(this.size(shape.columns));
    // Not an Unfit, which would be tried again.
    this.cells += rows * columns;
    if (this.cells > MOST_CELLS) throw new Fault(descriptionText.tooMuch);
    if (item.kind === 'graph') return this.graph(shape);
    const bounds = this.pinned(item.name, shape.cells);
    if (bounds.low > bounds.high && rows * columns > 0) throw new Unfit(descriptionText.emptyRange(item.name));
    if (this.dimensions.has(item.name) && item.kind === 'integer') {
      return [[this.wish.pins?.has(item.name) ? this.random.bigInteger(bounds.low, bounds.high) : this.size(bounds)]];
    }
    const cells = item.alphabet
      ? this.characters(shape, item.alphabet, rows * columns)
      : this.integers(shape, bounds, rows * columns);
    if (item.traits.includes('sorted')) cells.sort((left, right) => (left < right ? -1 : left > right ? 1 : 0));
    return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  }

  round(repeat: Repeat, done: number, count: Bounds): Source | undefined {
    if (done === 0) this.counts.set(repeat, this.size(count));
    return done < (this.counts.get(repeat) ?? 0n) ? this : undefined;
  }

  private size({ low, high }: Bounds): bigint {
    const { size } = this.wish;
    if (size === undefined || low >= high) return high;
    const most = clamp(low + BigInt(size), { low, high });
    return this.random.chance(0.2) ? most : this.random.bigInteger(low, most);
  }

  private pinned(name: string, bounds: Bounds): Bounds {
    const pin = this.wish.pins?.get(name);
    return pin && 'low' in pin && bounds.low <= bounds.high
      ? { low: clamp(pin.low, bounds), high: clamp(pin.high, bounds) }
      : bounds;
  }

  /** Bugs hide among equal small values, at the ends of a range, and where one value is rare. */
  private drawer(bounds: Bounds): () => bigint {
    const { random } = this;
    const { low, high } = bounds;
    const { size } = this.wish;
    const style = size === undefined ? 'even' : random.pick(['small', 'small', 'small', 'even', 'ends', 'lopsided']);
    if (style === 'even') return () => random.bigInteger(low, high);
    if (style === 'ends') return () => clamp(random.chance(0.7) ? high - random.bigInteger(0n, 1n) : low, bounds);
    if (style === 'lopsided') {
      const usual = random.chance(0.7) ? high : low;
      return () => (random.chance(0.7) ? usual : random.bigInteger(low, high));
    }
    const [centre, spread] = [clamp(0n, bounds), BigInt((size ?? 0) + 1)];
    return () => random.bigInteger(clamp(centre - spread, bounds), clamp(centre + spread, bounds));
  }

  private integers({ item }: Shape, bounds: Bounds, count: number): bigint[] {
    const draw = this.drawer(bounds);
    if (!item.traits.includes('distinct')) return Array.from({ length: count }, draw);
    const span = bounds.high - bounds.low + 1n;
    if (span < count) throw new Unfit(descriptionText.impossibleSize(item.name));
    const chosen = new Set<bigint>();
    if (span > 2 * count) {
      for (let index = 0; index < count; index++) chosen.add(draw());
      while (chosen.size < count) chosen.add(this.random.bigInteger(bounds.low, bounds.high));
    } else {
      for (let value = bounds.low; value <= bounds.high; value++) chosen.add(value);
    }
    return this.random.shuffled([...chosen]).slice(0, count);
  }

  private characters({ item }: Shape, alphabet: readonly string[], count: number): bigint[] {
    const { random } = this;
    const common = alphabet.length - item.singles;
    if (count < item.singles) throw new Unfit(descriptionText.impossibleSize(item.name));
    const pin = this.wish.pins?.get(item.name);
    const codes = (pin && !('low' in pin) ? pin : alphabet)
      .map((each) => BigInt(alphabet.indexOf(each)))
      .filter((code) => code < common);
    const favourite = this.wish.size === undefined ? 0 : random.pick([0, 0.5, 0.7]);
    const cells = Array.from({ length: count }, () =>
      favourite > 0 && random.chance(favourite) ? codes[0] : random.pick(codes),
    );
    const places = new Set<number>();
    while (places.size < item.singles) places.add(random.integer(0, count - 1));
    for (const [index, place] of [...places].entries()) cells[place] = BigInt(common + index);
    return cells;
  }

  private graph(shape: Shape): Table {
    const reach = this.wish.size === undefined ? Infinity : this.random.pick([1, 3, Infinity, Infinity]);
    const weight = shape.weights && this.drawer(this.pinned(shape.item.name, shape.weights));
    return randomEdges(shape, this.random, reach).map((edge) => [...edge.map(BigInt), ...(weight ? [weight()] : [])]);
  }
}

/** With no `size`, what a seed yields is part of the problem format and must never change. */
export function generate(description: Description, random: Random, wish: Wish): string {
  return print(description, walk(description, new Generator(description, random, wish)));
}
