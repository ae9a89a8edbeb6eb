import { descriptionText } from '../../base/text/description.js';
import { Unfit, type Words } from './words.js';

/** Every value is a table of integers: a number is 1×1, an array one row, a character its place in the alphabet. */
export type Table = readonly (readonly bigint[])[];
export type Scope = (name: string) => Table;

export type Expression =
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'name'; readonly name: string; readonly indices: readonly Expression[] }
  | { readonly kind: 'sum'; readonly name: string }
  | { readonly kind: 'apply'; readonly operator: string; readonly operands: readonly Expression[] };

export interface Range {
  readonly low: Expression;
  readonly high: Expression;
}

/** For each name that may be used, how many indices it takes. */
export type Ranks = ReadonlyMap<string, number>;

const truth = (holds: boolean): bigint => (holds ? 1n : 0n);
const LARGEST_EXPONENT = 4096n;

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
  if: (a, b, c) => (a !== 0n ? b : c),
};
const LEVELS = [['or'], ['and'], ['=', '==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const COMPARISONS = LEVELS[2];
const ARITIES = new Map([
  ['min', 2],
  ['max', 2],
  ['if', 3],
]);

export function constant(value: bigint): Expression {
  return { kind: 'number', value };
}

export function applied(operator: string, ...operands: Expression[]): Expression {
  return { kind: 'apply', operator, operands };
}

function parseName(words: Words, ranks: Ranks): { name: string; rank: number } {
  if (!/^[\p{L}_]/u.test(words.peek())) words.unexpected(descriptionText.aValue);
  const name = words.take();
  return { name, rank: ranks.get(name) ?? words.fail(descriptionText.unknownName(name, [...ranks.keys()])) };
}

function parseAtom(words: Words, ranks: Ranks): Expression {
  const number = /^(\d+)(?:e(\d{1,3}))?$/.exec(words.peek());
  if (number && words.take()) return constant(BigInt(number[1]) * 10n ** BigInt(number[2] ?? 0));
  const closed = (expression: Expression, bracket: string): Expression => {
    words.expect(bracket);
    return expression;
  };
  if (words.accept('(')) return closed(parseExpression(words, ranks), ')');
  if (words.peek(1) === '(' && words.accept('sum') && words.take())
    return closed({ kind: 'sum', name: parseName(words, ranks).name }, ')');
  const arity = words.peek(1) === '(' ? ARITIES.get(words.peek()) : undefined;
  if (arity) {
    const operator = words.take();
    const operands = Array.from({ length: arity }, (_, index) => {
      words.expect(index === 0 ? '(' : ',');
      return parseExpression(words, ranks);
    });
    return closed(applied(operator, ...operands), ')');
  }
  const { name, rank } = parseName(words, ranks);
  const indices = Array.from({ length: rank }, () => {
    words.expect('[');
    return closed(parseExpression(words, ranks), ']');
  });
  return { kind: 'name', name, indices };
}

function parseSigned(words: Words, ranks: Ranks): Expression {
  if (words.accept('-')) return applied('-', constant(0n), parseSigned(words, ranks));
  const base = parseAtom(words, ranks);
  return words.accept('^') ? applied('^', base, parseSigned(words, ranks)) : base;
}

export function parseExpression(words: Words, ranks: Ranks, level = 0): Expression {
  if (level === LEVELS.length) return parseSigned(words, ranks);
  let left = parseExpression(words, ranks, level + 1);
  let last: Expression | undefined;
  while (LEVELS[level].includes(words.peek())) {
    const operator = words.take();
    const right = parseExpression(words, ranks, level + 1);
    // `l <= r <= n` means what it does in a statement.
    left =
      last && LEVELS[level] === COMPARISONS
        ? applied('and', left, applied(operator, last, right))
        : applied(operator, left, right);
    last = right;
  }
  return left;
}

/** `low..high`, or one value. */
export function parseRange(words: Words, ranks: Ranks): Range {
  const low = parseExpression(words, ranks);
  return { low, high: words.accept('..') ? parseExpression(words, ranks) : low };
}

/** The row and column, from 0, that a name's indices pick. */
export function cellOf(indices: readonly Expression[], scope: Scope): [number, number] {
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
      const [a, b, c] = expression.operands.map((operand) => evaluate(operand, scope));
      return OPERATIONS[expression.operator](a, b, c);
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
