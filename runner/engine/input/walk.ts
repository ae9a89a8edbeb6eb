import { descriptionText } from '../../base/text/description.js';
import type { Description, Item, Repeat, Statement } from './description.js';
import { cellOf, type Expression, evaluate, type Range, type Scope, type Table } from './expression.js';
import { Unfit } from './words.js';

/** The values of an input, or of one round of a repeat. */
export interface Block {
  readonly tables: Map<string, Table>;
  readonly repeats: Map<Repeat, readonly Block[]>;
}

export interface Bounds {
  readonly low: bigint;
  readonly high: bigint;
}

/** An item's sizes and ranges, given the values before it. */
export interface Shape {
  readonly item: Item;
  readonly rows: number;
  readonly columns: Bounds;
  readonly cells: Bounds;
  readonly weights?: Bounds;
}

/** Where values come from. Reading, generating and mending an input are one walk with three sources. */
export interface Source {
  table(shape: Shape): Table;
  /** The source of a repeat's next round, or nothing when the repeat ends. Called until then. */
  round(repeat: Repeat, done: number, count: Bounds): Source | undefined;
  /** Whether `require a[1] = 0` may set the value. */
  readonly mayAssign: boolean;
  /** How often to try a block again when it breaks a rule. */
  readonly attempts: number;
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
    rows: Number(rows),
    columns,
    cells: boundsOf(item.cells, scope),
    weights: item.weights && boundsOf(item.weights, scope),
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

function walkOnce(statements: readonly Statement[], source: Source, outer: Scope): Block {
  const block: Block = { tables: new Map(), repeats: new Map() };
  const scope: Scope = (name) => block.tables.get(name) ?? outer(name);
  for (const statement of statements) {
    if (statement.kind === 'line') {
      for (const item of statement.items) block.tables.set(item.name, source.table(shapeOf(item, scope)));
    } else if (statement.kind === 'require') {
      if (source.mayAssign) assign(statement.condition, block, scope);
      if (evaluate(statement.condition, scope) === 0n) throw new Unfit(descriptionText.notMet(statement.source));
    } else {
      const count = boundsOf(statement.count, scope);
      if (count.low > MOST_CELLS) throw new Unfit(descriptionText.impossibleSize('repeat'));
      const rounds: Block[] = [];
      for (
        let inner = source.round(statement, 0, count);
        inner;
        inner = source.round(statement, rounds.length, count)
      ) {
        rounds.push(walk(statement.body, inner, scope));
      }
      block.repeats.set(statement, rounds);
    }
  }
  return block;
}

export function walk(statements: readonly Statement[], source: Source, outer: Scope = () => []): Block {
  for (let attempt = 1; ; attempt++) {
    try {
      return walkOnce(statements, source, outer);
    } catch (error) {
      if (!(error instanceof Unfit) || attempt >= source.attempts) throw error;
    }
  }
}

function rowText({ alphabet }: Item, row: readonly bigint[]): string {
  return alphabet ? row.map((cell) => alphabet[Number(cell)]).join('') : row.join(' ');
}

/** The one way an input is laid out: single spaces, and a line break after every line. */
export function print(statements: Description, block: Block): string {
  let text = '';
  for (const statement of statements) {
    if (statement.kind === 'repeat') {
      for (const round of block.repeats.get(statement) ?? []) text += print(statement.body, round);
    } else if (statement.kind === 'line') {
      const texts = statement.items.map((item) => (block.tables.get(item.name) ?? []).map((row) => rowText(item, row)));
      const lines =
        texts.length === 1
          ? texts[0]
          : [
              texts
                .flat()
                .filter((each) => each !== '')
                .join(' '),
            ];
      if (lines.length > 0) text += `${lines.join('\n')}\n`;
    }
  }
  return text;
}
