import { descriptionText } from '../../base/text/description.js';
import { clip } from '../../base/text/printable.js';
import type { Table } from './expression.js';
import { type Block, decimalsAt, numberText } from './print.js';
import type { Alternative, Choice, Description, Repeat } from './statement.js';
import { cellBounds, tableFault } from './table-rules.js';
import { type Progress, type Shape, type Source, walk } from './walk.js';
import { Unfit } from './words.js';

const INTEGER = /^(0|-?[1-9]\d{0,4000})$/;
const REAL = /^(-?\d{1,4000})(?:\.(\d+))?$/;

function numberIn(token: string, decimals: number): bigint | undefined {
  if (decimals === 0) return INTEGER.test(token) ? BigInt(token) : undefined;
  const [, whole, fraction = ''] = REAL.exec(token) ?? [];
  return whole === undefined || fraction.length > decimals ? undefined : BigInt(whole + fraction.padEnd(decimals, '0'));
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
    const { alphabet } = shape.item;
    const table = Array.from({ length: shape.rows }, (_, row) =>
      alphabet ? this.characters(shape, alphabet) : this.values(shape, row),
    );
    const fault = tableFault(shape, table);
    if (fault) throw new Unfit(fault);
    return table;
  }

  round({ untilEnd, terminator }: Repeat, { done, count: { low, high } }: Progress): Source | undefined {
    if (!terminator) return done < (untilEnd && this.next !== undefined ? high : low) ? this : undefined;
    const isThere = terminator.every((token, ahead) => this.tokens[this.position + ahead] === token);
    if (isThere ? done < low : done >= high || this.next === undefined)
      throw new Unfit(descriptionText.terminator(terminator.join(' '), low, high));
    if (isThere) this.position += terminator.length;
    return isThere ? undefined : this;
  }

  choose({ alternatives }: Choice): readonly [Alternative, Source] {
    const alternative = alternatives.find(({ label }) => label === this.next);
    if (alternative) return [alternative, this];
    throw new Unfit(
      descriptionText.notOneOf(
        this.next && clip(this.next, 30),
        alternatives.map(({ label }) => label),
      ),
    );
  }

  private take(name: string): string {
    if (this.next === undefined) throw new Unfit(descriptionText.endsEarly(name));
    return this.tokens[this.position++];
  }

  private values(shape: Shape, row: number): bigint[] {
    const { item } = shape;
    const cells: bigint[] = [];
    for (let column = 0; column < Number(shape.columns.low); column++) {
      const token = this.take(item.name);
      if (item.choices && !item.choices.includes(token))
        throw new Unfit(descriptionText.notOneOf(clip(token, 30), item.choices));
      const { low, high } = cellBounds(shape, row, column);
      const decimals = decimalsAt(item, column);
      const value = item.choices ? BigInt(item.choices.indexOf(token)) : numberIn(token, decimals);
      if (value === undefined || value < low || value > high)
        throw new Unfit(
          descriptionText.outOfRange(
            item.name,
            clip(token, 30),
            numberText(low, decimals),
            numberText(high, decimals),
            decimals,
          ),
        );
      cells.push(value);
    }
    return cells;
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
