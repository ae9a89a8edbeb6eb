import { join } from 'node:path';
import { Field } from '../../base/document/field.js';
import { readNumber } from '../../base/document/quantities.js';
import type { Tree } from './tree.js';

/** Another judge's YAML map, in which unknown keys are no error. */
export class ForeignMap {
  private readonly fields: ReadonlyMap<string, Field>;

  constructor(field?: Field) {
    const isNull = (each: Field): boolean =>
      each.isBlank || (!each.isMap && !each.isList && /^(|null|~)$/.test(each.words(/\n/).join('')));
    this.fields = new Map(field?.entries().flatMap((each) => (isNull(each) ? [] : [[each.name, each]])));
  }

  /** The first of these files that exists; empty if none does. */
  static read(tree: Tree, ...names: readonly string[]): ForeignMap {
    const name = names.find((each) => tree.has(each));
    return name === undefined ? new ForeignMap() : ForeignMap.parse(tree, name, tree.text(name));
  }

  static parse(tree: Tree, name: string, source: string): ForeignMap {
    return new ForeignMap(Field.parse(join(tree.shownAs, name), source));
  }

  get keys(): string[] {
    return [...this.fields.keys()];
  }

  field(key: string): Field | undefined {
    return this.fields.get(key);
  }

  text(key: string): string | undefined {
    return this.field(key)?.text();
  }

  number(key: string): number | undefined {
    const field = this.field(key);
    return field && readNumber(field, 0, 1e12);
  }

  /** A list, or one string of words. */
  words(key: string): string[] | undefined {
    return this.field(key)?.words(/\s+/);
  }

  map(key: string): ForeignMap {
    return new ForeignMap(this.field(key));
  }

  maps(key: string): ForeignMap[] {
    return (
      this.field(key)
        ?.list()
        .map((each) => new ForeignMap(each)) ?? []
    );
  }
}
