import type { Text } from '../../base/model/text.js';
import { type Description, dimensionsOf, itemsOf, RANKS } from './description.js';
import { namesIn, type Table } from './expression.js';
import { generate } from './generate.js';
import { Random } from './random.js';
import { readInput } from './read.js';
import { shrink } from './shrink.js';
import { Unfit } from './words.js';

/** The integers at the top of an input, by name. */
export type Variables = Readonly<Record<string, number>>;

/** What the judge can do with a problem's inputs, whether a description or the problem's own code says how. */
export interface InputModel {
  /** What is wrong with the input, if anything. */
  validate(text: string): Promise<Text | undefined>;
  /** One of a seed's endless inputs. `size` 0 is the tiniest. */
  generate(seed: number, index: number, size: number): Promise<string>;
  /** Valid, simpler inputs, the boldest first. */
  shrink(text: string): AsyncIterable<string>;
  variables(text: string): Promise<Variables>;
  /** Every value outside a repeat, with how many indices it takes. */
  values(text: string): Promise<ReadonlyMap<string, { readonly rank: number; readonly table: Table }>>;
  /** The variables that say how large an input is. */
  readonly sizes: readonly string[];
  /** A random input with these sizes, where the model can make one. */
  sized?(sizes: Variables): string;
}

/** With no arrays to size, a number that bounds others is the size; failing that, the first. */
function sizesOf(description: Description): string[] {
  const items = description.flatMap((statement) => (statement.kind === 'line' ? statement.items : []));
  const integers = items.filter((item) => item.kind === 'integer').map((item) => item.name);
  const bounding = new Set(items.flatMap((item) => namesIn(item.cells.high)));
  const choices = [dimensionsOf(description), bounding].map((names) => integers.filter((name) => names.has(name)));
  return choices.find((names) => names.length > 0) ?? integers.slice(0, 1);
}

/** Reads only as far as the last plain integer, so that the variables of a large input come cheaply. */
function variablesOf(description: Description, text: string): Variables {
  const variables: Record<string, number> = {};
  const lines = text.slice(0, 4096).trimStart().split('\n');
  for (const [row, statement] of description.filter((each) => each.kind !== 'require').entries()) {
    if (statement.kind !== 'line') break;
    const tokens = lines[row]?.trim().split(/\s+/) ?? [];
    for (const [column, item] of statement.items.entries()) {
      if (item.kind !== 'integer' || !/^-?\d+$/.test(tokens[column] ?? '')) return variables;
      variables[item.name] = Number(tokens[column]);
    }
  }
  return variables;
}

export function describedModel(description: Description): InputModel {
  return {
    async validate(text) {
      try {
        readInput(description, text);
        return undefined;
      } catch (error) {
        if (error instanceof Unfit) return error.text;
        throw error;
      }
    },
    generate: async (seed, index, size) => generate(description, new Random(seed, index), { size }),
    async *shrink(text) {
      yield* shrink(description, text);
    },
    variables: async (text) => variablesOf(description, text),
    async values(text) {
      const { tables } = readInput(description, text);
      return new Map(
        itemsOf(description).flatMap(({ name, kind }) =>
          tables.has(name) ? [[name, { rank: RANKS[kind], table: tables.get(name) ?? [] }]] : [],
        ),
      );
    },
    sizes: sizesOf(description),
    sized(sizes) {
      const pins = Object.entries(sizes).map(
        ([name, value]) => [name, { low: BigInt(value), high: BigInt(value) }] as const,
      );
      return generate(description, new Random(1), { pins: new Map(pins) });
    },
  };
}
