import { GB, KB, MB } from '../model/units.js';
import { duration, size } from '../text/quantity.js';
import { yamlText } from '../text/yaml.js';
import type { Field } from './field.js';

type Units = readonly (readonly [RegExp, number])[];

const TIME_UNITS: Units = [
  [/^(ms|msecs?|milliseconds?|毫秒)$/, 1],
  [/^(s|secs?|seconds?|秒)$/, 1000],
];
const SIZE_UNITS: Units = [
  [/^(b|bytes?|字节)$/, 1],
  [/^(k|ki?b|kilobytes?)$/, KB],
  [/^(m|mi?b|megabytes?|兆)$/, MB],
  [/^(g|gi?b|gigabytes?)$/, GB],
];
const LONGEST_TIME_MS = 600_000;
const LARGEST_SIZE = 64 * GB;

function measure(field: Field, units: Units): number | undefined {
  const match = /^(\d+\.?\d*|\.\d+)\s*(\S+)$/.exec(field.text().normalize('NFKC').toLowerCase());
  const unit = match && units.find(([pattern]) => pattern.test(match[2]));
  return unit ? Math.round(Number(match[1]) * unit[1]) : undefined;
}

export function readMilliseconds(field: Field): number {
  const value = measure(field, TIME_UNITS) ?? field.fail(yamlText.badQuantity(field.name, field.text(), '1s, 500ms'));
  if (value < 1 || value > LONGEST_TIME_MS)
    field.fail(yamlText.outOfRange(field.name, duration(1), duration(LONGEST_TIME_MS)));
  return value;
}

export function readBytes(field: Field, least: number): number {
  const value = measure(field, SIZE_UNITS) ?? field.fail(yamlText.badQuantity(field.name, field.text(), '256MB, 1GB'));
  if (value < least || value > LARGEST_SIZE)
    field.fail(yamlText.outOfRange(field.name, size(least), size(LARGEST_SIZE)));
  return value;
}

export function readNumber(field: Field, least: number, most: number): number {
  const typed = field.text().normalize('NFKC');
  if (!/^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(typed)) field.fail(yamlText.notANumber(field.name, typed));
  const value = Number(typed);
  return value < least || value > most ? field.fail(yamlText.outOfRange(field.name, `${least}`, `${most}`)) : value;
}
