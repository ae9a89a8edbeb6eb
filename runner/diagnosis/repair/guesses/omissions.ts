import { type Code, elementOf, isInteger, isNumber } from '../../syntax/code.js';
import type { Variable } from '../../syntax/declarations.js';
import type { Node } from '../../syntax/node.js';
import {
  argumentsOf,
  bodyOf,
  conditionOf,
  enclosed,
  isListed,
  isStatement,
  isWritten,
  JUMPS,
  LOOPS,
  nameCalled,
  operatorOf,
  placeOf,
  prints,
  reads,
  receiverOf,
  rootOf,
  statementOf,
  statementsIn,
} from '../../syntax/shapes.js';
import type { Clues } from '../candidate.js';
import { after, before, type Candidate, edit, replace, terminated } from '../candidate.js';

// Something that is not in the program at all.

const OPPOSITES: Readonly<Record<string, string | undefined>> = {
  '++': '--',
  '--': '++',
  '+=': '-=',
  '-=': '+=',
  '*=': '/=',
  '^=': '^=',
  '|=': '^=',
  true: 'false',
  false: 'true',
  True: 'False',
  False: 'True',
  '1': '0',
  '0': '1',
};
const GROWING = /^(push|push_back|emplace|emplace_back|insert|add|append|offer|put)$/;

const truth = ({ dialect }: Code, value: boolean): string =>
  dialect === 'python' ? (value ? 'True' : 'False') : dialect === 'c' ? `${Number(value)}` : `${value}`;

/** The ways in which a statement's effect could be taken back. */
function undoings(code: Code, effect: Node): string[] {
  const [target, value] = effect.children;
  const opposite = OPPOSITES[operatorOf(effect)];
  if (effect.is('update') || (effect.is('assignment') && opposite))
    return opposite ? [effect.with([effect.tokens[0], opposite])] : [];
  if (effect.is('assignment')) {
    const last = effect.find('assignment').at(-1)?.children[1] ?? value;
    if (target.is('list')) return [effect.text];
    const blanks =
      code.typeOf(target) === 'char'
        ? ["'.'"]
        : code.typeOf(target) === 'bool'
          ? [truth(code, false)]
          : isNumber(code.typeOf(target))
            ? ['0', '-1']
            : [];
    return [OPPOSITES[last.text] ?? blanks].flat().map((blank) => effect.with([last, blank]));
  }
  const [name, receiver] = [nameCalled(effect), effect.is('call') ? receiverOf(effect)?.text : undefined];
  const given = argumentsOf(effect)[0]?.text;
  if (name === 'swap') return [effect.text];
  if (!receiver || !GROWING.test(name)) return [];
  if (code.isPython) return [name === 'add' ? `${receiver}.remove(${given})` : `${receiver}.pop()`];
  if (code.isC)
    return [
      name === 'insert' ? `${receiver}.erase(${given})` : `${receiver}.${name.endsWith('back') ? 'pop_back' : 'pop'}()`,
    ];
  const type = code.typeOf(receiverOf(effect));
  if (name === 'append') return [`${receiver}.setLength(${receiver}.length() - 1)`];
  return [
    name === 'push'
      ? `${receiver}.pop()`
      : /List/.test(type)
        ? `${receiver}.remove(${receiver}.size() - 1)`
        : /Set/.test(type)
          ? `${receiver}.remove(${given})`
          : `${receiver}.removeLast()`,
  ];
}

function* missingUndo(code: Code): Generator<Candidate> {
  for (const routine of code.routines)
    for (const call of routine.node.find('call').filter((each) => code.routineOf(each) === routine))
      for (
        let place = statementOf(call);
        place && routine.node.holds(place);
        place = place.parent && statementOf(place.parent)
      ) {
        if (!isListed(place) || place.is(...JUMPS, 'block')) continue;
        const earlier =
          place.parent?.children.filter(
            (each) => each.is('statement') && each.end <= place.start && each.children.length > 0,
          ) ?? [];
        const later = place.parent?.children.filter((each) => each.start >= place.end).map(({ text }) => text) ?? [];
        const undone = earlier.map((each) =>
          undoings(code, each.children[0])
            .map((text) => terminated(code, text))
            .filter((text) => !later.includes(text)),
        );
        const all = undone.flatMap((texts) => texts.slice(0, 1));
        // Beside an undo that is there already is where the learner will look.
        const beside = place.next?.is('statement') ? place.next : undefined;
        for (const text of undone.flat()) {
          if (beside) yield edit('missing-undo', 0.95, after(beside, text));
          yield edit('missing-undo', beside ? 0.6 : 0.95, after(place, text));
        }
        if (all.length > 1) yield edit('missing-undo', 0.7, after(place, all.join(code.isPython ? '; ' : ' ')));
      }
}

function resets(code: Code, variable: Variable): string[] {
  const { name, initial } = variable;
  const type = code.typeOfVariable(variable);
  const restart =
    initial && !initial.is('list', 'arguments', 'parameter_list') && !reads(initial)
      ? [`${name} = ${initial.text}`]
      : [];
  if (code.isPython) return initial && !reads(initial) ? [`${name} = ${initial.text}`] : [];
  if (isNumber(type)) return [...new Set([...restart, `${name} = ${type === 'bool' ? truth(code, false) : '0'}`])];
  if (code.dialect === 'java') return initial ? restart : [];
  if (variable.sizes.length > 0 && isNumber(type.replaceAll('[]', '')))
    return ['0', '-1'].map((value) => `memset(${name}, ${value}, sizeof ${name})`);
  if (/^(queue|stack|priority_queue)</.test(type)) return [`while (!${name}.empty()) ${name}.pop()`];
  if (/^vector</.test(type) && type.endsWith('>[]') && variable.sizes.length === 1)
    return [`for (auto &each : ${name}) each.clear()`];
  if (type.startsWith('bitset')) return [`${name}.reset()`];
  return /^(string|(vector|deque|\w*set|\w*map)<.*>)$/.test(type) ? [`${name}.clear()`] : [];
}

function isChangedBy(use: Node): boolean {
  const place = placeOf(use);
  return isWritten(place) || (place.parent?.is('call') === true && GROWING.test(nameCalled(place.parent)));
}

function* missingReset(code: Code): Generator<Candidate> {
  const canClear = code.dialect !== 'cpp' || /bits\/|string\.h|cstring/.test(code.root.source);
  for (const owner of code.nodes.filter((each) => each.is(...LOOPS, 'if', 'function'))) {
    const body = bodyOf(owner);
    const inside = statementsIn(body).filter(isStatement);
    if (!body || inside.length === 0 || /^\w+\s+main\b/.test(owner.text)) continue;
    const called = body.find('call').flatMap((call) => code.routineOf(call)?.node ?? []);
    const region = owner.is('if') ? owner.ancestor(...LOOPS) : body;
    const everything = new Map<Variable, string>();
    for (const variable of region ? code.visibleAt(inside[0]) : []) {
      const isChanged = [region ?? body, ...called].some((part) => code.usesOf(variable, part).some(isChangedBy));
      const isWanted =
        !owner.is('if') || (isNumber(code.typeOfVariable(variable)) && code.usesOf(variable, owner).length > 0);
      if (
        !isChanged ||
        !isWanted ||
        variable.isConstant ||
        variable.kind === 'parameter' ||
        variable.scope.is('for', 'each') ||
        owner.holds(variable.node)
      )
        continue;
      const last = inside[inside.length - 1];
      const texts = resets(code, variable)
        .filter((each) => canClear || !each.startsWith('memset'))
        .map((each) => terminated(code, each));
      if (texts.length > 0) everything.set(variable, texts[0]);
      const named = (candidate: Candidate): Candidate => ({ ...candidate, names: [variable.name] });
      for (const text of texts) {
        if (!owner.is('if'))
          yield named(edit('missing-reset', owner.is('function') ? 0.4 : 0.7, before(inside[0], text)));
        if (!owner.is('function') && !last.is(...JUMPS)) yield named(edit('missing-reset', 0.45, after(last, text)));
      }
    }
    // A loop over several tests often clears nothing at all.
    if (owner.is('if') || ![body, ...called].some(reads)) continue;
    const tables = [...everything].filter(([variable]) => !isNumber(code.typeOfVariable(variable)));
    for (const [likelihood, cleared] of [
      [0.6, tables],
      [0.5, [...everything]],
    ] as const)
      if (cleared.length > 1)
        yield {
          ...edit(
            'missing-reset',
            likelihood,
            before(inside[0], cleared.map(([, text]) => text).join(code.isPython ? '; ' : ' ')),
          ),
          names: cleared.map(([{ name }]) => name),
        };
  }
}

/** A search tests a mark that it never sets in the right place. */
function* missingMark(code: Code): Generator<Candidate> {
  const tested = code.root
    .find('if')
    .flatMap((test) =>
      (conditionOf(test)?.find('subscript') ?? [])
        .filter((each) => placeOf(each) === each)
        .map((cell) => ({ test, cell })),
    );
  for (const { test, cell } of tested) {
    const type = code.typeOf(cell);
    const [first] = statementsIn(bodyOf(test));
    const values =
      type === 'bool'
        ? [truth(code, true)]
        : code.isPython
          ? ['1', '0']
          : isInteger(type)
            ? ['1', '0']
            : type === 'char'
              ? ["'#'", "'.'"]
              : [];
    if (!first || !isStatement(first)) continue;
    for (const value of values) {
      const mark = (place: string): string => terminated(code, `${place} = ${value}`);
      yield edit(
        'missing-mark',
        0.55,
        first.is(...JUMPS) ? after(test, mark(cell.text)) : before(first, mark(cell.text)),
      );
      const depth = cell.find('subscript').filter((each) => rootOf(each) === rootOf(cell)).length;
      for (const call of code.root
        .find('call')
        .filter(
          (each) =>
            (GROWING.test(nameCalled(each)) || code.routineOf(each) || nameCalled(each) === 'deque') &&
            !test.holds(each),
        )) {
        const [only, ...rest] = argumentsOf(call);
        const parts = (
          rest.length === 0 && only ? (only.find('list', 'arguments').at(-1)?.children ?? [only]) : argumentsOf(call)
        ).slice(0, depth);
        const statement = statementOf(call);
        if (
          parts.length === depth &&
          statement?.is('statement') &&
          parts.every((part) => isInteger(code.typeOf(part))) &&
          code.visibleAt(call).some(({ name }) => name === rootOf(cell).text) &&
          value !== '0'
        )
          yield edit(
            'missing-mark',
            0.4,
            before(statement, mark(rootOf(cell).text + parts.map(({ text }) => `[${text}]`).join(''))),
          );
      }
    }
  }
}

function orderings(code: Code, variable: Variable): string[] {
  const { name } = variable;
  const type = code.typeOfVariable(variable);
  if (code.isPython) return type === 'int' ? [] : [`${name}.sort()`, `${name}.reverse()`];
  if (code.dialect === 'java')
    return /^(Array)?List</.test(type)
      ? [`java.util.Collections.reverse(${name})`]
      : type === 'StringBuilder'
        ? [`${name}.reverse()`]
        : /^(int|long)\[\]$/.test(type)
          ? [`java.util.Arrays.sort(${name})`]
          : [];
  const isSequence =
    /^(string|vector<.*>)$/.test(type) && !variable.isConstant && /bits\/|algorithm/.test(code.root.source);
  const verbs = isNumber(elementOf(type)) || elementOf(type).startsWith('pair') ? ['reverse', 'sort'] : ['reverse'];
  return isSequence ? verbs.map((verb) => `std::${verb}(${name}.begin(), ${name}.end())`) : [];
}

function* missingStep(code: Code, statement: Node, isJumbled: boolean): Generator<Candidate> {
  const step = (text: string, likelihood: number, place = statement): Candidate =>
    edit('missing-step', likelihood, after(place, terminated(code, text)));
  if (statement.is('statement', 'declaration') && code.dialect === 'cpp')
    for (const call of statement
      .find('call')
      .filter(
        (each) =>
          /^(front|top)$/.test(nameCalled(each)) &&
          /^(queue|stack|priority_queue)</.test(code.typeOf(receiverOf(each))),
      ))
      yield step(`${receiverOf(call)?.text}.pop()`, 0.7);
  if (!statement.is(...LOOPS)) return;
  const last = statementsIn(bodyOf(statement)).at(-1);
  const used = (part: Node | undefined): Variable[] => [
    ...new Set(part?.find('identifier').flatMap((each) => code.variableOf(each) ?? [])),
  ];
  if (statement.is('while', 'do') && last && isStatement(last) && !last.is(...JUMPS))
    for (const { name } of used(conditionOf(statement)).filter(
      (each) => isInteger(code.typeOfVariable(each)) && !each.isConstant,
    ))
      for (const change of ['+= 1', '-= 1', `${code.isPython ? '//' : '/'}= 10`])
        yield step(`${name} ${change}`, 0.45, last);
  for (const variable of used(statement).filter(
    (each) => !statement.holds(each.node) && code.usesOf(each, statement).some(isChangedBy),
  ))
    for (const text of orderings(code, variable)) yield step(text, isJumbled ? 1 : 0.4);
  if (prints(statement))
    yield edit(
      'separator',
      0.5,
      after(
        statement,
        code.isPython
          ? 'print()'
          : code.dialect === 'java'
            ? 'System.out.println();'
            : /cout/.test(statement.text)
              ? "std::cout << '\\n';"
              : 'printf("\\n");',
      ),
    );
}

function* missingRemainder(code: Code): Generator<Candidate> {
  const modulus = code.nodes.find(
    (node) => /^%=?$/.test(operatorOf(node)) && /^(mod|MOD|Mod|[MP]|\d{5,})$/.test(node.children[1].text),
  )?.children[1].text;
  for (const node of modulus ? code.root.find('assignment') : []) {
    const [target, value] = node.children;
    const operator = operatorOf(node).slice(0, -1);
    if (
      !isInteger(code.typeOf(target)) ||
      !value ||
      !/^[+*-]?$/.test(operator) ||
      (operator === '' && !value.is('binary'))
    )
      continue;
    const sum = operator
      ? `${target.text} ${operator} ${enclosed(value)}`
      : operatorOf(value) === '%'
        ? `${value.text} + ${modulus}`
        : value.text;
    yield edit('remainder', 0.6, replace(node, `${target.text} = (${sum}) % ${modulus}`));
  }
}

export function* omissions(code: Code, { outputs }: Clues): Generator<Candidate> {
  const isJumbled = outputs.every(({ expected, actual }) => expected.trim().length === actual.trim().length);
  yield* missingUndo(code);
  yield* missingReset(code);
  yield* missingMark(code);
  yield* missingRemainder(code);
  for (const statement of code.nodes.filter(isStatement)) yield* missingStep(code, statement, isJumbled);
}
