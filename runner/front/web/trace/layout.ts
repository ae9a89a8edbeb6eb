import type { Slot, Variable } from '../../../base/model/timeline.js';

/** How to draw an array, worked out once from the whole trace so that nothing moves while it plays. */
export interface Layout {
  /** The indexes to draw in each dimension. The last may be that of the characters in strings. */
  readonly axes: readonly (readonly number[])[];
  readonly sizes: readonly number[];
  readonly hasStrings: boolean;
  /** In characters. */
  readonly cellWidth: number;
  /** From 0 to 1, or nothing for a value that means "not used" or "not reached". */
  heatOf(text: string): number | undefined;
}

/** The most cells drawn along each dimension, by the number of dimensions. */
const MOST_DRAWN = [0, 128, 48, 12];
/** A list's length is the program's own choice, unless it is large enough to be just a safe bound. */
const LONGEST_WHOLE_LIST = 32;
const INFINITY = 1e8;

const isList = (slot: Slot): boolean =>
  slot.writes.some(({ value }) => typeof value === 'object' && (value.is === 'array' || value.is === 'list'));
const isString = (text: string): boolean => /^"|^'(?!(\\\w+|.)'$)/.test(text);
const isFiller = (text: string): boolean =>
  /^(0|0\.0|-1|false|False|None|NULL|-?inf|'\\0'|""|''|\?|\[\]|\{\}|…)$/.test(text) ||
  Math.abs(Number(text)) >= INFINITY;

/** A string's characters, each in quotes as a character is. */
export function charactersOf(text: string): string[] {
  return isString(text) || text.startsWith("'")
    ? [...text.slice(1, -1).matchAll(/\\x..|\\.|./gu)].map(([character]) => `'${character}'`)
    : [];
}

function leavesOf(slot: Slot, path: readonly number[] = []): { slot: Slot; path: readonly number[] }[] {
  const parts = slot.parts.filter(({ key }) => typeof key === 'number');
  return isList(slot) ? parts.flatMap((part) => leavesOf(part, [...path, Number(part.key)])) : [{ slot, path }];
}

/** Every value that a cell or its fields have had. */
function historyOf(slot: Slot): string[] {
  return slot.parts.length > 0
    ? slot.parts.flatMap(historyOf)
    : slot.writes.map(({ step }) => slot.textAt(step) ?? '…');
}

function sizesOf(slots: readonly Slot[]): { size: number; isFixed: boolean }[] {
  const shapes = slots.flatMap(({ writes }) =>
    writes.flatMap(({ value }) =>
      typeof value === 'object' && (value.is === 'array' || value.is === 'list') ? [value] : [],
    ),
  );
  if (shapes.length === 0) return [];
  const size = shapes.reduce((most, each) => Math.max(most, each.size), 0);
  return [{ size, isFixed: shapes[0].is === 'array' }, ...sizesOf(slots.filter(isList).flatMap(({ parts }) => parts))];
}

interface Survey {
  readonly dimensions: ReturnType<typeof sizesOf>;
  /** The paths of the cells in use. Absent if no cell is spare. */
  readonly used?: readonly (readonly number[])[];
  /** A short table that never changes, such as a list of directions. It is drawn whole and plain. */
  readonly isConstant: boolean;
  readonly values: readonly string[];
  readonly texts: readonly string[];
}

const surveys = new WeakMap<Slot, Survey>();

/** A cell is spare if all that happened to it also happened to the last one: it was zeroed, or filled with -1. */
function survey(list: Slot): Survey {
  const known = surveys.get(list);
  if (known) return known;
  const leaves = leavesOf(list).map((leaf) => ({ ...leaf, history: historyOf(leaf.slot) }));
  const spare = leaves.findLast(({ slot }) => slot.writes[0]?.step === leaves[0].slot.writes[0]?.step)?.history ?? [];
  const inUse = leaves.filter(
    ({ history }) => history.length !== spare.length || history.some((text, index) => text !== spare[index]),
  );
  const texts = leaves.flatMap(({ slot }) =>
    (slot.parts.length > 0 ? slot.parts : [slot]).flatMap(({ writes }) =>
      writes.map(({ step }) => slot.textAt(step) ?? ''),
    ),
  );
  const isConstant =
    leaves.length <= LONGEST_WHOLE_LIST &&
    leaves.every(({ slot }) => slot.writes.length === 1 && slot.writes[0].step === 0);
  const found = {
    isConstant,
    dimensions: sizesOf([list]),
    used: !isConstant && spare.every(isFiller) ? inUse.map(({ path }) => path) : undefined,
    values: [...new Set(leaves.flatMap(({ history }) => history))],
    texts: [...new Set(texts)],
  };
  surveys.set(list, found);
  return found;
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function axisOf(size: number, most: number, used: readonly number[] | undefined): number[] {
  if (!used) return range(0, Math.min(size, most) - 1);
  if (used.length === 0) return range(0, Math.min(size, 4) - 1);
  const indexes = [...new Set(used)].sort((left, right) => left - right);
  const near = indexes.filter((index) => index < most);
  // Many programs count from 1, and leave row and column 0 alone.
  const first = near[0] === 0 ? 0 : 1;
  return [...range(first, near.at(-1) ?? 0), ...indexes.slice(near.length)].slice(0, most);
}

function heatScale(values: readonly string[]): Layout['heatOf'] {
  // Where -1 or infinity means "not reached", 0 is a distance like any other.
  const zeroCounts = values.some((text) => text === '-1' || /inf/.test(text) || Math.abs(Number(text)) >= INFINITY);
  const counts = (text: string): boolean => (text === '0' ? zeroCounts : !isFiller(text) && !/^'[. 0]'$/.test(text));
  const numbers = values.filter(counts).map(Number).filter(Number.isFinite);
  const [least, most] = [
    numbers.reduce((a, b) => Math.min(a, b), Infinity),
    numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const others = values.filter((text) => counts(text) && /^('|true|True)/.test(text));
  return (text) => {
    if (!counts(text)) return undefined;
    if (Number.isFinite(Number(text))) return most > least ? (Number(text) - least) / (most - least) : 0;
    return others.includes(text) ? others.indexOf(text) / others.length : undefined;
  };
}

const layouts = new WeakMap<Slot, Layout>();

/** Arrays of the same size in one scope are cut alike, so that a maze and its distances line up. */
export function layoutOf(list: Slot, neighbours: readonly Variable[]): Layout {
  const known = layouts.get(list);
  if (known) return known;
  const { dimensions, used, isConstant, values, texts } = survey(list);
  const shape = (each: Survey['dimensions']): string => each.map(({ size }) => size).join();
  const alike =
    dimensions.length < 2 ? [] : neighbours.filter(({ value }) => shape(sizesOf([value])) === shape(dimensions));
  const allUsed = used && [...used, ...alike.flatMap(({ value }) => survey(value).used ?? [])];
  const hasStrings =
    dimensions.length === 1 &&
    values.some((text) => isString(text) && text.length > 3) &&
    values.every((text) => /^["']/.test(text));
  const most = MOST_DRAWN[Math.min(3, dimensions.length + Number(hasStrings))];
  const axes = dimensions.map(({ size, isFixed }, depth) =>
    axisOf(
      size,
      most,
      isFixed || size > LONGEST_WHOLE_LIST ? allUsed?.flatMap((path) => path.at(depth) ?? []) : undefined,
    ),
  );
  const widest = (lengths: readonly number[]): number => lengths.reduce((a, b) => Math.max(a, b), 1);
  const layout = {
    axes: hasStrings
      ? [...axes, axisOf(widest(values.map((text) => charactersOf(text).length)), most, undefined)]
      : axes,
    sizes: dimensions.map(({ size }) => size),
    hasStrings,
    cellWidth: hasStrings ? 1 : widest(texts.map((text) => cellText(text).length)),
    heatOf:
      isConstant && !hasStrings
        ? () => undefined
        : heatScale(hasStrings ? [...new Set(values.flatMap(charactersOf))] : values),
  };
  layouts.set(list, layout);
  return layout;
}

/** Short enough for a cell. The whole value is in the cell's tooltip. */
export function cellText(text: string): string {
  if (/^'.+'$/.test(text) && !isString(text)) return text === "'\\0'" ? '' : text.slice(1, -1);
  return /^(true|false)$/i.test(text) ? text[0].toUpperCase() : text;
}
