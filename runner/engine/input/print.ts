import type { Table } from './expression.js';
import type { Item } from './item.js';
import { type Nest, nestsOf, type Statement } from './statement.js';

/** The values of an input, or of one round of a nest. */
export interface Block {
  readonly tables: Map<string, Table>;
  readonly rounds: Map<Nest, readonly Block[]>;
}

export function decimalsAt({ cells, weights }: Item, column: number): number {
  return (weights && column === 2 ? weights : cells).low.decimals;
}

export function numberText(value: bigint, decimals: number): string {
  if (decimals === 0) return `${value}`;
  const digits = `${value < 0n ? -value : value}`.padStart(decimals + 1, '0');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

function rowText(item: Item, row: readonly bigint[]): string {
  const { alphabet, choices } = item;
  if (alphabet) return row.map((cell) => alphabet[Number(cell)]).join('');
  return row.map((cell, column) => choices?.[Number(cell)] ?? numberText(cell, decimalsAt(item, column))).join(' ');
}

function lineText(items: readonly Item[], block: Block): string {
  const texts = items.map((item) => (block.tables.get(item.name) ?? []).map((row) => rowText(item, row)));
  const lines =
    texts.length === 1
      ? texts[0]
      : [
          texts
            .flat()
            .filter((each) => each !== '')
            .join(' '),
        ];
  return lines.length > 0 ? `${lines.join('\n')}\n` : '';
}

function nestText(nest: Nest, block: Block): string {
  const rounds = (block.rounds.get(nest) ?? []).map((round) => print(nest.body, round)).join('');
  if (nest.kind === 'alternative') return rounds;
  const text = nest.terminator ? `${rounds}${nest.terminator.join(' ')}\n` : rounds;
  return nest.onOneLine ? `${text.replace(/\n+/g, ' ').trim()}\n` : text;
}

/** The one way an input is laid out: single spaces, and a line break after every line. */
export function print(statements: readonly Statement[], block: Block): string {
  let text = '';
  for (const statement of statements) {
    if (statement.kind === 'line') text += lineText(statement.items, block);
    for (const nest of nestsOf(statement)) text += nestText(nest, block);
  }
  return text;
}
