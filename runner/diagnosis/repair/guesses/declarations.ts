import type { Finding } from '../../../base/model/explanation.js';
import { type Code, isInteger, isReal } from '../../syntax/code.js';
import type { Variable } from '../../syntax/declarations.js';
import type { Node } from '../../syntax/node.js';
import {
  enclosed,
  isWritten,
  nameCalled,
  operatorOf,
  placeOf,
  prints,
  reads,
  rootOf,
  statementOf,
  writtenNumber,
} from '../../syntax/shapes.js';
import { type Candidate, type Clues, edit, type Patch, patch, replace, rewrite } from '../candidate.js';
import { fieldsOf, refitted } from './formats.js';
import { trapSlips } from './traps.js';

// Each of these costs a compile, so it is offered only where a run points to it.

const LARGEST_INT = 2 ** 31 - 1;

const hasLargeNumber = (text: string): boolean =>
  (text.slice(0, 20_000).match(/\d{10,}/g) ?? []).some((digits) => Number(digits) > LARGEST_INT);

function longName({ dialect }: Code): string {
  return dialect === 'java' ? 'long' : 'long long';
}

/** Gives these variables' declarations another type, and mends the formats and reads that go with them. */
function retyped(
  code: Code,
  chosen: readonly Variable[],
  from: RegExp,
  name: string,
  results: readonly Node[] = [],
): Patch[] {
  const declarations = [...new Set(chosen.map(({ declaration }) => declaration))];
  const patches: Patch[] = [];
  for (const declaration of [...declarations, ...results]) {
    const type = declaration.child('type');
    const others = code.variables.filter((each) => each.declaration === declaration && !chosen.includes(each));
    const partOf = ({ node }: Variable): string => declaration.children.find((each) => each.holds(node))?.text ?? '';
    const own = chosen.filter((each) => each.declaration === declaration);
    const renamed = (text: string): string => text.replace(new RegExp(from, 'g'), name);
    if (!type) continue;
    const lead = declaration.source.slice(declaration.start, type.start);
    if (others.length > 0 && declaration.is('declaration') && !declaration.parent?.is('for'))
      patches.push(
        patch(
          declaration,
          `${lead}${type.text} ${others.map(partOf).join(', ')}; ${lead}${renamed(type.text)} ${renamed(own.map(partOf).join(', '))};`,
        ),
      );
    else patches.push(patch(type, renamed(type.text)));
  }
  const isCovered = (node: Pick<Node, 'start'>): boolean =>
    patches.some(({ start, end }) => start <= node.start && node.start < end);
  const isChosen = (node: Node): boolean =>
    chosen.some((each) => each === code.variableOf(node)) ||
    results.some((each) => each === (node.is('call') && code.routineOf(node)?.node));
  const plain = name === 'long long' ? 'long' : name;
  const feeds = (node: Node): boolean => {
    const store = node.ancestor('assignment', 'declarator');
    return (
      store !== undefined && (isChosen(rootOf(store.children[0])) || chosen.some(({ node: own }) => store.holds(own)))
    );
  };
  for (const node of code.nodes.filter((each) => !isCovered(each))) {
    for (const field of code.isC && node.is('call') ? fieldsOf(node) : []) {
      const isAffected =
        field.value &&
        (field.isInput
          ? [rootOf(field.value)]
          : field.value.find().filter((each) => !each.ancestor('subscript_argument_list'))
        ).some(isChosen);
      const mended = isAffected && refitted(field, plain);
      if (mended) patches.push(mended);
    }
    const isMaker =
      code.dialect === 'java'
        ? node.is('integral_type') && node.parent?.is('array_creation_expression')
        : node.is('primitive_type') && node.ancestor('call', 'declaration')?.is('call');
    if (isMaker && from.test(node.text) && feeds(node)) patches.push(patch(node, name));
    if (code.dialect === 'java' && node.is('call') && /^(nextInt|parseInt)$/.test(nameCalled(node)) && feeds(node)) {
      const [wide, head] = [
        name === 'long' ? 'Long' : 'Double',
        { start: node.start, end: node.child('arguments')?.start ?? node.end },
      ];
      patches.push(patch(head, node.source.slice(head.start, head.end).replace(/Int(eger)?\b/g, wide)));
    }
  }
  return patches;
}

function* widenings(code: Code, { outputs }: Clues, overflow: Finding | undefined): Generator<Candidate> {
  const narrow = code.variables.filter(
    (each) =>
      /\b(int|short)\b/.test(code.typeOfVariable(each)) && !each.scope.is('for') && !/^arg[cv]$/.test(each.name),
  );
  const written = (variable: Variable): Node[] =>
    [variable.node, ...code.usesOf(variable).map(placeOf).filter(isWritten)]
      .flatMap((each) => statementOf(each) ?? [])
      .filter((each) => each.is('statement', 'declaration', 'while'));
  const isUsedAsSize = (variable: Variable): boolean =>
    code
      .usesOf(variable)
      .some((use) => use.ancestor('for')?.child('condition')?.holds(use) || use.ancestor('dimensions_expr'));
  const readsLarge = outputs.some(({ input }) => hasLargeNumber(input));
  const hasLargeAnswer = outputs.some(
    ({ expected, actual }) => hasLargeNumber(expected) || (/-\d{5}/.test(actual) && !expected.includes('-')),
  );
  const isLargeSomewhere = outputs.some(({ input }) => /\d{5}/.test(input));
  if (!overflow && !readsLarge && !hasLargeAnswer && !(code.dialect === 'java' && isLargeSomewhere)) return;
  const strength = overflow || readsLarge || hasLargeAnswer ? 1.5 : 0.7;
  const widen = (likelihood: number, chosen: readonly Variable[], results: readonly Node[] = []): Candidate[] =>
    chosen.length + results.length === 0
      ? []
      : [
          {
            ...rewrite(
              'narrow-type',
              likelihood * strength,
              [...new Set([...chosen.map(({ declaration }) => declaration), ...results])],
              retyped(code, chosen, /\b(int|short)\b/, longName(code), results),
            ),
          },
        ];

  const isThere = (node: Node): boolean => !overflow || node.line === overflow.line;
  for (const product of code.root
    .find('binary')
    .filter(
      (each) =>
        /^(\*|<<|\+)$/.test(operatorOf(each)) &&
        code.typeOf(each) === 'int' &&
        code.typeOf(each.parent) !== 'int' &&
        isThere(each) &&
        !each.ancestor('subscript'),
    )) {
    const [first] = product.find().filter((each) => each.start === product.start && !each.is('binary'));
    const text = product.with([
      first,
      first.text === '1' ? `1L${code.isC ? 'L' : ''}` : `(${longName(code)})${enclosed(first)}`,
    ]);
    if (overflow || operatorOf(product) !== '+')
      yield edit('narrow-arithmetic', strength, replace(product, text, true));
  }
  const given = narrow.filter((each) => written(each).some(reads) && !isUsedAsSize(each));
  const summed = narrow.filter(
    (each) =>
      written(each).some(
        (statement) => isThere(statement) && /[+*]=|=.*[+*]/.test(statement.text) && !reads(statement),
      ) && !isUsedAsSize(each),
  );
  const shown = narrow.filter((each) =>
    code
      .usesOf(each)
      .some(
        (use) =>
          statementOf(use)?.is('statement') &&
          prints(statementOf(use) ?? use) &&
          !use.ancestor('subscript_argument_list'),
      ),
  );
  const results = code.routines
    .filter(({ result, name }) => result === 'int' && name !== 'main')
    .map(({ node }) => node);
  if (readsLarge) yield* widen(1, given);
  for (const each of summed
    .toSorted((left, right) => Number(shown.includes(right)) - Number(shown.includes(left)))
    .slice(0, 2))
    yield* widen(0.95, [each]);
  yield* widen(0.9, [
    ...new Set([...summed, ...shown.filter((each) => !isUsedAsSize(each)), ...(readsLarge ? given : [])]),
  ]);
  for (const each of results.slice(0, 1)) yield* widen(0.85, [], [each]);
  yield* widen(
    0.8,
    [
      ...new Set([
        ...summed,
        ...narrow.filter(
          (each) =>
            !isUsedAsSize(each) &&
            (code.isC || !code.usesOf(each).some((use) => use.ancestor('subscript') && placeOf(use) === use)),
        ),
      ]),
    ],
    results,
  );
}

function* realTypes(code: Code, { outputs }: Clues): Generator<Candidate> {
  if (!outputs.some(({ input, expected }) => /\d\.\d/.test(input + expected))) return;
  const floats = code.variables.filter((each) => /^float/.test(each.written));
  if (floats.length > 0)
    yield rewrite('coarse-type', 0.5, [floats[0].declaration], retyped(code, floats, /\bfloat\b/, 'double'));
  const isWhole = (use: Node): boolean =>
    use.parent?.is('update') === true ||
    /^%/.test(operatorOf(use.parent)) ||
    (use.ancestor('subscript') !== undefined && placeOf(use) === use);
  const whole = code.variables.filter(
    (each) =>
      isInteger(code.typeOfVariable(each).replaceAll('[]', '')) &&
      !code.usesOf(each).some(isWhole) &&
      !each.scope.is('for'),
  );
  const meetsReals = (variable: Variable): boolean =>
    code.usesOf(variable).some(
      (use) =>
        /%[\d.]*l?f/.test(statementOf(use)?.is('statement') ? (statementOf(use)?.text ?? '') : '') ||
        use
          .ancestor('assignment')
          ?.find('identifier', 'number')
          .some((each) => isReal(code.typeOf(each))),
    );
  const name = floats.length > 0 ? 'float' : 'double';
  for (const each of whole)
    yield {
      ...rewrite(
        'whole-type',
        meetsReals(each) ? 0.9 : 0.4,
        [each.declaration],
        retyped(code, [each], /\b(long long|long|int)\b/, name),
      ),
      names: [each.name],
    };
}

function* enlargements(code: Code, overrun: Finding): Generator<Candidate> {
  const used = code.nodes.filter((node) => node.line === overrun.line).flatMap((node) => code.variableOf(node) ?? []);
  const named = (each: Variable): number => Number(overrun.message.en.includes(`\`${each.name}\``));
  const sizesOf = (variable: Variable): readonly Node[] => {
    const made = [
      variable.initial,
      ...code.usesOf(variable).map((use) => (use.role === 'left' ? use.next : undefined)),
    ];
    return [
      ...variable.sizes,
      ...made.flatMap((each) => each?.find('dimensions_expr').map(({ children }) => children[0]) ?? []),
      ...(/^vector/.test(variable.written) ? (variable.initial?.children.slice(0, 1) ?? []) : []),
    ];
  };
  const arrays = [...new Set(used)]

    // A table of given values is as long as it was meant to be.
    .filter((each) => sizesOf(each).length > 0 && !(each.initial?.is('list') && each.initial.find('number').length > 1))
    .sort((left, right) => named(right) - named(left));
  const definitionOf = (size: Node): Node => {
    const macro = code.root
      .find('preproc_def')
      .find((each) => each.child('name')?.text === size.text)
      ?.child('value');
    const constant = code.variableOf(size);
    return macro ?? (constant?.isConstant ? constant.initial : undefined) ?? size;
  };
  const grown = (size: Node, grow: (value: number) => number): Patch => {
    const { digits, value } = writtenNumber(size) ?? {};
    if (digits && value) return patch({ start: size.start, end: size.start + digits.length }, `${grow(value)}`);
    return patch(
      size,
      grow(1) > 20
        ? `10 * ${size.is('identifier') ? size.text : `(${size.text.trim()})`}`
        : `${size.text.trim()} + ${grow(1) > 11 ? size.text.trim() : '1'}`,
    );
  };
  const groups = [arrays.slice(0, 1), ...(arrays.length > 1 ? [arrays] : [])];
  for (const [rank, group] of groups.entries()) {
    // Arrays that were given the same size are short together.
    const texts = group.flatMap(sizesOf).map(({ text }) => text);
    const alike = code.variables.filter(
      (each) => group.includes(each) || each.sizes.some(({ text }) => texts.includes(text)),
    );
    const sizes = [
      ...new Set(
        [...group, ...alike]
          .flatMap(sizesOf)
          .filter(({ text }) => texts.includes(text))
          .map(definitionOf),
      ),
    ];
    const isFlat = group.every((each) => sizesOf(each).length === 1);
    const steps = [
      (value: number): number => 2 * value + 10,
      (value: number): number => (isFlat ? Math.max(10 * value + 20, 200_020) : 10 * value + 20),
    ];
    const isExact = sizes.some((size) => size.find('identifier').length > 0);
    for (const [index, grow] of sizes.length > 0
      ? [...(isExact ? [(value: number): number => value + 1] : []), ...steps].entries()
      : [])
      yield {
        ...rewrite(
          'short-array',
          (isExact ? 0.9 : 1.5) - 0.1 * index - 0.25 * rank,
          sizes,
          sizes.map((size) => grown(size, grow)),
        ),
        names: [group[0].name],
      };
  }
}

/** A priority_queue gives the largest first unless it is told otherwise. */
function* heapOrders(code: Code): Generator<Candidate> {
  for (const type of code.nodes.filter((node) => node.role === 'type')) {
    const [, item, rest] = /^(?:std::)?priority_queue\s*<(.*?)(,\s*(?:std::)?vector.*)?>$/.exec(type.text) ?? [];
    if (item)
      yield rewrite(
        'heap-order',
        rest || /operator\s*<|[{(,]\s*-\w/.test(type.source) ? 0.6 : 1.1,
        [type],
        [patch(type, `std::priority_queue<${item}${rest ? '' : `, std::vector<${item}>, std::greater<${item}>`}>`)],
      );
  }
}

/** `fault` is what a checked run or a crash's trace has shown. */
export function* declarationSlips(code: Code, clues: Clues, fault: Finding | undefined): Generator<Candidate> {
  if (code.isPython) return;
  if (fault?.kind === 'uninitialised') {
    // What an unset variable holds differs in the lab, so these are compiled.
    for (const each of trapSlips(code))
      if (each.slip === 'unset' && fault.message.en.includes(`\`${each.names}\``))
        yield { ...each, likelihood: each.likelihood + 0.5, changes: [] };
    return;
  }
  yield* widenings(code, clues, fault?.kind === 'overflow' ? fault : undefined);
  yield* realTypes(code, clues);
  yield* heapOrders(code);
  if (fault?.kind === 'out-of-bounds') yield* enlargements(code, fault);
}
