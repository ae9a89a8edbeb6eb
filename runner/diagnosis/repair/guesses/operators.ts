import { type Code, isInteger, isNumber, isReal } from '../../syntax/code.js';
import type { Node } from '../../syntax/node.js';
import {
  COMPARISONS,
  CONNECTIVES,
  enclosed,
  isCondition,
  isTest,
  operatorOf,
  streamParts,
  withoutParentheses,
} from '../../syntax/shapes.js';
import { type Candidate, edit, replace } from '../candidate.js';

type Choices = Readonly<Record<string, number>>;

/** What each operator is written in place of, and how often. */
const MEANT: Readonly<Record<string, Choices | undefined>> = {
  '<': { '<=': 1, '>': 0.65, '>=': 0.4, '!=': 0.15, '==': 0.25 },
  '<=': { '<': 1, '>=': 0.65, '>': 0.4, '==': 0.3, '!=': 0.15 },
  '>': { '>=': 1, '<': 0.65, '<=': 0.4, '!=': 0.15, '==': 0.25 },
  '>=': { '>': 1, '<=': 0.65, '<': 0.4, '==': 0.3, '!=': 0.15 },
  '==': { '!=': 0.7, '<=': 0.4, '>=': 0.4, '<': 0.25, '>': 0.25 },
  '!=': { '==': 0.7, '<': 0.35, '>': 0.35, '<=': 0.2, '>=': 0.2 },
  '&&': { '||': 0.8 },
  '||': { '&&': 0.8 },
  and: { or: 0.8 },
  or: { and: 0.8 },
  in: { 'not in': 0.5 },
  is: { '==': 0.9 },
  '+': { '-': 0.7, '*': 0.35 },
  '-': { '+': 0.7 },
  '*': { '+': 0.4, '/': 0.35 },
  '/': { '%': 0.6, '*': 0.4, '//': 1 },
  '//': { '%': 0.6, '/': 0.8, '*': 0.3 },
  '%': { '/': 0.6, '//': 0.6 },
  '**': { '*': 0.4 },
  '&': { '%': 0.4, '|': 0.6, '^': 0.3 },
  '|': { '&': 0.6, '^': 0.4 },
  '^': { '|': 0.4, '&': 0.4, '**': 0.7 },
  '<<': { '>>': 0.6 },
  '>>': { '<<': 0.6 },
  '=': { '+=': 0.7, '*=': 0.2, '-=': 0.2, '|=': 0.15 },
  '+=': { '=': 0.7, '-=': 0.6, '*=': 0.3, '|=': 0.25 },
  '-=': { '+=': 0.6, '=': 0.4 },
  '*=': { '+=': 0.4, '=': 0.4, '/=': 0.3 },
  '/=': { '%=': 0.5, '*=': 0.3, '//=': 1, '-=': 0.2 },
  '//=': { '%=': 0.5 },
  '%=': { '/=': 0.5, '//=': 0.5 },
  '|=': { '&=': 0.4, '^=': 0.4, '=': 0.5 },
  '&=': { '|=': 0.4, '^=': 0.4 },
  '^=': { '|=': 0.4, '&=': 0.3 },
  '++': { '--': 0.7 },
  '--': { '++': 0.7 },
};

/** Whether the compiler will take the new operator, as far as the types are known. */
function fits(code: Code, node: Node, operator: string): boolean {
  if (code.isPython)
    return (
      node.role !== 'left' &&
      !(
        operatorOf(node) === '=' &&
        (node.children[0].is('list') || code.variables.some((each) => each.declaration === node))
      )
    );
  if (/^(\/\/|\*\*)/.test(operator)) return false;
  const types = node.children.map((each) => code.typeOf(each));
  if (
    CONNECTIVES.includes(operator) ||
    node.is('update') ||
    (['==', '!='].includes(operator) && ['==', '!='].includes(operatorOf(node)))
  )
    return true;
  if (COMPARISONS.includes(operator) && !['==', '!='].includes(operatorOf(node)))
    return !['==', '!='].includes(operator) || types.every(isNumber);
  if (types[0] === 'string') return operator === '+=' || (operator === '=' && types[1] === 'string');
  if (types.includes('bool') && code.dialect === 'java') return /^[|&^]?=?$/.test(operator);
  return types.every(isNumber) && !(/^[%|&^]/.test(operator) && types.some(isReal));
}

function* otherOperators(code: Code, node: Node): Generator<Candidate> {
  const isComparison = COMPARISONS.includes(operatorOf(node));
  // Python's `0 <= x < n` has two.
  for (const token of node.tokens)
    for (const [operator, likelihood] of Object.entries(MEANT[token.text] ?? {})) {
      if (!fits(code, node, operator)) continue;
      const text = node.with([token, operator]);
      const bindsLooser = (operator === '||' || operator === 'or') && CONNECTIVES.includes(operatorOf(node.parent));
      const slip = isComparison ? 'comparison' : CONNECTIVES.includes(operator) ? 'condition' : 'operator';
      // An operator that binds otherwise changes the meaning of the text around it too.
      const whole = outermost(node);
      if (whole === node || isComparison || /^[+-]$/.test(operator + token.text.replace(/^[+-]$/, '')))
        yield edit(slip, likelihood, replace(node, text));
      else yield edit(slip, likelihood, replace(whole, whole.with([token, operator])));
      if (bindsLooser) yield edit(slip, likelihood / 2, replace(node, `(${text})`));
    }
}

/** The whole of `a + b * c`, or of `a && b || c`, for a part of it. */
function outermost(node: Node): Node {
  const { parent } = node;
  const isSameSort =
    parent?.is('binary') && node.is('binary') && streamParts(parent).length === 0 && isTest(parent) === isTest(node);
  return parent && isSameSort ? outermost(parent) : node;
}

function* rearranged(code: Code, node: Node): Generator<Candidate> {
  const [left, right] = node.children;
  const operator = operatorOf(node);
  if (CONNECTIVES.includes(operator)) {
    for (const kept of [left, right]) yield edit('condition', 0.35, replace(node, kept.text));
    yield edit('order', 0.2, replace(node, node.with([left, right.text], [right, left.text])));
  }
  if (!code.isPython && [/^[<>]=?$/, /^==$/].some((kind) => kind.test(operator) && kind.test(operatorOf(left))))
    yield edit(
      'chained-comparison',
      2.5,
      replace(node, `${left.text} && ${left.children[1].text} ${operator} ${right.text}`),
    );
  if (!isNumber(code.typeOf(node)) && !code.isPython) return;
  if (/^(-|\/|\/\/|%|<<)$/.test(operator))
    yield edit(
      'order',
      0.45,
      replace(outermost(node), outermost(node).with([left, enclosed(right)], [right, enclosed(left)])),
    );
  if (
    operator === '-' &&
    !right.is('number') &&
    (!code.isC || /bits\/|stdlib|iostream/.test(node.source)) &&
    !isReal(code.typeOf(node)) &&
    code.typeOf(node) !== 'size_t'
  )
    yield edit('operator', 0.3, replace(node, `${code.dialect === 'java' ? 'Math.' : ''}abs(${node.text})`));
  if (/^\/\/?$/.test(operator) && right.is('number'))
    yield edit('missing-step', 0.45, replace(node, `${node.text} * ${right.text}`));
  if (!isTest(node))
    for (const [kept, dropped] of [
      [left, right],
      [right, left],
    ])
      yield edit(
        dropped.text === '1' ? 'bound' : 'term',
        dropped.text === '1' && /[+-]/.test(operator) ? 0.85 : 0.3,
        replace(node, kept.text, code.typeOf(kept) !== code.typeOf(node)),
      );
  if (code.dialect === 'java' && (isTest(node) || isTest(left) || isTest(right)) && !CONNECTIVES.includes(operator))
    return;
  const regroups = (inner: Node): boolean =>
    inner.is('binary') &&
    operatorOf(inner) !== operator &&
    (!CONNECTIVES.includes(operator) || CONNECTIVES.includes(operatorOf(inner))) &&
    (CONNECTIVES.includes(operator) || !isTest(node)) &&
    (code.isPython || inner.children.every((each) => !isReal(code.typeOf(each))) || !/%/.test(node.text));
  if (regroups(right))
    yield edit(
      'parentheses',
      0.5,
      replace(
        node,
        `(${left.text} ${operator} ${right.children[0].text}) ${operatorOf(right)} ${right.children[1].text}`,
        !isTest(node),
      ),
    );
  if (regroups(left))
    yield edit(
      'parentheses',
      0.45,
      replace(
        node,
        `${left.children[0].text} ${operatorOf(left)} (${left.children[1].text} ${operator} ${right.text})`,
        !isTest(node),
      ),
    );
}

function* negations(code: Code, node: Node): Generator<Candidate> {
  const operator = operatorOf(node);
  if (node.is('unary') && ['!', 'not', '-', '~'].includes(operator)) {
    if (!node.children[0].is('number'))
      yield edit(operator === '-' ? 'operator' : 'condition', 0.6, replace(node, node.children[0].text, !isTest(node)));
  } else if (
    node.is('unary') &&
    /=[+-]/.test(node.source.slice(node.start - 1, node.start + 1)) &&
    operatorOf(node.parent) === '=' &&
    node.parent
  ) {
    yield edit('operator', 1, replace(node.parent, `${node.previous?.text} ${operator}= ${node.children[0].text}`));
  } else if (
    (isCondition(node) || CONNECTIVES.includes(operatorOf(node.parent))) &&
    !COMPARISONS.includes(operator) &&
    !node.is('boolean', 'number', 'assignment') &&
    !isTest(withoutParentheses(node))
  ) {
    yield edit('condition', 0.55, replace(node, `${code.isPython ? 'not ' : '!'}${enclosed(node)}`, true));
  }
}

export function* operatorSlips(code: Code): Generator<Candidate> {
  for (const node of code.nodes) {
    yield* negations(code, node);
    if (!node.is('binary', 'assignment', 'update', 'ternary') || streamParts(node).length > 0) continue;
    yield* otherOperators(code, node);
    const [first, second, third] = node.children;
    if (node.is('binary') && second && !third) yield* rearranged(code, node);
    if (node.is('ternary') && third) {
      const one = code.isPython ? first : second;
      yield edit('order', 0.5, replace(node, node.with([one, third.text], [third, one.text])));
    }
    const isUsed = !node.parent?.is('statement', 'for', 'comma_expression');
    if (node.is('update') && isUsed && isInteger(code.typeOf(node))) {
      const sign = operatorOf(node);
      yield edit('operator', 0.7, replace(node, first.start === node.start ? sign + first.text : first.text + sign));
      yield edit('operator', 0.4, replace(node, `(${first.text} ${sign[0]} 1)`));
    }
  }
}
