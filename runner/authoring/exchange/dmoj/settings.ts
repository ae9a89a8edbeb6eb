import type { Field } from '../../../base/document/field.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { ForeignMap } from '../foreign-yaml.js';

/** One map of `init.yml`. What it lacks, it takes from the maps round it. */
export class Settings {
  private constructor(private readonly layers: readonly ForeignMap[]) {}

  static of(map: ForeignMap, outer?: Settings): Settings {
    const merge = map.field('<<');
    const merged = merge?.isList ? map.maps('<<') : merge ? [map.map('<<')] : [];
    // Such a key holds Python for the judge to run.
    const computed = map.keys.find((key) => key.endsWith('+'));
    if (computed) map.field(computed)?.fail(exchangeText.refused(exchangeText.what.kind(computed)));
    return new Settings([map, ...merged.flatMap((each) => Settings.of(each).layers), ...(outer?.layers ?? [])]);
  }

  get ownKeys(): string[] {
    return this.layers[0].keys.filter((key) => key !== '<<').map((key) => key.replaceAll('-', '_'));
  }

  /** DMOJ takes `-` for `_`. */
  field(key: string): Field | undefined {
    return this.layers.flatMap((each) => each.field(key) ?? each.field(key.replaceAll('_', '-')) ?? []).at(0);
  }

  text(key: string): string | undefined {
    return this.field(key)?.text();
  }

  /** The maps of a list, each inside this one. */
  items(key: string): Settings[] {
    return (this.field(key)?.list() ?? []).map((each) => Settings.of(new ForeignMap(each), this));
  }
}

/** A value as Python's YAML reader types it. */
export function pythonValue(field: Field): unknown {
  if (field.isList) return field.list().map(pythonValue);
  if (field.isMap) return Object.fromEntries(field.entries().map((each) => [each.name, pythonValue(each)]));
  if (!field.isPlain) return field.data();
  const text = field.text();
  if (/^(true|false|yes|no|on|off)$/i.test(text)) return field.flag();
  return /^[+-]?(0|[1-9][\d_]*|\d+\.\d*(e[+-]\d+)?)$/i.test(text) ? Number(text.replaceAll('_', '')) : text;
}

/** A value as Python prints it, which is how a generator gets it. */
export function pythonWord(field: Field): string {
  const value = pythonValue(field);
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return field.isPlain && /^0[0-7]+$/.test(value) ? `${BigInt(`0o${value}`)}` : value;
  const text = field.text().replaceAll('_', '');
  return text.includes('.') ? `${value}${Number.isInteger(value) ? '.0' : ''}` : `${BigInt(text)}`;
}
