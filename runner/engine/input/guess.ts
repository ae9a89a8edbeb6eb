import { Fault } from '../../base/model/fault.js';
import { KB } from '../../base/model/units.js';
import { ascending } from './cells.js';
import { parseDescription } from './description.js';
import { type Count, countIn, findLayout, type Instance, type Layout, type Part, type Row } from './layout.js';
import { readInput } from './read.js';

// Writes a description from samples. Its ranges reach no higher than the samples do, so that what it generates is
// likely to be allowed. Only the statement has the true bounds.

/** A token, and the test that it stands in. */
interface Seen {
  readonly token: string;
  readonly test: Instance;
}

const LARGEST_SAMPLE = 64 * KB;
const NAMES = { size: 'n m q k', number: 'x y z w c d', array: 'a b c d', text: 's p', table: 'g h', edges: 'e f' };
const INTEGER = /^(0|-?[1-9]\d*)$/;

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function alphabetOf(tokens: readonly string[]): string {
  const seen = [...new Set(tokens.join(''))].sort().join('');
  const widened = ['a-z', 'A-Z', '0-9'].reduce(
    (text, range) => {
      const members = new RegExp(`[${range}]`, 'g');
      return (text.match(members)?.length ?? 0) > 4 ? range + text.replace(members, '') : text;
    },
    seen.replace('-', ''),
  );
  // In a map, the floor is the plainest character.
  return `"${seen.includes('.') ? `.${widened.replace('.', '')}` : widened}${seen.includes('-') ? '-' : ''}"`;
}

function realRange(tokens: readonly string[]): string {
  const decimals = Math.min(
    15,
    tokens.reduce((most, token) => Math.max(most, token.split('.')[1]?.length ?? 0), 1),
  );
  const values = tokens.map(Number).sort((left, right) => left - right);
  return [Math.floor(values[0]) || values[0], Math.ceil(values[values.length - 1])]
    .map((value) => value.toFixed(decimals))
    .join('..');
}

class Writer {
  private readonly tests: readonly Instance[];
  private readonly taken = new Set(['t', 'i']);
  /** The integers of earlier `row` parts. */
  private readonly numbers: { readonly name: string; readonly count: Count; readonly isSize: boolean }[] = [];

  constructor(private readonly layout: Layout) {
    this.tests = layout.samples.flat();
  }

  /** For each part, the ways to describe it: the narrowest first, and last the one that surely fits. */
  options(): string[][][] {
    return this.layout.parts.map((part, index) => this.describe(part, index));
  }

  private name(pool: string): string {
    const names = pool.split(' ');
    const name = names.find((each) => !this.taken.has(each)) ?? `${names[0]}${this.taken.size}`;
    this.taken.add(name);
    return name;
  }

  private count({ of, times, plus }: Count): string {
    const name = this.numbers.find(({ count }) => `${count.of}` === `${of}`)?.name;
    return name ? `${times > 1 ? `${times}*` : ''}${name}${plus > 0 ? `+${plus}` : plus || ''}` : `${plus}`;
  }

  private seen(part: number, pick: (row: Row) => Row): Seen[] {
    return this.tests.flatMap((test) => test[part].flatMap(pick).map((token) => ({ token, test })));
  }

  private lengthOf(seen: readonly Seen[]): string | undefined {
    return this.numbers.find(({ count }) => seen.every(({ token, test }) => token.length === countIn(count, test)))
      ?.name;
  }

  private isText(seen: readonly Seen[]): boolean {
    const isLong = seen.some(({ token }) => token.length > 2) && seen.every(({ token }) => /^\d+$/.test(token));
    return (
      seen.some(({ token }) => !/^-?(0|[1-9]\d*)(\.\d+)?$/.test(token)) || (isLong && this.lengthOf(seen) !== undefined)
    );
  }

  /** A size that no value passes is taken for their bound. */
  private range(seen: readonly Seen[], mayFollowSize = true): string {
    const tokens = seen.map(({ token }) => token);
    if (this.isText(seen)) return [...new Set(tokens)].map((token) => `"${token}"`).join(' or ');
    if (!tokens.every((token) => INTEGER.test(token))) return realRange(tokens);
    const values = tokens.map(BigInt).sort(ascending);
    const [low = 1n, high = 1n] = [values.at(0), values.at(-1)];
    const isWithin = (count: Count, slack: number): boolean =>
      seen.every(({ token, test }) => Number(token) + slack <= countIn(count, test));
    const size =
      mayFollowSize && low >= 0n && high > 1n && this.numbers.find(({ count, isSize }) => isSize && isWithin(count, 0));
    if (size) return low === 0n ? `0..${size.name}${isWithin(size.count, 1) ? '-1' : ''}` : `1..${size.name}`;
    return `${low < 1n ? low : 1}..${high}`;
  }

  private string(seen: readonly Seen[]): string {
    const tokens = seen.map(({ token }) => token);
    const longest = tokens.reduce((most, token) => Math.max(most, [...token].length), 1);
    return `string ${longest === 1 ? 1 : (this.lengthOf(seen) ?? `1..${longest}`)} of ${alphabetOf(tokens)}`;
  }

  private value(seen: readonly Seen[]): string {
    return this.isText(seen)
      ? `${this.name(NAMES.text)}: ${this.string(seen)}`
      : `${this.name(NAMES.number)}: ${this.range(seen)}`;
  }

  private row(part: number, width: number): string {
    const { parts } = this.layout;
    const counting = parts.flatMap(({ rows, columns }) => [`${rows.of}`, `${columns?.of}`]);
    const items = Array.from({ length: width }, (_, column) => {
      const seen = this.seen(part, (row) => [row[column]]);
      const count = { of: [part, column], times: 1, plus: 0 } as const;
      const isCounting = counting.includes(`${count.of}`);
      if (!isCounting && (this.isText(seen) || !seen.every(({ token }) => INTEGER.test(token))))
        return this.value(seen);
      const isSize = isCounting || (part === 0 && column < 2 && parts.length > 1);
      const name = this.name(isSize ? NAMES.size : NAMES.number);
      const range = this.range(seen, !isCounting);
      this.numbers.push({ name, count, isSize });
      return `${name}: ${range}`;
    });
    return items.join(', ');
  }

  private array(part: number, length: string): string[][] {
    const seen = this.seen(part, (row) => row);
    const name = this.name(NAMES.array);
    if (this.isText(seen) && seen.some(({ token }) => token.length > 1))
      return [[`repeat ${length} on one line:`, `  ${name}: ${this.string(seen)}`]];
    const array = `${name}: array ${length} of ${this.range(seen)}`;
    const longest = this.tests.reduce((most, test) => Math.max(most, test[part][0]?.length ?? 0), 0);
    const narrower = [
      ...(longest > 2 ? [`${name}: permutation of 1..${length}`, `${name}: permutation of 0..${length}-1`] : []),
      ...(longest > 3 ? [`${array} sorted distinct`, `${array} sorted`] : []),
    ];
    return [...narrower, array].map((line) => [line]);
  }

  private list(part: number): string {
    const name = this.name('k c');
    return `${name}: ${this.range(this.seen(part, (row) => row.slice(0, 1)))}, ${this.name(NAMES.array)}: array ${name} of ${this.range(this.seen(part, (row) => row.slice(1)))}`;
  }

  private graphs(part: number, count: string, width: number): string[][] {
    const nodes = this.range(this.seen(part, (row) => row.slice(0, 2)));
    const [, size] = /^[01]\.\.([a-z]\w*)(-1)?$/.exec(nodes) ?? [];
    if (!size || size === count) return [];
    const on = `on ${nodes.startsWith('1') ? size : nodes}`;
    const weights =
      width === 3
        ? ` weights ${this.range(
            this.seen(part, (row) => row.slice(2)),
            false,
          )}`
        : '';
    const name = this.name(NAMES.edges);
    // Pairs that follow an array, or another list of pairs, are mostly questions.
    const graphs = part === 1 ? [' connected', ''].map((trait) => `graph ${on} with ${count} edges${trait}`) : [];
    return (count === `${size}-1` ? [`tree ${on}`] : graphs).map((shape) => [`${name}: ${shape}${weights}`]);
  }

  /** Two neighbours that are never out of order are also offered as a range. */
  private fields(part: number, width: number, pick: (row: Row) => Row): string[] {
    const columns = Array.from({ length: width }, (_, column) =>
      this.seen(part, (row) => pick(row).slice(column, column + 1)),
    );
    const items = columns.map((seen) => this.value(seen));
    const [left, right] = columns;
    const [, low, high] = /^(\w+): .*\.\.([a-z].*)$/.exec(items[0] ?? '') ?? [];
    const isRange =
      low &&
      items[1]?.endsWith(`..${high}`) &&
      left.every(({ token }, index) => Number(token) <= Number(right.at(index)?.token));
    return isRange ? items.with(1, items[1].replace(/: .*/, `: ${low}..${high}`)) : items;
  }

  private queries(part: number, count: string): string[] {
    const widths = new Map(this.tests.flatMap((test) => test[part].map((row) => [row[0], row.length - 1] as const)));
    const lines = [...widths].sort().map(([label, width]) => {
      const before = new Set(this.taken);
      const fields = this.fields(part, width, (row) => (row[0] === label ? row.slice(1) : []));
      for (const name of this.taken) if (!before.has(name)) this.taken.delete(name);
      return [/^\d$/.test(label) ? label : `"${label}"`, ...fields].join(', ');
    });
    return [`repeat ${count}:`, ...indented(['one of:', ...indented(lines)])];
  }

  private rows(part: number, count: string, width: number): string[][] {
    const first = this.seen(part, (row) => row.slice(0, 1));
    const length = width === 1 && this.isText(first) && this.lengthOf(first);
    if (length)
      return [
        [`${this.name(NAMES.table)}: grid ${count} by ${length} of ${alphabetOf(first.map(({ token }) => token))}`],
      ];
    const labels = new Set(first.map(({ token }) => token));
    if (width > 1 && this.isText(first) && labels.size < Math.min(5, first.length)) return [this.queries(part, count)];
    const graphs = width === 2 || width === 3 ? this.graphs(part, count, width) : [];
    return [...graphs, [`repeat ${count}:`, `  ${this.fields(part, width, (row) => row).join(', ')}`]];
  }

  private grid(part: number, count: string, columns: Count): string[][] {
    const seen = this.seen(part, (row) => row);
    const name = this.name(NAMES.table);
    if (this.isText(seen) && this.count(columns) === '1')
      return [
        [`${name}: grid ${count} by ${seen[0].token.length} of ${alphabetOf(seen.map(({ token }) => token))}`],
        [`repeat ${count}:`, `  ${name}: ${this.string(seen)}`],
      ];
    const grid = `${name}: grid ${count} by ${this.count(columns)} of ${this.range(seen, false)}`;
    return [[`${grid} symmetric diagonal 0`], [grid]];
  }

  private describe({ kind, rows, columns = rows }: Part, part: number): string[][] {
    const count = this.count(rows);
    switch (kind) {
      case 'row':
        return [[this.row(part, columns.plus)]];
      case 'array':
        return this.array(part, this.count(columns));
      case 'list':
        return [[this.list(part)]];
      case 'lists':
        return [[`repeat ${count}:`, `  ${this.list(part)}`]];
      case 'triangle':
        return [
          [
            `repeat i in 1..${count}:`,
            `  ${this.name(NAMES.array)}: array i of ${this.range(
              this.seen(part, (row) => row),
              false,
            )}`,
          ],
        ];
      case 'queries':
        return [this.queries(part, count)];
      case 'rows':
        return this.rows(part, count, columns.plus);
      case 'grid':
        return this.grid(part, count, columns);
    }
  }
}

function framed({ frame, samples }: Layout, body: readonly string[]): string {
  const most = Math.max(...samples.map((tests) => tests.length));
  const size = /^(n): /.exec(body[0])?.[1];
  const lines = {
    once: body,
    counted: [
      `t: 1..${most}`,
      'repeat t:',
      ...indented([...body, ...(size && body.length > 1 ? [`# total ${size} <= 2e5`] : [])]),
    ],
    'until-end': [`repeat 1..${most} until end:`, ...indented(body)],
  };
  return `${lines[frame].join('\n')}\n`;
}

function fits(source: string, samples: readonly string[]): boolean {
  try {
    const description = parseDescription(source, { file: '', line: 1 });
    for (const sample of samples) readInput(description, sample);
    return true;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** A description that allows every one of these inputs, if one can be found. Their answers help to choose. */
export function guessDescription(samples: readonly string[], answers: readonly string[] = []): string | undefined {
  const layout = samples.every((sample) => sample.length <= LARGEST_SAMPLE) ? findLayout(samples, answers) : undefined;
  if (!layout) return undefined;
  const options = new Writer(layout).options();
  let chosen = options.map((each) => each[each.length - 1]);
  for (const [part, each] of options.entries())
    chosen =
      each.map((lines) => chosen.with(part, lines)).find((other) => fits(framed(layout, other.flat()), samples)) ??
      chosen;
  const source = framed(layout, chosen.flat());
  return fits(source, samples) ? source : undefined;
}
