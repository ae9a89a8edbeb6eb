import { descriptionText } from '../../base/text/description.js';
import { clip } from '../../base/text/printable.js';
import {
  cellOf,
  countName,
  type Expression,
  evaluate,
  lengthName,
  type Range,
  type Scope,
  type Table,
} from './expression.js';
import { type Item, isString } from './item.js';
import { type Block, numberText, print } from './print.js';
import type { Alternative, Choice, Repeat, Statement, Total } from './statement.js';
import { Unfit } from './words.js';

export interface Bounds {
  readonly low: bigint;
  readonly high: bigint;
}

/** An item's sizes and ranges, given the values before it. */
export interface Shape {
  readonly item: Item;
  readonly scope: Scope;
  readonly rows: number;
  readonly columns: Bounds;
  readonly cells: Bounds;
  readonly weights?: Bounds;
  readonly diagonal?: bigint;
}

/** How far a repeat has come. */
export interface Progress {
  readonly scope: Scope;
  readonly count: Bounds;
  readonly done: number;
  /** What is left of each of its totals. */
  readonly left: ReadonlyMap<Total, bigint>;
}

/** Where values come from. Reading, generating and mending an input are one walk with three sources. */
export interface Source {
  table(shape: Shape): Table;
  /** The source of a repeat's next round, or nothing when the repeat ends. Called until then. */
  round(repeat: Repeat, progress: Progress): Source | undefined;
  choose(choice: Choice): readonly [Alternative, Source];
  /** A block has broken a rule, and is about to be tried again. */
  retry?(): void;
  /** Whether `require a[1] = 0` may set the value. */
  readonly mayAssign: boolean;
  /** How often to try a block again when it breaks a rule. */
  readonly attempts: number;
  readonly ignoresImpliedTotals?: boolean;
}

const MOST_CELLS = 30_000_000n;

export function boundsOf({ low, high }: Range, scope: Scope): Bounds {
  return { low: evaluate(low, scope), high: evaluate(high, scope) };
}

export function clamp(value: bigint, { low, high }: Bounds): bigint {
  return value < low ? low : value > high ? high : value;
}

function shapeOf(item: Item, scope: Scope): Shape {
  const rows = evaluate(item.rows, scope);
  const columns = boundsOf(item.columns, scope);
  if (rows < 0n || columns.low < 0n || rows > MOST_CELLS || rows * columns.low > MOST_CELLS)
    throw new Unfit(descriptionText.impossibleSize(item.name));
  return {
    item,
    scope,
    rows: Number(rows),
    columns,
    cells: boundsOf(item.cells, scope),
    weights: item.weights && boundsOf(item.weights, scope),
    diagonal: item.diagonal && evaluate(item.diagonal, scope),
  };
}

function assign(condition: Expression, block: Block, scope: Scope): void {
  if (condition.kind !== 'apply' || !['=', '=='].includes(condition.operator)) return;
  const [target, value] = condition.operands;
  const table = target.kind === 'name' && target.indices.length > 0 && block.tables.get(target.name);
  if (!table) return;
  const [row, column] = cellOf(target.indices, scope);
  if (table[row]?.[column] !== undefined)
    block.tables.set(target.name, table.with(row, table[row].with(column, evaluate(value, scope))));
}

/** A repeat's rules that span its rounds. `accept` throws for a round that breaks one, and otherwise counts it in. */
class Ledger {
  readonly left: Map<Total, bigint>;
  /** How often each alternative has been taken. */
  readonly counts = new Map<string, bigint>();
  private readonly seen = new Set<string>();

  constructor(
    private readonly repeat: Repeat,
    private readonly scope: Scope,
    source: Source,
  ) {
    const totals = repeat.totals.filter(({ isImplied }) => !(isImplied && source.ignoresImpliedTotals));
    this.left = new Map(totals.map((total) => [total, evaluate(total.most, scope)]));
  }

  readonly accept = (round: Block, scope: Scope): void => {
    const { body, distinct, terminator } = this.repeat;
    const after = [...this.left].map(([total, left]) => [total, left - evaluate(total.amount, scope)] as const);
    for (const [total, left] of after) if (left < 0n) this.refuse(total, left);
    const text = distinct || terminator ? print(body, round).replaceAll('\n', ' ') : '';
    if (this.seen.has(text) || (terminator && text.startsWith(`${terminator.join(' ')} `)))
      throw new Unfit(descriptionText.repeatedRow(clip(text.trim(), 30)));
    if (distinct) this.seen.add(text);
    for (const [total, left] of after) this.left.set(total, left);
    for (const nest of round.rounds.keys())
      if (nest.kind === 'alternative')
        this.counts.set(countName(nest.label), (this.counts.get(countName(nest.label)) ?? 0n) + 1n);
  };

  close(): void {
    for (const [total, left] of this.left) if (total.isExact && left !== 0n) this.refuse(total, left);
  }

  private refuse({ source, most, isImplied }: Total, left: bigint): never {
    const sum = numberText(evaluate(most, this.scope) - left, most.decimals);
    throw new Unfit(descriptionText.overTotal(source, sum, isImplied));
  }
}

function walkRepeat(repeat: Repeat, source: Source, scope: Scope): Block[] {
  const given = boundsOf(repeat.count, scope);
  if (given.low > MOST_CELLS) throw new Unfit(descriptionText.impossibleSize('repeat'));
  const { index, body } = repeat;
  const first = index ? evaluate(index.first, scope) : 0n;
  const ledger = new Ledger(repeat, scope, source);
  const rounds: Block[] = [];
  const inner: Scope = (name) => {
    const value = name === index?.name ? first + BigInt(rounds.length) : ledger.counts.get(name);
    return value === undefined ? scope(name) : [[value]];
  };
  const next = (): Source | undefined =>
    source.round(repeat, { scope: inner, count: given, done: rounds.length, left: ledger.left });
  for (let each = next(); each; each = next()) rounds.push(walk(body, each, inner, ledger.accept));
  ledger.close();
  return rounds;
}

function walkChoice(choice: Choice, source: Source, scope: Scope): [Alternative, Block] {
  const [alternative, inner] = source.choose(choice);
  const counted: Scope = (name) => (name.startsWith('count(') && scope(name).length === 0 ? [[0n]] : scope(name));
  // Tried once: if it breaks a rule, the block around it chooses again.
  return [alternative, walkOnce(alternative.body, inner, counted)];
}

type Accept = (block: Block, scope: Scope) => void;

function walkOnce(statements: readonly Statement[], source: Source, outer: Scope, accept?: Accept): Block {
  const block: Block = { tables: new Map(), rounds: new Map() };
  let lengths: Map<string, Table> | undefined;
  const scope: Scope = (name) => block.tables.get(name) ?? lengths?.get(name) ?? outer(name);
  for (const statement of statements) {
    if (statement.kind === 'line') {
      for (const item of statement.items) {
        const table = source.table(shapeOf(item, scope));
        block.tables.set(item.name, table);
        if (isString(item)) lengths = new Map(lengths).set(lengthName(item.name), [[BigInt(table[0].length)]]);
      }
    } else if (statement.kind === 'require') {
      if (source.mayAssign) assign(statement.condition, block, scope);
      if (evaluate(statement.condition, scope) === 0n) throw new Unfit(descriptionText.notMet(statement.source));
    } else if (statement.kind === 'repeat') {
      block.rounds.set(statement, walkRepeat(statement, source, scope));
    } else {
      const [alternative, chosen] = walkChoice(statement, source, scope);
      block.rounds.set(alternative, [chosen]);
    }
  }
  accept?.(block, scope);
  return block;
}

export function walk(
  statements: readonly Statement[],
  source: Source,
  outer: Scope = () => [],
  accept?: Accept,
): Block {
  for (let attempt = 1; ; attempt++) {
    try {
      return walkOnce(statements, source, outer, accept);
    } catch (error) {
      if (!(error instanceof Unfit) || attempt >= source.attempts) throw error;
      source.retry?.();
    }
  }
}
