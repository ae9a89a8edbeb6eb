import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import { clip } from '../../base/text/printable.js';
import type { Description } from './description.js';
import type { Table } from './expression.js';
import { graphFault } from './graph.js';
import { type Block, type Bounds, type Shape, type Source, walk } from './walk.js';
import { Unfit } from './words.js';

const INTEGER = /^(0|-?[1-9]\d{0,4000})$/;

export function cellBounds({ cells, weights }: Shape, column: number): Bounds {
  return weights && column === 2 ? weights : cells;
}

/** What is wrong with a table whose cells are each in range. */
export function tableFault(shape: Shape, table: Table): Text | undefined {
  const { name, kind, traits, alphabet, singles } = shape.item;
  if (kind === 'graph') return graphFault(shape, table);
  if (traits.includes('sorted') && table[0].some((cell, index, row) => index > 0 && cell < row[index - 1]))
    return descriptionText.notSorted(name);
  if (traits.includes('distinct') && new Set(table.flat()).size < table.flat().length)
    return descriptionText.notDistinct(name);
  for (let single = 0; alphabet && single < singles; single++) {
    const cell = BigInt(alphabet.length - 1 - single);
    const count = table.reduce((total, row) => total + row.filter((each) => each === cell).length, 0);
    if (count !== 1) return descriptionText.notOnce(name, alphabet[Number(cell)]);
  }
  return undefined;
}

class Reader implements Source {
  readonly mayAssign = false;
  readonly attempts = 1;
  private readonly tokens: string[];
  private position = 0;

  constructor(text: string) {
    this.tokens = text.match(/[^ \t\r\n\v\f]+/g) ?? [];
  }

  get next(): string | undefined {
    return this.tokens[this.position];
  }

  table(shape: Shape): Table {
    const table = Array.from({ length: shape.rows }, () =>
      shape.item.alphabet ? this.characters(shape, shape.item.alphabet) : this.integers(shape),
    );
    const fault = tableFault(shape, table);
    if (fault) throw new Unfit(fault);
    return table;
  }

  round({ untilEnd }: { untilEnd: boolean }, done: number, { low, high }: Bounds): Source | undefined {
    return done < (untilEnd && this.next !== undefined ? high : low) ? this : undefined;
  }

  private take(name: string): string {
    if (this.next === undefined) throw new Unfit(descriptionText.endsEarly(name));
    return this.tokens[this.position++];
  }

  private integers(shape: Shape): bigint[] {
    const row: bigint[] = [];
    for (let column = 0; column < Number(shape.columns.low); column++) {
      const { low, high } = cellBounds(shape, column);
      const token = this.take(shape.item.name);
      const value = INTEGER.test(token) ? BigInt(token) : undefined;
      if (value === undefined || value < low || value > high)
        throw new Unfit(descriptionText.outOfRange(shape.item.name, clip(token, 30), low, high));
      row.push(value);
    }
    return row;
  }

  private characters({ item, columns }: Shape, alphabet: readonly string[]): bigint[] {
    const characters = columns.high === 0n ? [] : [...this.take(item.name)];
    if (characters.length < columns.low || characters.length > columns.high) {
      throw new Unfit(descriptionText.wrongLength(item.name, characters.length, columns.low, columns.high));
    }
    const codes = new Map(alphabet.map((character, index) => [character, BigInt(index)]));
    return characters.map((character) => {
      const code = codes.get(character);
      if (code === undefined)
        throw new Unfit(descriptionText.foreignCharacter(item.name, character, alphabet.join('')));
      return code;
    });
  }
}

/** Throws `Unfit` unless the text keeps every rule. How its tokens are spaced does not matter. */
export function readInput(description: Description, text: string): Block {
  const reader = new Reader(text);
  const block = walk(description, reader);
  if (reader.next !== undefined) throw new Unfit(descriptionText.goesOn(clip(reader.next, 30)));
  return block;
}
