import { Fault } from '../../base/model/fault.js';
import type { Strain } from '../../base/model/strain.js';
import { descriptionText } from '../../base/text/description.js';
import { Allowance } from './allowance.js';
import { Cells } from './cells.js';
import { namesIn, type Scope, type Table } from './expression.js';
import { randomEdges } from './graph.js';
import { isString } from './item.js';
import type { Pins } from './pins.js';
import { print } from './print.js';
import type { Random } from './random.js';
import {
  type Alternative,
  blocksOf,
  type Choice,
  counterOf,
  type Description,
  dimensionsOf,
  itemsOf,
  type Repeat,
  testsOf,
} from './statement.js';
import { arranged, tableFault } from './table-rules.js';
import { type Bounds, clamp, type Progress, type Shape, type Source, walk } from './walk.js';
import { Unfit } from './words.js';

export interface Wish {
  /** How far above their least the sizes may go. Absent: sizes are at their most, and values evenly spread. */
  readonly size?: number;
  readonly pins?: Pins;
  /** How a total is spent when there is no size. By default on a few huge rounds. */
  readonly rounds?: Strain['rounds'];
  readonly strain?: Strain;
}

/** Not an Unfit, which would be tried again. */
export class TooMuch extends Fault {}

const ATTEMPTS = 200;
const MOST_CELLS = 30_000_000;

class Generator implements Source {
  readonly mayAssign = true;
  readonly attempts = ATTEMPTS;
  readonly ignoresImpliedTotals: boolean;
  private readonly dimensions: ReadonlySet<string>;
  /** Values from which another's range starts, as l in `r: l..n`. */
  private readonly starts: ReadonlySet<string>;
  /** The repeats whose count is chosen with their totals in mind. */
  private readonly spending: readonly Repeat[];
  private readonly allowance: Allowance;
  private readonly usual: Cells;
  private readonly plans = new Map<Repeat, { count: bigint; sharesEqually: boolean; cellsBefore: number }>();
  private isRetrying = false;
  private cellCount = 0;

  constructor(
    description: Description,
    private readonly random: Random,
    private readonly wish: Wish,
    fitsRequires: boolean,
  ) {
    const { size, strain } = wish;
    this.ignoresImpliedTotals = size === undefined && !fitsRequires;
    // A largest input also has at their most the values that bound others.
    const bounding = strain ? itemsOf(description).flatMap(({ cells }) => namesIn(cells.high)) : [];
    const totalled =
      testsOf(description)?.totals.flatMap(({ amount, isImplied }) => (isImplied ? [] : namesIn(amount))) ?? [];
    this.dimensions = new Set([...dimensionsOf(description), ...bounding, ...(size === undefined ? totalled : [])]);
    this.starts = new Set(itemsOf(description).flatMap(({ cells }) => namesIn(cells.low)));
    const tests = strain && testsOf(description);
    this.spending = blocksOf(description)
      .flat()
      .filter((each) => each.kind === 'repeat')
      .filter(
        (each) => each === tests || each.totals.some(({ isImplied }) => !(isImplied && this.ignoresImpliedTotals)),
      );
    this.allowance = new Allowance(
      description,
      (name, bounds) => this.pinned(name, bounds),
      strain?.lean ?? 'even',
      fitsRequires,
    );
    this.usual = new Cells(random, size, strain?.spread ?? 'even');
  }

  /** Extreme values may be what broke the rule. */
  private get cells(): Cells {
    return this.isRetrying ? new Cells(this.random, this.wish.size, 'even') : this.usual;
  }

  table(shape: Shape): Table {
    const { item, rows } = shape;
    if (item.pattern) return this.word(shape, item.pattern);
    const columns = Number(this.size(isString(item) ? this.allowance.narrowed(shape, shape.columns) : shape.columns));
    this.cellCount += rows * columns;
    if (this.cellCount > MOST_CELLS) throw new TooMuch(descriptionText.tooMuch);
    if (item.kind === 'graph') return this.graph(shape);
    const bounds = this.pinned(
      item.name,
      item.kind === 'single' ? this.allowance.narrowed(shape, shape.cells) : shape.cells,
    );
    if (bounds.low > bounds.high && rows * columns > 0) throw new Unfit(descriptionText.emptyRange(item.name));
    if (item.kind === 'single') return [[this.single(shape, bounds)]];
    const drawn = item.traits.includes('distinct-rows')
      ? this.distinctRows(shape, bounds, columns)
      : this.rows(shape, bounds, rows, columns);
    const table = arranged(shape, drawn);
    const fault = table === drawn ? undefined : tableFault(shape, table);
    if (fault) throw new Unfit(fault);
    return table;
  }

  round(repeat: Repeat, progress: Progress): Source | undefined {
    const { done, count, scope, left } = progress;
    const plan = (done > 0 && this.plans.get(repeat)) || this.plan(repeat, scope, count, left.size > 0);
    // One round shows what all of them will come to, long before they are made.
    if (
      done === 1 &&
      this.wish.strain &&
      (plan.sharesEqually || left.size === 0) &&
      (this.cellCount - plan.cellsBefore) * Number(plan.count) > MOST_CELLS
    )
      throw new TooMuch(descriptionText.tooMuch);
    if (done >= plan.count) return undefined;
    if (done > 0) this.isRetrying = false;
    if (left.size > 0) this.allowance.openRound(repeat, progress, plan.count - BigInt(done), plan.sharesEqually);
    return this;
  }

  choose({ alternatives }: Choice): readonly [Alternative, Source] {
    return [this.random.pick(alternatives), this];
  }

  retry(): void {
    this.isRetrying = this.wish.strain !== undefined;
  }

  private plan(
    repeat: Repeat,
    scope: Scope,
    bounds: Bounds,
    hasTotals: boolean,
  ): { count: bigint; sharesEqually: boolean; cellsBefore: number } {
    const { size, pins } = this.wish;
    const count = this.spending.includes(repeat) ? this.rounds(repeat, scope, bounds) : this.size(bounds);
    const sharesEqually =
      hasTotals &&
      (size === undefined ? this.wantsMany || pins?.has(counterOf(repeat) ?? '') === true : this.random.chance(0.5));
    const plan = { count, sharesEqually, cellsBefore: this.cellCount };
    this.plans.set(repeat, plan);
    return plan;
  }

  private get wantsMany(): boolean {
    return (this.wish.strain?.rounds ?? this.wish.rounds) === 'many';
  }

  private rounds(repeat: Repeat, scope: Scope, bounds: Bounds): bigint {
    const { most, fewest } = this.allowance.rounds(repeat, scope, bounds);
    return this.wish.size !== undefined ? this.size({ low: bounds.low, high: most }) : this.wantsMany ? most : fewest;
  }

  private single({ item, scope }: Shape, bounds: Bounds): bigint {
    const { name } = item;
    if (!this.dimensions.has(name))
      return this.wish.strain?.spread === 'highest' && this.starts.has(name) && !this.isRetrying
        ? bounds.low
        : this.cells.drawer(bounds, item.cells.low.decimals)();
    if (this.wish.pins?.has(name)) return this.random.bigInteger(bounds.low, bounds.high);
    const counted = this.spending.find((repeat) => counterOf(repeat) === name);
    const atLeast: Scope = (each) => (each === name ? [[clamp(1n, bounds)]] : scope(each));
    return counted ? this.rounds(counted, atLeast, bounds) : this.size(bounds);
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

  private rows({ item }: Shape, bounds: Bounds, rows: number, columns: number, source = this.cells): bigint[][] {
    const { alphabet } = item;
    const pin = this.wish.pins?.get(item.name);
    const codes = alphabet && (pin && !('low' in pin) ? pin : alphabet).map((each) => BigInt(alphabet.indexOf(each)));
    const cells =
      alphabet && codes
        ? source.characters(item, alphabet.length, codes, rows * columns)
        : source.numbers(item, bounds, rows * columns);
    return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  }

  private distinctRows(shape: Shape, bounds: Bounds, columns: number): Table {
    const even = new Cells(this.random, undefined, 'even');
    const found = new Map(this.rows(shape, bounds, shape.rows, columns).map((row) => [`${row}`, row]));
    for (let tries = 20 * shape.rows; found.size < shape.rows; tries--) {
      if (tries === 0) throw new Unfit(descriptionText.impossibleSize(shape.item.name));
      const [row] = this.rows(shape, bounds, 1, columns, even);
      found.set(`${row}`, row);
    }
    return [...found.values()];
  }

  private word(shape: Shape, pattern: RegExp): Table {
    const { name, alphabet = [] } = shape.item;
    const row = [...this.cells.word(pattern)].map((character) => BigInt(alphabet.indexOf(character)));
    const fault =
      row.length === 0 || row.includes(-1n) ? descriptionText.impossibleSize(name) : tableFault(shape, [row]);
    if (fault) throw new Unfit(fault);
    return [row];
  }

  private graph(shape: Shape): Table {
    const { cells } = this;
    const { item, weights } = shape;
    const reach = cells.reach();
    const weight = weights && cells.drawer(this.pinned(item.name, weights), item.weights?.low.decimals ?? 0);
    const shift = shape.cells.low - 1n;
    return randomEdges(shape, this.random, reach).map((edge) => [
      ...edge.map((node) => BigInt(node) + shift),
      ...(weight ? [weight()] : []),
    ]);
  }
}

/** What a seed yields without a `strain` is part of the problem format, and must never change. */
export function generate(description: Description, random: Random, wish: Wish): string {
  const { size, strain } = wish;
  // Fitting or a larger size would change what a seed yields, so each comes only after all before it has failed.
  const tries = [
    ...(strain ? [] : [{ size, fitsRequires: false }]),
    ...(size === undefined ? [size] : [size, size + 2, size + 8]).map((each) => ({ size: each, fitsRequires: true })),
  ];
  let failure: unknown;
  for (const { fitsRequires, ...changes } of tries) {
    try {
      return print(
        description,
        walk(description, new Generator(description, random, { ...wish, ...changes }, fitsRequires)),
      );
    } catch (error) {
      if (!(error instanceof Unfit || (error instanceof TooMuch && !fitsRequires))) throw error;
      failure = error;
    }
  }
  throw failure;
}
