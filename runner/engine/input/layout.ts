// Finds the simplest layout of lines that all of a problem's samples have.

export type Row = readonly string[];

/** A constant, or `times` the value at a place in an earlier `row` part, plus `plus`. */
export interface Count {
  readonly of?: readonly [part: number, column: number];
  readonly times: number;
  readonly plus: number;
}

/** One line of `columns` values (`row`, `array`), or `rows` lines. A list starts with its own length. */
export interface Part {
  readonly kind: 'row' | 'array' | 'list' | 'rows' | 'grid' | 'lists' | 'triangle' | 'queries';
  readonly rows: Count;
  readonly columns?: Count;
  /** How unusual it is. */
  readonly cost: number;
}

/** For each part of a layout, its lines in one test. */
export type Instance = readonly (readonly Row[])[];

export interface Layout {
  /** Whether the parts stand once, follow a count of tests, or repeat until the input ends. */
  readonly frame: 'once' | 'counted' | 'until-end';
  readonly parts: readonly Part[];
  /** For each sample, its tests. */
  readonly samples: readonly (readonly Instance[])[];
}

const WIDEST_ROW = 6;
const MOST_PARTS = 8;
const MOST_TRIED = 400;
const MOST_OPEN = 300;
const MOST_LABELS = 6;

const fixed = (plus: number): Count => ({ times: 0, plus });
const isCount = (token: string): boolean => /^(0|[1-9]\d{0,6})$/.test(token);

export function countIn({ of, times, plus }: Count, instance: Instance): number {
  const token = of ? instance[of[0]][0][of[1]] : '0';
  return isCount(token) ? times * Number(token) + plus : Number.NaN;
}

function areQueries(rows: readonly Row[]): boolean {
  const widths = new Map(rows.map((row) => [row[0], row.length]));
  return (
    widths.size <= MOST_LABELS && rows.every((row) => widths.get(row[0]) === row.length && /^(\d|\D+)$/.test(row[0]))
  );
}

/** The part's lines, if they are there. An empty array has no line, as blank lines are dropped. */
function linesOf(part: Part, lines: readonly Row[], start: number, instance: Instance): readonly Row[] | undefined {
  const width = part.columns && countIn(part.columns, instance);
  const count = width === 0 ? 0 : countIn(part.rows, instance);
  const rows = lines.slice(start, start + count);
  const fits = (row: Row, index: number): boolean =>
    row.length === (part.kind === 'triangle' ? index + 1 : (width ?? Number(row[0]) + 1));
  return rows.length === count && (part.kind === 'queries' ? areQueries(rows) : rows.every(fits)) ? rows : undefined;
}

function readTest(
  parts: readonly Part[],
  lines: readonly Row[],
  start: number,
): { instance: Instance; end: number } | undefined {
  const instance: (readonly Row[])[] = [];
  let end = start;
  for (const part of parts) {
    const rows = linesOf(part, lines, end, instance);
    if (!rows) return undefined;
    instance.push(rows);
    end += rows.length;
  }
  return { instance, end };
}

function readSample({ frame, parts }: Omit<Layout, 'samples'>, lines: readonly Row[]): Instance[] | undefined {
  const count = frame === 'once' ? 1 : frame === 'counted' ? Number(lines[0][0]) : undefined;
  const tests: Instance[] = [];
  let position = frame === 'counted' ? 1 : 0;
  while (position < lines.length && tests.length !== count) {
    const test = readTest(parts, lines, position);
    if (!test) return undefined;
    tests.push(test.instance);
    position = test.end;
  }
  return position === lines.length && tests.length === (count ?? tests.length) ? tests : undefined;
}

/** Every count that earlier parts offer. One that is plain, and not in use yet, is likelier. */
function countsAfter(parts: readonly Part[]): { count: Count; cost: number; place: number }[] {
  const used = parts.flatMap(({ rows, columns }) => [`${rows.of}`, `${columns?.of}`]);
  const places = parts.flatMap(({ kind, columns }, part) =>
    Array.from({ length: kind === 'row' ? (columns?.plus ?? 0) : 0 }, (_, column) => [part, column] as const),
  );
  return places.flatMap((of, place) =>
    [
      [1, 0, 0],
      [1, -1, 0.15],
      [1, 1, 0.5],
      [2, 0, 0.5],
    ].map(([times, plus, cost]) => ({
      count: { of, times, plus },
      cost: cost + (used.includes(`${of}`) ? 0.1 : 0),
      place: place / 1000,
    })),
  );
}

/** The parts that could begin at these lines. The first number tends to size an array, and the last to count lines. */
function* partsAfter(parts: readonly Part[], rest: readonly Row[]): Generator<Part> {
  const width = rest[0].length;
  const [rows, columns] = [fixed(1), fixed(width)];
  if (width <= WIDEST_ROW) yield { kind: 'row', rows, columns, cost: parts.length === 0 ? 1 : 0.7 + 0.4 * width };
  else yield { kind: 'array', rows, columns, cost: 3 };
  if (width > 2) yield { kind: 'list', rows, cost: 1.6 };
  if (rest.length > 2) yield { kind: 'grid', rows: fixed(rest.length), columns, cost: 3.4 };
  const counts = countsAfter(parts);
  for (const { count, cost, place } of counts) {
    yield { kind: 'array', rows, columns: count, cost: 1 + cost + place };
    if (width <= WIDEST_ROW) yield { kind: 'rows', rows: count, columns, cost: 1.2 + cost - place };
    for (const [kind, more] of [
      ['queries', 1.5],
      ['lists', 1.45],
      ['triangle', 1.4],
    ] as const)
      yield { kind, rows: count, cost: more + cost - place };
    for (const across of width > 2 ? counts : [])
      yield { kind: 'grid', rows: count, columns: across.count, cost: 1.1 + cost + across.cost + place - across.place };
  }
}

/** Extends the cheapest layout that fits the start of every sample, until one fits them whole. */
export function findLayout(texts: readonly string[], answers: readonly string[]): Layout | undefined {
  const samples = texts.map((text) =>
    text.split('\n').flatMap((line) => (line.trim() === '' ? [] : [line.trim().split(/\s+/)])),
  );
  if (samples.length === 0 || samples.some((lines) => lines.length === 0)) return undefined;
  const isCounted = samples.every(([first]) => first.length === 1 && isCount(first[0]) && first[0] !== '0');
  const frames: Layout['frame'][] = isCounted ? ['counted', 'once', 'until-end'] : ['once', 'until-end'];
  // Several tests have an answer each.
  const isOneTest = answers.some((answer, index) => answer.trim().split('\n').length < Number(samples[index][0][0]));
  const costs = { counted: isOneTest ? 2.3 : 0.9, once: 0, 'until-end': 2.4 };
  const longestFirst = samples.toSorted((left, right) => right.flat().length - left.flat().length);
  const open = frames.map((frame): Omit<Layout, 'samples'> & { cost: number } => ({
    frame,
    parts: [],
    cost: costs[frame],
  }));
  for (let tried = 0; tried < MOST_TRIED; tried++) {
    open.sort((left, right) => left.cost - right.cost).splice(MOST_OPEN);
    const layout = open.shift();
    if (!layout) break;
    const { frame, parts, cost } = layout;
    const tests =
      parts.length === 0 ? [] : samples.map((lines) => readSample(layout, lines)).filter((each) => each !== undefined);
    if (tests.length === samples.length) return { frame, parts, samples: tests };
    const start = frame === 'counted' ? 1 : 0;
    const rest = longestFirst
      .map((lines) => lines.slice(readTest(parts, lines, start)?.end))
      .find((lines) => lines.length > 0);
    for (const part of rest && parts.length < MOST_PARTS ? partsAfter(parts, rest) : [])
      if (samples.every((lines) => readTest([...parts, part], lines, start)))
        open.push({ frame, parts: [...parts, part], cost: cost + part.cost });
  }
  return undefined;
}
