import type { Code } from '../../syntax/code.js';
import type { Node } from '../../syntax/node.js';
import {
  bodyOf,
  branchesOf,
  conditionOf,
  elseOf,
  isListed,
  isStatement,
  JUMPS,
  LOOPS,
  nameCalled,
  operatorOf,
  prints,
  statementsIn,
} from '../../syntax/shapes.js';
import { after, before, type Candidate, edit, remove, replace, terminated } from '../candidate.js';

const LONGEST_MOVED = 400;

const isShort = (node: Node): boolean => node.end - node.start <= LONGEST_MOVED;

/** A statement's text for a place with another indentation. */
function movedText(statement: Node, place: Node): string {
  return statement.text.replaceAll(`\n${statement.indent}`, `\n${place.indent}`);
}

/** It would still compile there: its variables can be named, and a `break` still has its loop. */
function canStandAt(code: Code, statement: Node, place: Node): boolean {
  const visible = code.visibleAt(place);
  const names = statement.find('identifier').map((each) => code.variableOf(each));
  const hasLoop =
    statement.is(...LOOPS) ||
    statement.find('break', 'continue').length === 0 ||
    place.ancestor(...LOOPS) !== undefined;
  return (
    hasLoop && (code.isPython || names.every((each) => !each || visible.includes(each) || statement.holds(each.node)))
  );
}

function* moved(
  code: Code,
  statement: Node,
  how: typeof before,
  place: Node | undefined,
  likelihood: number,
): Generator<Candidate> {
  if (
    !place ||
    !isStatement(place) ||
    !isShort(statement) ||
    statement.is('declaration') ||
    (how === after && place.is(...JUMPS))
  )
    return;
  if (code.isPython && !place.startsLine && !statement.is('statement', ...JUMPS)) return;
  if (canStandAt(code, statement, place))
    yield {
      ...edit('placement', likelihood, remove(statement), how(place, movedText(statement, place))),
      places: [statement],
    };
}

/** Across the brace at either end of a branch, in either direction. */
function* acrossBraces(code: Code, owner: Node): Generator<Candidate> {
  const branches = branchesOf(owner);
  const [following, preceding] = isListed(owner) ? [owner.next, owner.previous] : [];
  for (const branch of branches.filter((each) => !each.is('if'))) {
    const inside = statementsIn(branch);
    const [first, last] = [inside.at(0), inside.at(-1)];
    if (!first || !last) continue;
    if (inside.length > 1 || branch.is('block')) yield* moved(code, last, after, owner, 0.6);
    if (inside.length > 1) yield* moved(code, first, before, owner, 0.45);
    const looksInside = following !== undefined && following.indent.length > owner.indent.length;
    // A loop in another is seldom what was meant, and may pass by doing its work many times over.
    const canEnter = (statement: Node): boolean =>
      isStatement(statement) && (looksInside || !(owner.is(...LOOPS) && statement.is(...LOOPS)));
    if (following && canEnter(following))
      yield* moved(code, following, after, last, looksInside || following.line === last.line ? 1.5 : 0.55);
    if (preceding && canEnter(preceding)) yield* moved(code, preceding, before, first, 0.5);
  }
}

function* otherKeywords(code: Code, node: Node): Generator<Candidate> {
  const [keyword] = node.tokens;
  const other = elseOf(node);
  const hasJump = node.find('break', 'continue').length > 0;
  if (node.is('if') && !other && !hasJump && !bodyOf(node)?.is('return') && isShort(node))
    yield edit('keyword', 0.45, replace(node, node.with([keyword, 'while'])));
  if (node.is('while') && !hasJump && isShort(node))
    yield edit('keyword', 0.35, replace(node, node.with([keyword, 'if'])));
  if (!node.is('if') || !isListed(node) || !isShort(node)) return;
  const clause = node.child('alternative');
  if (code.isPython && clause?.is('elif_clause'))
    yield { ...edit('keyword', 0.55, replace(clause.tokens[0], 'if')), places: [clause] };
  const word = clause?.is('else_clause') ? clause.tokens[0] : node.tokens.find(({ text }) => text === 'else');
  if (!code.isPython && word && other)
    yield {
      ...edit(
        'keyword',
        other.is('if') ? 0.55 : 0.3,
        replace(node, node.with([{ start: word.start, end: other.start }, ''])),
      ),
      places: [word],
    };
  const { next } = node;
  const chainEnd = (each: Node): Node => (elseOf(each)?.is('if') ? chainEnd(elseOf(each) ?? each) : each);
  const isOpen = code.isPython ? !node.children.some((each) => each.is('else_clause')) : !elseOf(chainEnd(node));
  if (!next || !isOpen || !isStatement(next) || next.is('declaration', 'return') || !isShort(next)) return;
  if (code.isPython) {
    if (next.is('if')) yield edit('keyword', 0.55, replace(next.tokens[0], 'elif'));
  } else {
    const real = edit('keyword', 0.5, replace(next, `else ${next.text}`));
    yield { ...real, changes: [replace(node, `${node.text} else ${next.text}`), remove(next)] };
  }
}

function* otherDirection(code: Code, loop: Node): Generator<Candidate> {
  const range = loop.child('right');
  if (code.isPython && range && nameCalled(range) === 'range')
    yield edit('direction', 0.55, replace(range, `reversed(${range.text})`));
  const [start, test, step] = [loop.child('initializer', 'init'), conditionOf(loop), loop.child('update')];
  const first = start?.find('declarator', 'assignment').at(0)?.children.at(-1);
  if (!loop.is('for') || !first || !test?.is('binary') || !step?.is('update') || !/^[<>]=?$/.test(operatorOf(test)))
    return;
  const [counter, bound] = test.children;
  const isUp = operatorOf(step) === '++';
  const last = operatorOf(test).endsWith('=') ? bound.text : `${bound.text} ${isUp ? '-' : '+'} 1`;
  if (code.typeOf(counter) === 'int')
    yield edit(
      'direction',
      0.55,
      replace(first, last, true),
      replace(test, `${counter.text} ${isUp ? '>=' : '<='} ${first.text}`),
      replace(step, counter.text + (isUp ? '--' : '++')),
    );
}

function* otherJumps(code: Code, node: Node): Generator<Candidate> {
  const routine = code.routineAround(node);
  const canLeave = routine !== undefined && (code.isPython || routine.result === 'void');
  const jumps = [...(node.ancestor(...LOOPS) ? ['break', 'continue'] : []), ...(canLeave ? ['return'] : [])];
  if (node.is(...JUMPS) && (node.children.length === 0 || routine?.name === 'main' || node.ancestor(...LOOPS)))
    for (const jump of jumps)
      if (jump !== node.type)
        yield edit('jump', node.children.length > 0 ? 0.3 : 0.7, replace(node, terminated(code, jump)));
  const isBranchEnd = (branch: Node): boolean => statementsIn(branch).at(-1) === node;
  const owner = node.ancestor('if');
  if (node.is('statement', ...LOOPS) && owner && branchesOf(owner).some(isBranchEnd))
    for (const jump of [...jumps, ...(routine?.name === 'main' && code.isC ? ['return 0'] : [])])
      yield edit('missing-jump', 0.42, after(node, terminated(code, jump)));
  if (node.is('statement') && !node.next && node.parent?.is('case_statement', 'switch_block_statement_group'))
    yield edit('missing-jump', 0.9, after(node, 'break;'));
  const call = node.is('statement') && node.children[0]?.is('call') ? code.routineOf(node.children[0]) : undefined;
  if (!call || call !== routine || call.result === 'void') return;
  yield edit('missing-jump', 0.8, replace(node, `return ${node.text}`));
  const found = node.children[0].text;
  const success = code.isPython
    ? `if ${found}: return True`
    : `if (${found}) return ${code.dialect === 'c' ? 1 : true};`;
  if (code.isPython ? node.startsLine : code.isC || /^bool/.test(call.result))
    yield edit('missing-jump', 0.75, replace(node, success));
}

export function* statementSlips(code: Code): Generator<Candidate> {
  for (const node of code.nodes.filter(isStatement)) {
    const isRemovable =
      node.is('statement', 'break', 'continue') ||
      (node.is('return') && node.children.length === 0) ||
      (node.is('if') && !elseOf(node));
    if (isRemovable && node.children.length + Number(node.is(...JUMPS)) > 0 && isShort(node))
      yield edit(
        prints(node) ? 'extra-print' : 'extra-statement',
        node.is('if') ? 0.3 : prints(node) ? 0.6 : 0.42,
        remove(node),
      );
    if (isListed(node) && node.next && !node.is(...JUMPS) && !(node.is('if') && !conditionOf(node))) {
      yield* moved(code, node, after, node.next, 0.5);
      yield* moved(code, node, after, node.next.next, 0.25);
      if (node.previous?.is('declaration')) yield* moved(code, node, before, node.previous, 0.4);
    }
    if (isListed(node)) yield* moved(code, node, before, node.previous?.previous, 0.25);
    yield* acrossBraces(code, node);
    yield* otherKeywords(code, node);
    yield* otherJumps(code, node);
    if (node.is(...LOOPS)) yield* otherDirection(code, node);
  }
}
