import { type Code, elementOf, isInteger, isNumber } from '../../syntax/code.js';
import type { Variable } from '../../syntax/declarations.js';
import type { Node } from '../../syntax/node.js';
import {
  argumentsOf,
  COMPARISONS,
  calleeOf,
  enclosed,
  indexOf,
  isIndex,
  isPrint,
  isRead,
  isTest,
  isWritten,
  nameCalled,
  operatorOf,
  placeOf,
  receiverOf,
  statementOf,
  streamParts,
} from '../../syntax/shapes.js';
import { type Candidate, edit, replace, together } from '../candidate.js';

const MOST_RIVALS = 12;
const MOST_GROUPS = 8;
const USUAL_PAIRS = [
  'n m',
  'i j',
  'j k',
  'x y',
  'l r',
  'u v',
  'a b',
  'r c',
  'w v',
  'h w',
  'lo hi',
  'low high',
  'left right',
  'row col',
  'rows cols',
  's t',
];
const CONFUSED = [
  'min max',
  'first second',
  'lower_bound upper_bound',
  'bisect_left bisect_right',
  'floor ceil round',
  'min_element max_element',
  'next_permutation prev_permutation',
  'toupper tolower',
  'toUpperCase toLowerCase',
  'MAX_VALUE MIN_VALUE',
  'INT_MAX INT_MIN',
  'LLONG_MAX LLONG_MIN',
  'addFirst addLast',
  'offerFirst offerLast',
  'pollFirst pollLast',
  'peek poll',
  'next nextLine',
  'print println',
  'front back',
].map((names) => names.split(' '));
const CONFUSED_IN_PYTHON = ['pop popleft', 'append appendleft', 'any all', 'upper lower'].map((names) =>
  names.split(' '),
);
const DEQUE_IN_JAVA = ['push add', 'push offer', 'poll pollLast', 'add addFirst'].map((names) => names.split(' '));
/** Only a deque or a list has both. */
const ENDS = ['push_back push_front', 'pop_back pop_front'].map((names) => names.split(' '));

function areAlike(one: string, other: string): boolean {
  const differing = [...one].filter((character, index) => character !== other[index]).length;
  const isVariant =
    one.length > 1 && one.length === other.length ? differing === 1 : one.endsWith(other) || other.endsWith(one);
  return isVariant || USUAL_PAIRS.includes(`${one} ${other}`) || USUAL_PAIRS.includes(`${other} ${one}`);
}

/** Names that look alike, or stand near each other, are the ones that get mixed up. */
function confusion(code: Code, use: Node, own: Variable | undefined, rival: Variable): number {
  const isNear = Math.abs(rival.node.line - use.line) <= 4;
  const isUnused = code.usesOf(rival).every((each) => isWritten(placeOf(each)));
  const isRepeated = (statementOf(use)?.is('statement') ? statementOf(use) : use.parent)
    ?.find('identifier')
    .some((each) => each !== use && each.text === use.text);
  const bonuses = [
    own && areAlike(own.name, rival.name) && 0.25,
    own?.declaration === rival.declaration && 0.08,
    isNear && 0.08,
    isUnused && 0.35,
    isRepeated && 0.04,
  ];
  return bonuses.reduce<number>((sum, bonus) => sum + (bonus || 0), 0.38);
}

function rivalsOf(code: Code, use: Node, type: string): Variable[] {
  const isStatic = code.dialect === 'java' && /\bstatic\b/.test(use.ancestor('function')?.children[0].text ?? '');
  const lambda = code.isPython ? undefined : use.ancestor('lambda');
  const isTarget = isWritten(placeOf(use));
  return code.visibleAt(use).filter((rival) => {
    const other = code.typeOfVariable(rival);
    const converts =
      code.dialect === 'java'
        ? type === 'long' && other === 'int' && !isTarget
        : isInteger(type || 'int') &&
          isInteger(other) &&
          !/^(min|max|swap|gcd)$/.test(nameCalled(use.ancestor('call')));
    const isReachable =
      !(isStatic && rival.kind === 'field') &&
      (!lambda || rival.kind === 'global' || lambda.holds(rival.node) || /^\[[&=]/.test(lambda.text));
    return (
      rival.name !== use.text &&
      isReachable &&
      !(isTarget && rival.isConstant) &&
      ((other === type && (type !== '' || rival.declaration === code.variableOf(use)?.declaration)) ||
        (converts && placeOf(use) === use))
    );
  });
}

function* otherVariables(code: Code, use: Node, own: Variable): Generator<Candidate> {
  const type = code.typeOfVariable(own);
  const rivals = rivalsOf(code, use, type).map((rival) => ({ rival, likelihood: confusion(code, use, own, rival) }));
  for (const { rival, likelihood } of rivals
    .sort((left, right) => right.likelihood - left.likelihood)
    .slice(0, MOST_RIVALS))
    yield edit(
      'variable',
      likelihood * (isWritten(use) ? 0.85 : 1),
      replace(use, rival.name, code.typeOfVariable(rival) !== type || type === ''),
    );
  if (!isInteger(type) || isWritten(use) || placeOf(use) !== use) return;
  if (use.role === 'value' || use.parent?.is('arguments') || isIndex(use) || operatorOf(use.parent) === '=')
    for (const text of type === 'size_t' ? [] : ['0', '1'])
      yield edit('number', 0.25, replace(use, text, type !== 'int'));
  // `x` where `find(x)` or `parent[x]` was meant.
  for (const { name, result, parameters } of code.routines.filter(
    ({ node }) => (node.start < use.start && node.parent === code.root) || !code.isC,
  ))
    if (parameters.length === 1 && (code.isPython || (result === type && code.typeOfVariable(parameters[0]) === type)))
      yield edit('variable', 0.3, replace(use, `${name}(${use.text})`));
  for (const array of code
    .visibleAt(use)
    .filter((each) => elementOf(code.typeOfVariable(each)) === type && /\[\]$|^vector/.test(code.typeOfVariable(each)))
    .slice(0, 3))
    if (code.isPython ? !isIndex(use) : code.isC || type === 'int')
      yield edit('variable', 0.18, replace(use, `${array.name}[${use.text}]`));
}

function* otherFunctions(code: Code, node: Node): Generator<Candidate> {
  const call = node.ancestor('call');
  const isCallee = call !== undefined && calleeOf(call) === node;
  const container = isCallee ? code.typeOf(receiverOf(call)) : '';
  const family = [
    ...CONFUSED,
    ...(code.isPython ? CONFUSED_IN_PYTHON : []),
    ...(/^(deque|list)/.test(container) ? ENDS : []),
    ...(/Deque|LinkedList/.test(container) ? DEQUE_IN_JAVA : []),
  ].find((names) => names.includes(node.text));
  const routine = isCallee ? code.routineOf(call) : undefined;
  const isOwnName =
    routine !== undefined || code.variables.some(({ name }) => name === node.text) || node.role === 'declarator';
  const lacksOthers =
    (node.text === 'println' && call && argumentsOf(call).length === 0) || (code.isPython && node.text === 'print');
  if (family && !isOwnName && !lacksOthers)
    for (const name of family)
      if (name !== node.text) yield edit(isCallee ? 'function' : 'variable', 0.75, replace(node, name, true));
  const signature = (each: typeof routine): string =>
    `${each?.result} ${each?.parameters.map((parameter) => code.typeOfVariable(parameter))}`;
  for (const other of routine ? code.routines : [])
    if (
      other !== routine &&
      other.name !== 'main' &&
      /^\w+$/.test(other.name) &&
      signature(other) === signature(routine) &&
      (!code.isC || other.node.start < node.start)
    )
      yield edit('function', 0.5, replace(node, other.name));
  const field =
    node.role === 'field' && !isCallee
      ? code.variables.find(({ kind, name }) => kind === 'field' && name === node.text)
      : undefined;
  for (const other of field ? code.variables : [])
    if (other !== field && other.scope === field?.scope && other.kind === 'field' && other.written === field.written)
      yield edit('variable', 0.7, replace(node, other.name));
}

function* swaps(code: Code, node: Node): Generator<Candidate> {
  const isWholeStream = streamParts(node).length > 0 && streamParts(node.parent ?? node).length === 0;
  const [inner, outer] = node.is('subscript') ? [indexOf(node.children[0]), indexOf(node)] : [];
  const parts = isWholeStream
    ? streamParts(node).slice(1)
    : node.is('arguments', 'list')
      ? node.children
      : inner && outer
        ? [inner, outer]
        : [];
  const isInput = isRead(node.is('arguments') ? (node.parent ?? node) : node) || (node.is('list') && isWritten(node));
  const typeAt = (part: Node): string => code.typeOf(operatorOf(part) === '&' ? part.children[0] : part);
  if (parts.length > 9 || /^(min|max|swap)$/.test(nameCalled(node.parent))) return;
  for (const [index, one] of parts.entries())
    for (const other of parts.slice(index + 1, index + 4)) {
      const fits =
        code.isPython ||
        (isWholeStream && isInput) ||
        (typeAt(one) === typeAt(other) && (typeAt(one) !== '' || (one.is('identifier') && other.is('identifier'))));
      if (fits && one.text !== other.text && ![one, other].some((part) => part.is('string', 'keyword_argument')))
        yield edit(
          isInput ? 'reading-order' : 'order',
          isInput || inner ? 0.8 : 0.65,
          replace(node, node.with([one, other.text], [other, one.text])),
        );
    }
}

function* missingTerm(code: Code, node: Node, type: string): Generator<Candidate> {
  const { parent, role } = node;
  const isWhole =
    parent?.is('arguments', 'return') ||
    isIndex(node) ||
    role === 'value' ||
    (role === 'right' &&
      parent?.is('assignment', 'binary') &&
      (!parent.is('binary') || isTest(parent) || isPrint(parent)));
  if (
    !isWhole ||
    !isInteger(type) ||
    isWritten(node) ||
    placeOf(node) !== node ||
    node.is('number', 'ternary', 'assignment') ||
    /^[<>&|^]/.test(operatorOf(node))
  )
    return;
  const rivals = rivalsOf(code, node, type).filter((each) => code.typeOfVariable(each) === type);
  const near = rivals.toSorted(
    (left, right) => confusion(code, node, undefined, right) - confusion(code, node, undefined, left),
  );
  for (const term of [
    ...near.slice(0, 3).flatMap(({ name }) => [`+ ${name}`, `- ${name}`]),
    '* 2',
    code.isPython ? '// 2' : '/ 2',
  ])
    yield edit('missing-term', 0.17, replace(node, `${/^[+-]/.test(term) ? node.text : enclosed(node)} ${term}`));
  for (const { name } of rivals.filter((each) => /^[nm]$/i.test(each.name)))
    yield edit('missing-term', 0.17, replace(node, `${name} - ${enclosed(node)}`));
}

/** `n` for `m` in some of the places that have it. Places that read alike go together. */
function* mixedUpSizes(code: Code): Generator<Candidate> {
  const given = code.variables
    .filter((variable) => {
      const writes = code.usesOf(variable).filter(isWritten);
      const statement = statementOf(writes[0] ?? variable.node);
      const isReadOnce =
        writes.length <= 1 &&
        statement?.is('statement', 'declaration') &&
        statement.find('call', 'binary').some(isRead);
      return isInteger(code.typeOfVariable(variable)) && isReadOnce;
    })
    .slice(0, 3);
  for (const own of given)
    for (const rival of given.filter((each) => each !== own)) {
      const groups = new Map<string, Candidate[]>();
      for (const use of code.usesOf(own).filter((each) => !isWritten(each) && code.visibleAt(each).includes(rival))) {
        const around =
          (use.ancestor('for_in_clause', 'each')?.child('right')?.holds(use)
            ? use.ancestor('for_in_clause', 'each')?.child('left')
            : use.parent
          )?.text.replace(/\s/g, '') ?? '';
        groups.set(around, [
          ...(groups.get(around) ?? []),
          edit('variable', 0, replace(use, rival.name, own.written !== rival.written)),
        ]);
      }
      const all = [...groups.values()].slice(0, MOST_GROUPS);
      for (let chosen = 1; chosen < 2 ** all.length; chosen++) {
        const picked = all.filter((_, index) => (chosen >> index) & 1);
        if (picked.flat().length > 1 && picked.length <= 4)
          yield together((areAlike(own.name, rival.name) ? 0.55 : 0.3) * 0.85 ** picked.length, picked.flat());
      }
    }
}

export function* nameSlips(code: Code): Generator<Candidate> {
  for (const node of code.nodes) {
    const variable = code.variableOf(node);
    if (variable && variable.node !== node && node.role !== 'function') yield* otherVariables(code, node, variable);
    if (node.is('identifier', 'field_identifier')) yield* otherFunctions(code, node);
    yield* swaps(code, node);
    const type = code.typeOf(node);
    const inner = node.is('subscript') ? indexOf(node) : node.is('call') && !receiverOf(node) ? argumentsOf(node) : [];
    for (const part of [inner ?? []].flat())
      if (
        isNumber(type) &&
        code.typeOf(part) === type &&
        !isWritten(node) &&
        placeOf(node) === node &&
        !node.parent?.is('statement')
      )
        yield edit('variable', 0.3, replace(node, part.is('binary') ? `(${part.text})` : part.text));
    yield* missingTerm(code, node, type);
    const index = indexOf(node);
    for (const { name, parameters, result } of index && isInteger(type) && !isWritten(node) && placeOf(node) === node
      ? code.routines
      : [])
      if (
        parameters.length === 1 &&
        (code.isPython || (result === type && isInteger(code.typeOfVariable(parameters[0])))) &&
        code.routines.some(
          (each) =>
            each.name === name && (!code.isC || (each.node.start < node.start && each.node.parent === code.root)),
        )
      )
        yield edit('variable', 0.45, replace(node, `${name}(${index?.text})`));
    const isPlain =
      node.role === 'value' ||
      COMPARISONS.includes(operatorOf(node.parent)) ||
      node.parent?.is('arguments', 'assignment', 'binary') ||
      isIndex(node);
    if (node.is('number') && type === 'int' && isPlain && node.ancestor('block', 'module'))
      for (const rival of rivalsOf(code, node, type).slice(0, MOST_RIVALS / 2)) {
        const changesType = code.typeOfVariable(rival) !== type;
        yield edit('variable', confusion(code, node, undefined, rival) * 0.6, replace(node, rival.name, changesType));
        if (isIndex(node) && /^[nm]$/i.test(rival.name))
          yield edit('number', 0.25, replace(node, `${rival.name} - 1`, changesType));
      }
  }
  yield* mixedUpSizes(code);
}
