import { type Code, isInteger, isNumber, isReal } from '../../syntax/code.js';
import type { Node } from '../../syntax/node.js';
import {
  argumentsOf,
  bodyOf,
  CONNECTIVES,
  calleeOf,
  enclosed,
  isCondition,
  isPrint,
  isRead,
  isStatement,
  isWritten,
  LOOPS,
  nameCalled,
  operatorOf,
  placeOf,
  prints,
  receiverOf,
  statementOf,
  statementsIn,
} from '../../syntax/shapes.js';
import { after, before, type Candidate, edit, patch, remove, replace, rewrite } from '../candidate.js';
import { fieldsOf } from './formats.js';

// Well-known traps of each language. Those of likelihood SUSPICIOUS are worth a warning even if no run proves them.

export const SUSPICIOUS = 2;

type Trap = (code: Code, node: Node) => Iterable<Candidate>;

const isTested = (node: Node): boolean =>
  isCondition(node) ||
  CONNECTIVES.includes(operatorOf(node.parent)) ||
  (node.parent?.is('parentheses') === true && CONNECTIVES.includes(operatorOf(node.parent.parent)));

function* misplacedEquals(code: Code, node: Node): Generator<Candidate> {
  if (operatorOf(node) === '=' && isTested(node) && node.children[1].find('call').length === 0)
    yield edit('assignment-as-test', 3, replace(node, node.with([node.tokens[0], '==']), true));
  if (operatorOf(node) === '==' && node.parent?.is('statement'))
    yield edit('test-as-assignment', 3, replace(node, node.with([node.tokens[0], '=']), true));
  const [left, right] = node.children;
  if (
    code.isC &&
    /^[&|^]$/.test(operatorOf(node)) &&
    node.is('binary') &&
    /^[=!]=$/.test(operatorOf(right)) &&
    !/^[=!<>]/.test(operatorOf(left))
  )
    yield edit(
      'parentheses',
      1.8,
      replace(
        node,
        `(${left.text} ${operatorOf(node)} ${right.children[0].text}) ${operatorOf(right)} ${right.children[1].text}`,
        true,
      ),
    );
}

function* straySemicolon(_code: Code, node: Node): Generator<Candidate> {
  const body = node.is('if', 'for', 'while', 'each') ? (bodyOf(node) ?? node.tokens.at(-1)) : undefined;
  const { next } = node;
  if (body?.text !== ';' || body.end !== node.end || !next || !isStatement(next) || next.is('declaration')) return;
  const looksInside = node.is('if') || next.is('block') || next.indent.length > node.indent.length;
  yield {
    ...edit('stray-semicolon', looksInside ? 3 : 0.8, replace(node, node.with([body, next.text])), remove(next)),
    places: [body],
    patches: [patch(body, '')],
  };
}

function* looseComparator(code: Code, node: Node): Generator<Candidate> {
  if (code.dialect !== 'cpp' || !/^[<>]=$/.test(operatorOf(node)) || !statementOf(node)?.is('return')) return;
  const name = code.routineAround(node)?.name ?? '';
  const sorts = code.root.find('call').filter((call) => /sort$/.test(nameCalled(call)));
  if (
    /^operator\s*(<|\(\))$/.test(name) ||
    sorts.some((call) => argumentsOf(call).some((each) => each.text === name || each.holds(node)))
  )
    yield edit('loose-comparator', 3, replace(node, node.with([node.tokens[0], operatorOf(node)[0]])));
}

function* scanfAsCondition(_code: Code, node: Node): Generator<Candidate> {
  if (nameCalled(node) === 'scanf' && isCondition(node) && node.ancestor(...LOOPS))
    yield edit('scanf-loop', 3, replace(node, `${node.text} == ${fieldsOf(node).length}`, true));
}

function* lostFraction(code: Code, node: Node): Generator<Candidate> {
  if (code.isPython) return;
  if (operatorOf(node) === '/' && isInteger(code.typeOf(node))) {
    const statement = statementOf(node);
    const wantsReal =
      statement?.is('statement', 'declaration', 'return') &&
      (/\b(double|float)\b|%[\d.]*l?f/.test(statement.text) ||
        statement.find('identifier', 'number').some((each) => isReal(code.typeOf(each))) ||
        (statement.is('return') && isReal(code.routineAround(node)?.result ?? '')));
    const [left] = node.children;
    if (wantsReal || (code.dialect !== 'c' && statement && prints(statement) && !node.ancestor('subscript')))
      yield edit(
        'integer-division',
        wantsReal ? 1.6 : 0.5,
        replace(node, node.with([left, `1.0 * ${enclosed(left)}`]), true),
      );
  }
  const callee = calleeOf(node);
  if (
    code.isC &&
    callee?.text === 'abs' &&
    isReal(code.typeOf(argumentsOf(node)[0])) &&
    (code.dialect === 'c' || !/using namespace std|std::abs/.test(node.source))
  )
    yield rewrite(
      'abs-of-real',
      3,
      [node],
      [patch(callee, 'fabs'), ...(/math/.test(node.source) ? [] : [{ start: 0, end: 0, text: '#include <math.h>\n' }])],
    );
}

function* voidMain(code: Code, node: Node): Generator<Candidate> {
  const type = node.is('function') ? node.child('type') : undefined;
  if (code.isC && type?.text === 'void' && code.routines.some((each) => each.node === node && each.name === 'main'))
    yield rewrite(
      'void-main',
      3,
      [type],
      [patch(type, 'int'), ...node.find('return').map((each) => patch(each, 'return 0;'))],
    );
}

/** A local variable takes the name of a global one, which other functions use and nothing sets. */
function* shadowedGlobal(code: Code, node: Node): Generator<Candidate> {
  const declaration = node.is('declaration') && isStatement(node) ? node : undefined;
  const own = code.variables.filter((each) => each.declaration === declaration);
  const hidden = own.map(({ name }) =>
    code.variables.find(
      (each) =>
        each.name === name &&
        each.scope !== own[0].scope &&
        each.scope.holds(node) &&
        each.node.start < node.start &&
        each.kind !== 'parameter' &&
        code.usesOf(each).length > 0,
    ),
  );
  const hiding = own.filter((_, index) => hidden[index]);
  if (hiding.length === 0) return;
  const partOf = (variable: (typeof own)[number]): string =>
    node.children.find((each) => each.holds(variable.node))?.text ?? '';
  const kept = own.filter((each) => !hiding.includes(each)).map(partOf);
  const assigned = hiding.filter(({ initial }) => initial).map(({ name, initial }) => `${name} = ${initial?.text};`);
  const text = [...(kept.length > 0 ? [`${node.child('type')?.text} ${kept.join(', ')};`] : []), ...assigned].join(' ');
  const isNeverSet = hidden.some(
    (each) =>
      each &&
      each.kind === 'global' &&
      !each.initial &&
      !code.usesOf(each).some((use) => isWritten(placeOf(use)) || use.parent?.is('arguments')),
  );
  yield {
    ...rewrite('shadowing', isNeverSet ? 3 : 0.6, [node], [patch(node, text)]),
    names: [hiding.map(({ name }) => name).join('`, `')],
  };
}

function* unsyncedStreams(code: Code, node: Node): Generator<Candidate> {
  const statement = statementOf(node);
  if (nameCalled(node) !== 'sync_with_stdio' || !statement) return;
  const calls = code.root.find('call');
  for (const close of calls.filter(
    (call) => nameCalled(call) === 'fclose' && /stdout/.test(call.text) && /cout/.test(node.source),
  ))
    yield edit('closed-output', 3, remove(statementOf(close) ?? close));
  const mixes = (is: (each: Node) => boolean): boolean =>
    calls.some((call) => is(call) && /^(printf|puts|putchar|scanf|getchar)$/.test(nameCalled(call))) &&
    code.root.find('binary').some(is);
  if (mixes(isPrint) || mixes(isRead)) yield edit('mixed-streams', 2.5, replace(node, 'true', true));
}

function* unsetVariable(code: Code, node: Node): Generator<Candidate> {
  if (!code.isC || !node.is('declaration') || !isStatement(node)) return;
  for (const variable of code.variables.filter((each) => each.declaration === node && !each.initial)) {
    const [first] = code.usesOf(variable);
    const type = code.typeOfVariable(variable);
    const isSet =
      first &&
      isWritten(first) &&
      !first.parent?.is('update') &&
      !/.=/.test(operatorOf(first.parent)) &&
      !first.ancestor('if') &&
      code.usesOf(variable, first.parent).length === 1;
    const declarator = node.children.find((each) => each.holds(variable.node));
    if (!first || isSet || !declarator) continue;
    const start = (value: string, change: string, likelihood: number): Candidate => ({
      ...edit('unset', likelihood, after(node, change)),
      patches: [patch(declarator, `${declarator.text} = ${value}`)],
      places: [variable.node],
      names: [variable.name],
    });
    if (isNumber(type))
      for (const value of ['0', '1']) yield start(value, `${variable.name} = ${value};`, value === '0' ? 1.3 : 0.9);
    if (variable.sizes.length > 0 && isNumber(type.replaceAll('[]', '')))
      yield start('{0}', `__builtin_memset(${variable.name}, 0, sizeof ${variable.name});`, 0.9);
  }
}

function* pythonTraps(code: Code, node: Node): Generator<Candidate> {
  if (!code.isPython) return;
  const name = nameCalled(node);
  const isBare = !node.parent?.is('arguments', 'member');
  if (name === 'split' && isBare)
    yield edit(
      'text-as-number',
      1.5,
      replace(node, node.previous?.is('list') ? `map(int, ${node.text})` : `list(map(int, ${node.text}))`),
    );
  if (/^(input|readline)$/.test(name) && !node.parent?.is('member')) {
    if (isBare) yield edit('text-as-number', 1.4, replace(node, `int(${node.text})`));
    yield edit('line-end', 0.8, replace(node, `${node.text}.strip()`));
  }
  if (name === 'map' && isBare) yield edit('missing-step', 0.6, replace(node, `list(${node.text})`));
  const [row, count] = node.children;
  if (
    operatorOf(node) === '*' &&
    row.is('list') &&
    row.children.length === 1 &&
    row.children[0].find('list').length > 0
  )
    yield edit('shared-rows', 3, replace(node, `[${row.children[0].text} for _ in range(${count.text})]`));
  const isAlias =
    node.is('identifier') &&
    code.typeOf(node) === 'int[]' &&
    (nameCalled(node.parent?.parent) === 'append' || (node.role === 'right' && operatorOf(node.parent) === '='));
  if (isAlias && placeOf(node) === node) yield edit('shared-list', 0.9, replace(node, `${node.text}[:]`));
  const isRecursive = node.is('function') && node.find('call').some((call) => code.routineOf(call)?.node === node);
  if (isRecursive && !/setrecursionlimit/.test(node.source))
    yield {
      ...edit('recursion-limit', 0.9, before(code.root.children[0], 'import sys; sys.setrecursionlimit(10**6)')),
      places: [node],
    };
}

function* javaTraps(code: Code, node: Node): Generator<Candidate> {
  if (code.dialect !== 'java') return;
  const [left, right] = node.children;
  const isBoxed = (each: Node): boolean => code.typeOf(each) === 'string' || /^(get|peek)$/.test(nameCalled(each));
  if (/^[=!]=$/.test(operatorOf(node)) && [left, right].every(isBoxed))
    yield edit(
      'same-object',
      code.typeOf(left) === 'string' ? 3 : 1.2,
      replace(node, `${operatorOf(node) === '!=' ? '!' : ''}${left.text}.equals(${right.text})`),
    );
  const statement = statementOf(node);
  if (nameCalled(node) === 'nextInt' && statement?.is('statement', 'declaration') && /nextLine/.test(node.source))
    yield edit('line-end', 0.9, after(statement, `${receiverOf(node)?.text}.nextLine();`));
  if (
    node.is('identifier') &&
    ((nameCalled(node.parent?.parent) === 'add' && node.parent?.is('arguments')) ||
      (node.role === 'right' && operatorOf(node.parent) === '=') ||
      (node.role === 'value' && node.parent?.is('declarator'))) &&
    /List<|\[\]$/.test(code.typeOf(node))
  )
    yield edit(
      'shared-list',
      0.9,
      replace(
        node,
        code.typeOf(node).endsWith('[]') ? `${node.text}.clone()` : `new java.util.ArrayList<>(${node.text})`,
        true,
      ),
    );
  const main = code.routines.find((each) => each.node === node && each.name === 'main');
  const last = statementsIn(main && bodyOf(node)).at(-1);
  for (const writer of last && !/\.(flush|close)\(/.test(node.source)
    ? code.visibleAt(last).filter(({ written }) => /Writer$/.test(written))
    : [])
    if (last) yield edit('unflushed', 2.5, after(last, `${writer.name}.flush();`));
}

const TRAPS: readonly Trap[] = [
  misplacedEquals,
  straySemicolon,
  looseComparator,
  scanfAsCondition,
  lostFraction,
  voidMain,
  shadowedGlobal,
  unsyncedStreams,
  unsetVariable,
  pythonTraps,
  javaTraps,
];

export function* trapSlips(code: Code): Generator<Candidate> {
  for (const node of code.nodes) for (const trap of TRAPS) yield* trap(code, node);
}
