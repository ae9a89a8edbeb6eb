import type { Strain } from '../../base/model/strain.js';
import {
  asCeiling,
  type Ceiling,
  conjunctsOf,
  type Expression,
  evaluate,
  lengthName,
  namesIn,
  type Scope,
} from './expression.js';
import { type Item, isString } from './item.js';
import { blocksOf, type Description, ownItems, type Repeat, type Statement } from './statement.js';
import { type Bounds, boundsOf, clamp, type Progress, type Shape } from './walk.js';
import { Unfit } from './words.js';

// Random values seldom keep `total n <= 2e5` or `require n * m <= 1e6`. So each value that such a ceiling binds is
// drawn from a narrower range, which leaves room for the values still to come.

interface Cap {
  readonly amount: Expression;
  readonly most: (scope: Scope) => bigint;
  /** What the later rounds could not make up, of a total that is exact. */
  readonly least?: bigint;
  /** The values of its block. */
  readonly items: readonly Item[];
}

type Guess = (bounds: Bounds) => bigint;

const LEAST: Guess = ({ low }) => low;
const MOST: Guess = ({ high }) => high;

/** The name by which an expression gets an item's value, or a string's length. */
const measureOf = (item: Item): string => (isString(item) ? lengthName(item.name) : item.name);

/** Nothing, where the work needs a value that is not drawn yet and cannot be guessed. */
function ifKnown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unfit) return undefined;
    throw error;
  }
}

function capsOfBlock(statements: readonly Statement[]): Cap[] {
  const ceilings = statements
    .flatMap((each) => (each.kind === 'require' ? conjunctsOf(each.condition) : []))
    .flatMap((part) => asCeiling(part) ?? []);
  const items = ownItems(statements);
  const isFixed = ({ most }: Ceiling): boolean => !items.some((item) => namesIn(most).includes(measureOf(item)));
  return ceilings
    .filter(isFixed)
    .map(({ amount, most }) => ({ amount, most: (scope) => evaluate(most, scope), items }));
}

export class Allowance {
  /** For each value, the caps that bind it now, by their amounts. */
  private readonly caps = new Map<Item, Map<Expression, Cap>>();

  /** `pinned` narrows a value's range as the recipe asks. With `fitsRequires`, conditions bind as totals do. */
  constructor(
    description: Description,
    private readonly pinned: (name: string, bounds: Bounds) => Bounds,
    private readonly lean: Strain['lean'],
    fitsRequires: boolean,
  ) {
    for (const cap of fitsRequires ? blocksOf(description).flatMap(capsOfBlock) : []) this.bind(cap);
  }

  /** The part of `bounds` that the ceilings leave to an integer, or to a string's length. */
  narrowed({ item, scope }: Shape, bounds: Bounds): Bounds {
    let { low, high } = bounds;
    for (const cap of this.caps.get(item)?.values() ?? []) {
      if (cap.amount.kind === 'name' && cap.least !== undefined) low = clamp(cap.least, { low, high });
      high = ifKnown(() => this.highest(cap, measureOf(item), scope, { low, high })) ?? high;
    }
    return { low, high };
  }

  /** The most rounds for which a repeat's totals have room, and the fewest that can use them up. */
  rounds({ body, totals }: Repeat, scope: Scope, bounds: Bounds): { most: bigint; fewest: bigint } {
    let [most, fewest] = [bounds.high, bounds.low > 1n ? bounds.low : 1n];
    for (const total of totals)
      ifKnown(() => {
        const sum = evaluate(total.most, scope);
        const [least, largest] = [LEAST, MOST].map((guess) =>
          evaluate(total.amount, this.guessing(ownItems(body), scope, guess)),
        );
        if (least > 0n && sum / least < most) most = sum / least;
        if (largest > 0n && sum > fewest * largest) fewest = (sum + largest - 1n) / largest;
      });
    return { most: clamp(most, bounds), fewest: clamp(fewest < most ? fewest : most, bounds) };
  }

  /** Sets what a repeat's next round may use: an equal share of what is left, or all that the later rounds can spare. */
  openRound(repeat: Repeat, { scope, left }: Progress, roundsLeft: bigint, sharesEqually: boolean): void {
    const items = ownItems(repeat.body);
    const caps = [...left].map(([{ amount, isExact }, sum]): Cap => {
      const spared = (guess: Guess): bigint =>
        sum - (roundsLeft - 1n) * (ifKnown(() => evaluate(amount, this.guessing(items, scope, guess))) ?? 0n);
      const most = sharesEqually ? sum / roundsLeft : spared(LEAST);
      return { amount, most: () => most, least: isExact ? spared(MOST) : undefined, items };
    });
    for (const cap of caps) this.bind(cap);
  }

  private bind(cap: Cap): void {
    const names = namesIn(cap.amount);
    for (const item of cap.items.filter((each) => names.includes(measureOf(each))))
      this.caps.set(item, (this.caps.get(item) ?? new Map()).set(cap.amount, cap));
  }

  /** A scope in which the values that are not drawn yet are guessed. */
  private guessing(items: readonly Item[], scope: Scope, guess: Guess): Scope {
    const guessed: Scope = (name) => {
      const known = scope(name);
      const item = known.length === 0 && items.find((each) => measureOf(each) === name);
      if (!item || (item.kind !== 'single' && !isString(item))) return known;
      return [
        [guess(isString(item) ? boundsOf(item.columns, guessed) : this.pinned(name, boundsOf(item.cells, guessed)))],
      ];
    };
    return guessed;
  }

  /** By bisection, as an amount grows with each of its values. */
  private highest({ amount, most, items }: Cap, name: string, scope: Scope, bounds: Bounds): bigint {
    const ceiling = most(scope);
    if (amount.kind === 'name') return bounds.low >= bounds.high ? bounds.high : clamp(ceiling, bounds);
    const fits = (value: bigint): boolean => {
      const guess = { first: LEAST, even: (each: Bounds) => clamp(value, each), last: MOST }[this.lean];
      return (
        evaluate(
          amount,
          this.guessing(items, (each) => (each === name ? [[value]] : scope(each)), guess),
        ) <= ceiling
      );
    };
    let { low, high } = bounds;
    if (low >= high || fits(high)) return high;
    while (high - low > 1n) {
      const middle = (low + high) / 2n;
      if (fits(middle)) low = middle;
      else high = middle;
    }
    return low;
  }
}
