import { descriptionText } from '../../base/text/description.js';
import { Unfit, type Words } from './words.js';

/** Every value is a table of integers: a number is 1×1, an array one row, a character its place in the alphabet. */
export type Table = readonly (readonly bigint[])[];
export type Scope = (name: string) => Table;

/** A real number is held as an integer: with 2 `decimals`, 1.5 is 150. */
export type Expression = { readonly decimals: number } & (
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'name'; readonly name: string; readonly indices: readonly Expression[] }
  | { readonly kind: 'sum'; readonly name: string }
  | { readonly kind: 'apply'; readonly operator: string; readonly operands: readonly Expression[] }
);

export interface Range {
  readonly low: Expression;
  readonly high: Expression;
}

export interface Meaning {
  /** How many indices it takes. */
  readonly rank: number;
  readonly decimals: number;
}

/** The names that may be used. */
export type Names = ReadonlyMap<string, Meaning>;

export const WHOLE_NUMBER: Meaning = { rank: 0, decimals: 0 };

// A string's length and an alternative's count are values like any other, under names that nobody can give.
export const lengthName = (name: string): string => `len(${name})`;
export const countName = (label: string): string => `count(${label})`;
export const unquoted = (word: string): string => word.replace(/^"(.*)"$/, '$1');

const truth = (holds: boolean): bigint => (holds ? 1n : 0n);
const LARGEST_EXPONENT = 4096n;
const LARGEST_REAL_EXPONENT = 4n;

function divisor(value: bigint): bigint {
  if (value === 0n) throw new Unfit(descriptionText.impossibleArithmetic);
  return value;
}

function power(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n || exponent * BigInt(base.toString(2).length) > LARGEST_EXPONENT * 4n)
    throw new Unfit(descriptionText.impossibleArithmetic);
  return base ** exponent;
}

const OPERATIONS: Readonly<Record<string, (a: bigint, b: bigint, c: bigint) => bigint>> = {
  or: (a, b) => truth(a !== 0n || b !== 0n),
  and: (a, b) => truth(a !== 0n && b !== 0n),
  '=': (a, b) => truth(a === b),
  '==': (a, b) => truth(a === b),
  '!=': (a, b) => truth(a !== b),
  '<': (a, b) => truth(a < b),
  '<=': (a, b) => truth(a <= b),
  '>': (a, b) => truth(a > b),
  '>=': (a, b) => truth(a >= b),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '^': power,
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
  abs: (a) => (a < 0n ? -a : a),
  if: (a, b, c) => (a !== 0n ? b : c),
};
const LEVELS = [['or'], ['and'], ['=', '==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const COMPARISONS = LEVELS[2];
const ARITIES = new Map([
  ['min', 2],
  ['max', 2],
  ['abs', 1],
  ['if', 3],
]);

export function constant(value: bigint, decimals = 0): Expression {
  return { kind: 'number', value, decimals };
}

/** The same value, held with at least as many decimals as it has. */
export function scaled(expression: Expression, decimals: number): Expression {
  if (decimals === expression.decimals) return expression;
  const operands = [expression, constant(10n ** BigInt(decimals - expression.decimals))];
  return { kind: 'apply', operator: '*', operands, decimals };
}

export function applied(operator: string, ...given: Expression[]): Expression {
  const [left, right] = given;
  const most = Math.max(...given.map(({ decimals }) => decimals));
  const result = (operands: readonly Expression[], decimals: number): Expression => ({
    kind: 'apply',
    operator,
    operands,
    decimals,
  });
  if (operator === '*') return result(given, left.decimals + right.decimals);
  if (operator === '/') return result([scaled(left, 2 * most), scaled(right, most)], most);
  if (operator === '^') return result(given, right.kind === 'number' ? left.decimals * Number(right.value) : 0);
  const isTruth = LEVELS.slice(0, 3).flat().includes(operator);
  return result(
    given.map((each) => scaled(each, most)),
    isTruth ? 0 : most,
  );
}

function parseName(words: Words, names: Names): Meaning & { name: string } {
  if (!/^[\p{L}_]/u.test(words.peek())) words.unexpected(descriptionText.aValue);
  const name = words.take();
  return { name, ...(names.get(name) ?? words.fail(descriptionText.unknownName(name, [...names.keys()]))) };
}

/** What stands in the brackets of `sum`, `len` or `count`. */
function parseMeasure(measure: string, words: Words, names: Names): Expression {
  if (measure === 'sum') {
    const { name, decimals } = parseName(words, names);
    return { kind: 'sum', name, decimals };
  }
  const name = measure === 'len' ? lengthName(parseName(words, names).name) : countName(unquoted(words.take()));
  if (!names.has(name)) words.fail(measure === 'len' ? descriptionText.notAString : descriptionText.notAnAlternative);
  return { kind: 'name', name, indices: [], decimals: 0 };
}

function parseNumber(word: string): Expression | undefined {
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e(-?\d{1,3}))?$/.exec(word) ?? [];
  if (whole === undefined) return undefined;
  const shift = Number(exponent) - fraction.length;
  return constant(BigInt(whole + fraction) * 10n ** BigInt(Math.max(0, shift)), Math.max(0, -shift));
}

function parseAtom(words: Words, names: Names): Expression {
  const number = parseNumber(words.peek());
  if (number && words.take()) return number;
  const closed = (expression: Expression, bracket: string): Expression => {
    words.expect(bracket);
    return expression;
  };
  if (words.accept('(')) return closed(parseExpression(words, names), ')');
  const measure = words.peek(1) === '(' && ['sum', 'len', 'count'].find((each) => words.accept(each));
  if (measure && words.take()) return closed(parseMeasure(measure, words, names), ')');
  const arity = words.peek(1) === '(' ? ARITIES.get(words.peek()) : undefined;
  if (arity) {
    const operator = words.take();
    const operands = Array.from({ length: arity }, (_, index) => {
      words.expect(index === 0 ? '(' : ',');
      return parseExpression(words, names);
    });
    return closed(applied(operator, ...operands), ')');
  }
  const { name, rank, decimals } = parseName(words, names);
  const indices = Array.from({ length: rank }, () => {
    words.expect('[');
    return closed(parseWhole(words, names), ']');
  });
  return { kind: 'name', name, indices, decimals };
}

function parseSigned(words: Words, names: Names): Expression {
  if (words.accept('-')) return applied('-', constant(0n), parseSigned(words, names));
  const base = parseAtom(words, names);
  if (!words.accept('^')) return base;
  const exponent = parseSigned(words, names);
  const isSmall = exponent.kind === 'number' && exponent.value <= LARGEST_REAL_EXPONENT;
  if (exponent.decimals > 0 || (base.decimals > 0 && !isSmall)) words.fail(descriptionText.impossibleArithmetic);
  return applied('^', base, exponent);
}

export function parseExpression(words: Words, names: Names, level = 0): Expression {
  if (level === LEVELS.length) return parseSigned(words, names);
  let left = parseExpression(words, names, level + 1);
  let last: Expression | undefined;
  while (LEVELS[level].includes(words.peek())) {
    const operator = words.take();
    const right = parseExpression(words, names, level + 1);
    // `l <= r <= n` means what it does in a statement.
    left =
      last && LEVELS[level] === COMPARISONS
        ? applied('and', left, applied(operator, last, right))
        : applied(operator, left, right);
    last = right;
  }
  return left;
}

export function parseWhole(words: Words, names: Names): Expression {
  const expression = parseExpression(words, names);
  return expression.decimals > 0 ? words.fail(descriptionText.notWhole) : expression;
}

/** `low..high`, or one value. Both ends get the same decimals. */
export function parseRange(words: Words, names: Names, parseEnd = parseExpression): Range {
  const low = parseEnd(words, names);
  if (!words.accept('..')) return { low, high: low };
  const high = parseEnd(words, names);
  const decimals = Math.max(low.decimals, high.decimals);
  return { low: scaled(low, decimals), high: scaled(high, decimals) };
}

/** The row and column, from 0, that a name's indices pick. */
export function cellOf(indices: readonly Expression[], scope: Scope): [number, number] {
  if (indices.length === 0) return [0, 0];
  const places = indices.map((index) => Number(evaluate(index, scope)) - 1);
  return places.length === 2 ? [places[0], places[1]] : [0, places[0] ?? 0];
}

export function evaluate(expression: Expression, scope: Scope): bigint {
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'sum':
      return scope(expression.name).reduce((total, row) => row.reduce((sum, cell) => sum + cell, total), 0n);
    case 'apply': {
      const [a, b, c] = expression.operands;
      return OPERATIONS[expression.operator](evaluate(a, scope), b && evaluate(b, scope), c && evaluate(c, scope));
    }
    case 'name': {
      const [row, column] = cellOf(expression.indices, scope);
      const value = scope(expression.name)[row]?.[column];
      if (value === undefined) throw new Unfit(descriptionText.noSuchCell(expression.name));
      return value;
    }
  }
}

export function namesIn(expression: Expression): string[] {
  if (expression.kind === 'number') return [];
  return expression.kind === 'apply' ? expression.operands.flatMap(namesIn) : [expression.name];
}

/** The parts of a condition that `and` joins. */
export function conjunctsOf(condition: Expression): Expression[] {
  return condition.kind === 'apply' && condition.operator === 'and'
    ? condition.operands.flatMap(conjunctsOf)
    : [condition];
}

/** A condition of the form `amount <= most`. */
export interface Ceiling {
  readonly amount: Expression;
  readonly most: Expression;
}

export function asCeiling(condition: Expression): Ceiling | undefined {
  if (condition.kind !== 'apply' || !['<', '<='].includes(condition.operator)) return undefined;
  const [amount, bound] = condition.operands;
  return { amount, most: condition.operator === '<' ? applied('-', bound, constant(1n, bound.decimals)) : bound };
}
