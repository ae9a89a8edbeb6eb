import { type Code, isNumber } from '../syntax/code.js';
import type { Node } from '../syntax/node.js';
import {
  isCondition,
  isIndex,
  isStatement,
  isTest,
  isWritten,
  nameCalled,
  placeOf,
  streamParts,
} from '../syntax/shapes.js';
import type { Change } from './candidate.js';

/** The smallest piece around a change that the running program can choose between versions of. */
export interface Host {
  readonly node: Node;
  /** An `effect` is an expression whose value is not used, such as a loop's step. */
  readonly form: 'statement' | 'before' | 'after' | 'test' | 'value' | 'effect';
  /** The type that each version is converted to, so that a real one does not make the others real. */
  readonly type?: string;
}

const CONSTANT_PLACES = [
  'array_declarator',
  'template_argument_list',
  'enumerator',
  'switch_label',
  'static_assert_declaration',
  'optional_parameter_declaration',
  'preproc_def',
  'ERROR',
];

/** The compiler must know its value. */
export function mustBeConstant(code: Code, node: Node): boolean {
  if (node.ancestor(...CONSTANT_PLACES) || node.ancestor('case_statement')?.child('value')?.holds(node)) return true;
  if (/^[^({]*\bconstexpr\b/.test(node.ancestor('function')?.text ?? '')) return true;
  const variable = code.variables.find(({ initial }) => initial?.holds(node));
  if (!variable) return code.isC && !node.ancestor('function');
  const lead = node.source.slice(variable.declaration.start, variable.node.start);
  if (/\bconstexpr\b/.test(lead) || (code.dialect === 'c' && (variable.kind === 'global' || /\bstatic\b/.test(lead))))
    return true;
  return (
    variable.isConstant &&
    isNumber(code.typeOfVariable(variable)) &&
    variable.initial?.find('identifier').every((each) => code.variableOf(each)?.isConstant !== false) === true
  );
}

function isPassedByReference(code: Code, node: Node): boolean {
  const call = node.parent?.is('arguments') ? node.parent.parent : undefined;
  if (!call) return node.role === 'value' && node.previous?.is('reference_declarator') === true;
  const parameter = code.routineOf(call)?.parameters[node.parent?.children.indexOf(node) ?? 0];
  return (
    parameter?.node.parent?.is('reference_declarator') === true ||
    (!code.routineOf(call) && /^(read|in)$/.test(nameCalled(call)))
  );
}

function isPlainValue(code: Code, node: Node): boolean {
  const isReadOnly =
    !isWritten(node) &&
    placeOf(node) === node &&
    !node.ancestor('sizeof_expression') &&
    !isPassedByReference(code, node);
  const hasValue =
    isNumber(code.typeOf(node)) ||
    (node.is('string') &&
      (code.dialect === 'java' ||
        node.parent?.is('arguments') === true ||
        streamParts(node.parent ?? node).length > 0));
  return hasValue && isReadOnly && !node.parent?.is('statement') && node.role !== 'condition';
}

/** Whatever type it has, it is converted to the variable's. */
function isConverted(code: Code, node: Node): boolean {
  const variable = code.variables.find(({ initial }) => initial === node);
  return (
    variable !== undefined &&
    !/^(auto|var)$/.test(variable.written) &&
    !node.is('list', 'arguments', 'parameter_list') &&
    !isPassedByReference(code, node) &&
    !variable.written.endsWith('[]')
  );
}

function formOf(code: Code, node: Node, keepsType: boolean, isOwn: boolean): Host['form'] | undefined {
  const inLoopHead =
    node.parent?.is('for') && !node.is('declaration') && ['update', 'init', 'initializer'].includes(node.role ?? '');
  if (inLoopHead) return 'effect';
  if (node.parent?.is('statement')) return undefined;
  if (isCondition(node) || (isTest(node) && (keepsType || !isOwn))) return node.is('declaration') ? undefined : 'test';
  if (isConverted(code, node) || (isIndex(node) && isNumber(code.typeOf(node)))) return 'value';
  return keepsType && isPlainValue(code, node) ? 'value' : undefined;
}

/** Changes that the compiler is sure to refuse. */
function cannotCompile(code: Code, { how, node, text, changesType }: Change): boolean {
  const routine = code.routineAround(node);
  const endsRoutine =
    routine !== undefined &&
    isStatement(node) &&
    routine.node.find('return').at(-1)?.end === node.find('return').at(-1)?.end;
  if (
    code.dialect === 'java' &&
    how === 'replace' &&
    endsRoutine &&
    routine.result !== 'void' &&
    !text.startsWith('return')
  )
    return true;
  const call = node.ancestor('call', 'subscript');
  return (
    code.dialect === 'cpp' && changesType === true && /^(min|max)$/.test(nameCalled(call)) && node.role !== 'function'
  );
}

export function hostOf(code: Code, change: Change): Host | undefined {
  const { how, node: changed, changesType } = change;
  if (mustBeConstant(code, changed) || cannotCompile(code, change)) return undefined;
  if (how !== 'replace') return isStatement(changed) && !changed.isBroken ? { node: changed, form: how } : undefined;
  for (let node: Node | undefined = changed; node && !node.isBroken; node = node.parent) {
    if (isStatement(node))
      return node.is('declaration') || (node !== changed && !node.is('statement', 'return'))
        ? undefined
        : { node, form: 'statement' };
    const form = formOf(code, node, !changesType, node === changed);
    const variable = code.variables.find(({ initial }) => initial === node);
    if (form)
      return {
        node,
        form,
        type:
          variable && isConverted(code, node) && isNumber(code.typeOfVariable(variable)) && code.isC
            ? variable.written
            : undefined,
      };
  }
  return undefined;
}
