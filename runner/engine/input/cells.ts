import RandExp from 'randexp';
import type { Strain } from '../../base/model/strain.js';
import { descriptionText } from '../../base/text/description.js';
import type { Item } from './item.js';
import type { Random } from './random.js';
import { type Bounds, clamp } from './walk.js';
import { Unfit } from './words.js';

/** For a `*` or a `+` in a pattern. */
const MOST_REPETITIONS = 100;

export const ascending = (left: bigint, right: bigint): number => (left < right ? -1 : left > right ? 1 : 0);

/** Draws the cells of an input. With a `size` they suit a small input, and otherwise they lie as `spread` says. */
export class Cells {
  constructor(
    private readonly random: Random,
    private readonly size: number | undefined,
    private readonly spread: Strain['spread'],
  ) {}

  /** Bugs hide among equal small values, at the ends of a range, and where one value is rare. */
  drawer(bounds: Bounds, decimals: number): () => bigint {
    const { random, size } = this;
    const { low, high } = bounds;
    const style =
      size === undefined ? this.spread : random.pick(['small', 'small', 'small', 'even', 'ends', 'lopsided']);
    if (style === 'highest' || style === 'lowest') return () => (style === 'highest' ? high : low);
    if (style === 'ends') return () => clamp(random.chance(0.7) ? high - random.bigInteger(0n, 1n) : low, bounds);
    if (style === 'lopsided') {
      const usual = random.chance(0.7) ? high : low;
      return () => (random.chance(0.7) ? usual : random.bigInteger(low, high));
    }
    if (style !== 'small' && style !== 'few') return () => random.bigInteger(low, high);
    const [centre, reach] = [clamp(0n, bounds), BigInt((size ?? 2) + 1)];
    if (decimals === 0) return () => random.bigInteger(clamp(centre - reach, bounds), clamp(centre + reach, bounds));
    const half = 10n ** BigInt(decimals) / 2n;
    const step = high - low >= 4n * half ? half : 1n;
    return () => clamp(centre + step * random.bigInteger(centre > low ? -reach : 0n, reach), bounds);
  }

  numbers(item: Item, bounds: Bounds, count: number): bigint[] {
    const draw = this.drawer(bounds, item.cells.low.decimals);
    const cells = item.traits.includes('distinct')
      ? this.distinct(item, bounds, count, draw)
      : Array.from({ length: count }, draw);
    if (item.traits.includes('sorted') || this.spread === 'rising') return cells.sort(ascending);
    return this.spread === 'falling' ? cells.sort(ascending).reverse() : cells;
  }

  /** In `codes`, a repeated character is likelier. */
  characters(item: Item, alphabetSize: number, given: readonly bigint[], count: number): bigint[] {
    const { random, spread } = this;
    const common = alphabetSize - item.singles;
    if (count < item.singles) throw new Unfit(descriptionText.impossibleSize(item.name));
    const codes = given.filter((code) => code < common);
    const favourite =
      this.size !== undefined ? random.pick([0, 0.5, 0.7]) : spread === 'highest' ? 1 : spread === 'few' ? 0.9 : 0;
    const cells = Array.from({ length: count }, () =>
      favourite > 0 && random.chance(favourite)
        ? codes[0]
        : spread === 'lowest'
          ? codes[codes.length - 1]
          : random.pick(codes),
    );
    if (spread === 'rising' || spread === 'falling') cells.sort(ascending);
    if (spread === 'falling') cells.reverse();
    const places = new Set<number>();
    while (places.size < item.singles) places.add(random.integer(0, count - 1));
    for (const [index, place] of [...places].entries()) cells[place] = BigInt(common + index);
    return cells;
  }

  /** A word that the pattern is meant to match. One with a lookahead may not. */
  word(pattern: RegExp): string {
    const maker = new RandExp(pattern);
    maker.max = Math.min(this.size ?? MOST_REPETITIONS, MOST_REPETITIONS);
    maker.randInt = (low, high) => this.random.integer(low, high);
    return maker.gen();
  }

  /** How far back a node's parent may be: 1 makes a path, and 0 a star. */
  reach(): number {
    if (this.size !== undefined) return this.random.pick([1, 3, Infinity, Infinity]);
    return { highest: 1, rising: 1, falling: 3, lowest: 0, ends: Infinity, few: Infinity, even: Infinity }[this.spread];
  }

  private distinct(item: Item, bounds: Bounds, count: number, draw: () => bigint): bigint[] {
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
}
