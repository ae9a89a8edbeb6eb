import { type Code, isInteger, isNumber } from '../../syntax/code.js';
import type { Node } from '../../syntax/node.js';
import {
  bodyOf,
  COMPARISONS,
  conditionOf,
  enclosed,
  indexOf,
  isStatement,
  JUMPS,
  LOOPS,
  nameCalled,
  operatorOf,
  reads,
  statementsIn,
} from '../../syntax/shapes.js';
import { type Candidate, edit, replace } from '../candidate.js';

// A test that the program lacks.

const connectives = ({ isPython }: Code): readonly [and: string, or: string] =>
  isPython ? ['and', 'or'] : ['&&', '||'];

/** The end of the input, or of the line. */
function* missingEnd(code: Code, condition: Node): Generator<Candidate> {
  const test = code.isC ? condition.find('binary').find((each) => operatorOf(each) === '!=') : undefined;
  if (!test) return;
  const [left, right] = test.children;
  const whole = operatorOf(condition) === '||' ? `(${condition.text})` : condition.text;
  const subject = left.find('assignment')[0]?.children[0] ?? left;
  if ((right.is('character') || right.text === 'EOF') && !subject.is('call'))
    for (const end of ["'\\n'", 'EOF', "' '", "'\\0'"])
      if (!condition.text.includes(end))
        yield edit('missing-test', 0.55, replace(condition, `${whole} && ${subject.text} != ${end}`));
}

/** The indexes used in these parts that could be tested at `place`. */
function indexesIn(code: Code, parts: readonly Node[], place: Node): Node[] {
  const visible = code.visibleAt(place).map(({ name }) => name);
  return parts
    .flatMap((part) => part.find('subscript'))
    .flatMap((each) => indexOf(each) ?? [])
    .filter(
      (each) =>
        isInteger(code.typeOf(each)) &&
        !each.is('number') &&
        each.find('update', 'call').length === 0 &&
        each.find('identifier').every(({ text }) => visible.includes(text)),
    )
    .sort((left, right) => left.start - right.start)
    .filter((each, index, all) => all.findIndex(({ text }) => text === each.text) === index)
    .slice(0, 3);
}

/** An index's range. A test that jumps away guards what follows it. */
function* missingRange(code: Code, statement: Node, condition: Node): Generator<Candidate> {
  const [and, or] = connectives(code);
  const body = bodyOf(statement) ?? condition;
  const leaves =
    statement.is('if') &&
    statementsIn(body)
      .at(-1)
      ?.is(...JUMPS) === true;
  const joins = operatorOf(condition) === or || (leaves && operatorOf(condition) !== and) ? or : and;
  const guarded = [condition, body, ...(leaves && statement.next ? [statement.next] : [])];
  const indexes = code.typeOf(condition) === 'bool' ? indexesIn(code, guarded, condition).map(enclosed) : [];
  const sizes = code.visibleAt(condition).filter(({ name }) => /^[nmNM]$/.test(name));
  const bounds = [
    ['>= 0', '< 0'],
    ['> 0', '<= 0'],
    ...sizes.flatMap(({ name }) => [
      [`< ${name}`, `>= ${name}`],
      [`<= ${name}`, `> ${name}`],
    ]),
  ].map(([inside, outside]) => (joins === or ? outside : inside));
  // A row and a column often lack the same test.
  for (const tested of [...indexes.map((each) => [each]), ...(indexes.length > 1 ? [indexes.slice(0, 2)] : [])])
    for (const bound of bounds)
      yield edit(
        'missing-test',
        0.28,
        replace(condition, [...tested.map((index) => `${index} ${bound}`), condition.text].join(` ${joins} `)),
      );
}

/** A statement that looks back past the first cell, or that overwrites a better value. */
function* missingGuard(code: Code, statement: Node): Generator<Candidate> {
  const [effect] = statement.children;
  if (!effect?.is('assignment') || reads(statement) || (code.isPython && !statement.startsLine)) return;
  const guarded = (test: string, likelihood: number): Candidate =>
    edit(
      'missing-guard',
      likelihood,
      replace(statement, code.isPython ? `if ${test}: ${statement.text}` : `if (${test}) ${statement.text}`),
    );
  for (const index of indexesIn(code, [statement], statement).filter((each) => operatorOf(each) === '-'))
    yield guarded(`${index.children[0].text} >= ${index.children[1].text}`, 0.5);
  const [target, value] = effect.children;
  const isRepeated = statement.ancestor(...LOOPS) !== undefined || code.routineAround(statement)?.name !== 'main';
  if (
    operatorOf(effect) === '=' &&
    value &&
    isRepeated &&
    [target, value].every((each) => isNumber(code.typeOf(each)) && !each.is('number', 'boolean', 'character')) &&
    !/^(min|max)$/.test(nameCalled(value)) &&
    !COMPARISONS.includes(operatorOf(value)) &&
    effect.find('update', 'assignment').length === 1 &&
    !code.variables.some(({ declaration }) => declaration === effect)
  )
    for (const sign of ['<', '>']) yield guarded(`${enclosed(value)} ${sign} ${target.text}`, 0.4);
}

export function* guardSlips(code: Code): Generator<Candidate> {
  for (const statement of code.nodes.filter(isStatement)) {
    const condition = statement.is('if', 'while', 'for', 'do') ? conditionOf(statement) : undefined;
    if (condition) yield* [...missingEnd(code, condition), ...missingRange(code, statement, condition)];
    if (statement.is('statement')) yield* missingGuard(code, statement);
  }
}
