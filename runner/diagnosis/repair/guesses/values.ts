import { type Code, isInteger, isNumber, isReal } from '../../syntax/code.js';
import type { Node } from '../../syntax/node.js';
import {
  COMPARISONS,
  indexOf,
  isIndex,
  isWritten,
  nameCalled,
  numberOf,
  operatorOf,
  placeOf,
  receiverOf,
  statementOf,
  streamParts,
  writtenNumber,
} from '../../syntax/shapes.js';
import { type Candidate, type Clues, edit, patch, replace } from '../candidate.js';

const MOST_OTHERS = 6;
const LARGEST_INT = /^(INT_MAX|Integer\.MAX_VALUE)\s*$/;
const MODULI = [1_000_000_007, 998_244_353];

/** The value that a variable starts with, or is given. */
function isStored({ role, parent }: Node): boolean {
  return (role === 'value' && parent?.is('declarator') === true) || (role === 'right' && operatorOf(parent) === '=');
}

function extremes(code: Code, node: Node): string[] {
  const { parent } = node;
  const target = parent?.is('declarator') ? code.variables.find(({ initial }) => initial === node) : undefined;
  const type = target ? code.typeOfVariable(target) : code.typeOf(parent?.children[0]);
  const largest = code.isPython
    ? '10**18'
    : type === 'long'
      ? `2000000000000000000L${code.isC ? 'L' : ''}`
      : '2000000000';
  return isNumber(type) && type !== 'bool' && type !== 'char' ? [largest, `-${largest}`] : [];
}

function otherNumbers(value: number, others: readonly number[]): Map<number, number> {
  const choices = new Map<number, number>();
  const offer = (likelihood: number, ...numbers: readonly number[]): void => {
    for (const each of numbers)
      if (each !== value && !choices.has(each) && Math.abs(each) < 2 ** 31) choices.set(each, likelihood);
  };
  if (Math.abs(value) < 1e6) offer(0.8, ...(value === 0 || value === 1 ? [1 - value] : []));
  if (Math.abs(value) < 1e6) offer(0.7, value + 1, value - 1);
  if (value > 1e8) offer(0.7, ...MODULI);
  offer(0.4, 0, ...(Math.abs(value) <= 2 ? [-value, 1, -1] : []));
  if (value >= 10) offer(0.35, value * 10, Math.round(value / 10));
  if (Math.abs(value) >= 2) offer(0.25, ...others, value * 2, value + 2, value - 2);
  return choices;
}

function* numberSlips(code: Code, node: Node, value: number, others: readonly number[]): Generator<Candidate> {
  const suffix = /^[-\d]+(\.\d*|[uUlL]*)$/.exec(node.text)?.[1].replace(/\.\d*/, '.0') ?? '';
  const isOperand = node.parent?.is('binary') === true && !COMPARISONS.includes(operatorOf(node.parent));
  const keepsType = code.typeOf(node) === 'int' || suffix !== '';
  for (const [other, likelihood] of Number.isInteger(value) ? otherNumbers(value, others) : []) {
    if (other < 0 && (isOperand || (isIndex(node) && !code.isPython))) continue;
    // `x + 0` is no way to write `x`, and that edit is made elsewhere.
    if (other === 0 && isOperand) continue;
    yield edit('number', likelihood, replace(node, `${other}${suffix}`, !keepsType));
  }
  if (isStored(node) && (Math.abs(value) <= 1 || Math.abs(value) >= 99))
    for (const text of extremes(code, node))
      yield edit(
        'start-value',
        Math.abs(value) > 1 && text.startsWith('-') === value < 0 ? 0.9 : 0.5,
        replace(node, text, true),
      );
  if (nameCalled(node.parent?.parent) === 'accumulate')
    for (const text of ['0LL', '0.0']) yield edit('narrow-arithmetic', 1.2, replace(node, text, true));
  if (nameCalled(node.parent?.parent) === 'memset')
    for (const text of ['0x3f', '-1', '0']) yield edit('start-value', 0.6, replace(node, text));
}

/** A whole number where one more or one less may have been meant, with how likely that is. */
function boundLikelihood(node: Node): number {
  const { parent } = node;
  const isSummed = /^[+-]$/.test(operatorOf(node)) && node.is('binary');
  if (!parent || isWritten(node) || (isSummed && node.children[1].is('number'))) return 0;
  if (parent.is('comma_expression') && statementOf(node)?.is('each')) return 0.9;
  if (parent.is('arguments')) return nameCalled(parent.parent) === 'range' ? 0.9 : 0.5;
  if (isIndex(node) || isStored(node) || parent.is('slice')) return 0.55;
  if (COMPARISONS.includes(operatorOf(parent))) return node.role === 'left' ? 0.2 : 0.45;
  if (parent.is('return', 'list', 'ternary', 'parentheses') || streamParts(parent).length > 0) return 0.45;
  return parent.is('binary', 'assignment', 'dimensions_expr') && !/^[+-]$/.test(operatorOf(parent)) ? 0.3 : 0;
}

function* offByOne(code: Code, node: Node): Generator<Candidate> {
  const type = code.typeOf(node);
  const isPointer =
    code.isC &&
    node.parent?.is('arguments') === true &&
    (operatorOf(node) === '+' ||
      type.endsWith('[]') ||
      (/^(begin|end)$/.test(nameCalled(node)) && /^(vector|string|deque)/.test(code.typeOf(receiverOf(node))))) &&
    type !== 'char[]' &&
    !isNumber(type);
  const likelihood = isPointer ? 0.5 : isInteger(type) && placeOf(node) === node ? boundLikelihood(node) : 0;
  if (likelihood === 0) return;
  const binds = (each: Node | undefined): boolean =>
    each?.is('binary') === true && streamParts(each).length === 0 && !COMPARISONS.includes(operatorOf(each));
  const own = /^[<>&|^]/.test(operatorOf(node)) || node.is('ternary') ? `(${node.text})` : node.text;
  for (const step of ['+ 1', '- 1'])
    yield edit(
      'bound',
      likelihood,
      replace(node, binds(node.parent) ? `(${own} ${step})` : `${own} ${step}`, isPointer || type === 'short'),
    );
}

/** Counting from 0 where the input counts from 1, or the reverse, shifts a row and a column together. */
function* allOffByOne(code: Code, node: Node): Generator<Candidate> {
  const parts = node.is('arguments', 'list')
    ? node.children
    : node.is('subscript')
      ? [indexOf(node.children[0]), indexOf(node)]
      : [];
  const pair = parts
    .filter((part) => part !== undefined)
    .filter((part) => part.is('identifier') && isInteger(code.typeOf(part)) && !isWritten(part))
    .slice(0, 2);
  for (const step of pair.length === 2 ? ['- 1', '+ 1'] : [])
    yield edit('bound', 0.45, ...pair.map((part) => replace(part, `${part.text} ${step}`)));
}

/** A named constant cannot be switched where it is defined, so the lab changes each use instead. */
function* constantSlips(code: Code, others: readonly number[]): Generator<Candidate> {
  const macros = code.root
    .find('preproc_def')
    .map((node) => ({ name: node.child('name')?.text, given: node.child('value') }));
  const constants = code.variables
    .filter(({ isConstant }) => isConstant)
    .map(({ name, initial }) => ({ name, given: initial }));
  for (const { name, given } of [...macros, ...constants]) {
    const { digits, value } =
      given && LARGEST_INT.test(given.text)
        ? { digits: given.text.trimEnd(), value: 2 ** 31 - 1 }
        : (writtenNumber(given) ?? {});
    if (!given || !digits || value === undefined) continue;
    const uses = code.nodes.filter(
      (node) =>
        node.is('identifier') && node.text === name && node.ancestor('block') && !node.ancestor('array_declarator'),
    );
    const choices = [...(Number.isInteger(value) ? otherNumbers(value, others) : [])].map(
      ([other, likelihood]) => [`${other}`, likelihood * 0.8] as const,
    );
    const isLong = uses.length > 0 && code.typeOf(uses[0]) === 'long';
    const larger =
      value >= 99 ? [[isLong ? `2000000000000000000L${code.isC ? 'L' : ''}` : '1000000000', 0.8] as const] : [];
    for (const [text, likelihood] of uses.length > 0 ? [...larger, ...choices] : [])
      yield {
        ...edit(
          'number',
          likelihood,
          ...uses.map((use) => replace(use, `(${text}${isReal(code.typeOf(use)) ? '.0' : ''})`, isLong)),
        ),
        places: [given],
        patches: [
          patch(
            {
              start: given.start,
              end: given.start + (/^L*/i.exec(given.text.slice(digits.length))?.[0].length ?? 0) + digits.length,
            },
            text,
          ),
        ],
      };
  }
}

export function* valueSlips(code: Code, { outputs }: Clues): Generator<Candidate> {
  const numbers = [...new Set(code.nodes.map(numberOf))]
    .filter((each) => each !== undefined)
    .filter((each) => Number.isInteger(each) && each > 2)
    .slice(0, MOST_OTHERS);
  const isCharacter = (node: Node): boolean =>
    node.is('character') || (code.isPython && node.is('string') && node.text.length === 3);
  const signs = [...new Set(outputs.flatMap(({ input }) => input.slice(0, 200).match(/[!#-&(-/:-@A-Z]/g) ?? []))].slice(
    0,
    4,
  );
  const characters = [
    ...new Set([
      ...code.nodes.filter(isCharacter).map(({ text }) => text),
      ...signs.map((sign) => `'${sign}'`),
      "' '",
      "'\\n'",
    ]),
  ];
  for (const node of code.nodes) {
    if (/^(tie|sync_with_stdio)$/.test(nameCalled(node.parent?.parent))) continue;
    yield* allOffByOne(code, node);
    const value = numberOf(node);
    if (value !== undefined && numberOf(node.parent) === undefined) yield* numberSlips(code, node, value, numbers);
    else if (value === undefined && node.is('identifier', 'binary', 'call', 'subscript', 'member'))
      yield* offByOne(code, node);
    // It overflows as soon as anything is added, and is too small beside 64-bit values.
    if (LARGEST_INT.test(node.text) && !code.isPython)
      for (const text of ['1000000000', ...extremes(code, node).slice(0, 1)])
        yield edit('start-value', 0.7, replace(node, text, true));
    if (node.is('boolean')) {
      const other = { true: 'false', false: 'true', True: 'False', False: 'True' }[node.text];
      if (
        other &&
        (code.dialect !== 'c' || /stdbool/.test(node.source)) &&
        !node.parent?.parent?.is('while') &&
        !node.parent?.is('while')
      )
        yield edit('truth', 0.75, replace(node, other));
    }
    if (isCharacter(node))
      for (const text of characters.slice(0, 2 * MOST_OTHERS))
        if (text !== node.text) yield edit('character', 0.5, replace(node, text));
    if (
      code.typeOf(node) === 'char' &&
      !isCharacter(node) &&
      !isWritten(node) &&
      /^(\+|\+=|\*)$/.test(operatorOf(node.parent))
    )
      yield edit('character', 0.5, replace(node, `(${node.text} - '0')`, true));
    if (
      node.is('number') &&
      value !== undefined &&
      value >= 0 &&
      value <= 9 &&
      node.previous &&
      code.typeOf(node.previous) === 'char'
    )
      yield edit('character', 0.9, replace(node, `'${value}'`, true));
    if (isCharacter(node) && /\d/.test(node.text[1])) yield edit('character', 0.6, replace(node, node.text[1], true));
  }
  if (!code.isPython) yield* constantSlips(code, numbers);
}
