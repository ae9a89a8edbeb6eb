import type { Node } from './node.js';
import { isWritten, nameCalled, placeOf, receiverOf } from './shapes.js';

export interface Variable {
  readonly name: string;
  /** As written, with `[]` for each dimension or pointer. Empty where it is not known. */
  readonly written: string;
  /** The identifier that declares it. */
  readonly node: Node;
  readonly declaration: Node;
  /** Where it can be used. */
  readonly scope: Node;
  readonly initial?: Node;
  /** An array's sizes, the outermost first. */
  readonly sizes: readonly Node[];
  readonly isConstant: boolean;
  readonly kind: 'global' | 'local' | 'parameter' | 'field';
}

const DECLARING = [
  'declaration',
  'parameter_declaration',
  'optional_parameter_declaration',
  'formal_parameter',
  'each',
];
const SCOPES = ['block', 'for', 'each', 'function', 'lambda', 'class_body', 'field_declaration_list', 'if', 'while'];

interface Declared extends Pick<Variable, 'node' | 'initial' | 'sizes'> {
  readonly suffix: string;
}

/** `vector<int> a(n)` is a variable, though it reads like a function's declaration. */
function declaresFunction(declarator: Node, name: string): boolean {
  const parameters = declarator.child('parameters')?.children ?? [];
  const namesTypes = parameters.length === 0 || parameters.some((each) => each.children[0]?.is('primitive_type'));
  if (namesTypes || declarator.ancestor('block', 'field_declaration_list')?.is('field_declaration_list')) return true;
  const isDefined = new RegExp(`\\b${name.replace(/\W/g, '.')}\\s*\\([^;{}]*\\)\\s*\\{`).test(declarator.source);
  return isDefined && !declarator.ancestor('block');
}

function declared(node: Node, outer: Omit<Declared, 'node'>): Declared[] {
  if (node.is('identifier', 'field_identifier')) return [{ ...outer, node }];
  if (node.is('structured_binding_declarator'))
    return node.children.map((each) => ({ node: each, suffix: '?', sizes: [] }));
  const inner = node.child('declarator', 'name') ?? (node.is('reference_declarator') ? node.children[0] : undefined);
  if (!inner) return [];
  if (node.is('function_declarator') && declaresFunction(node, inner.text)) return [];
  const size = node.child('size');
  const isIndirect = node.is('array_declarator', 'pointer_declarator');
  return declared(inner, {
    suffix: outer.suffix + (isIndirect ? '[]' : (node.child('dimensions')?.text ?? '')),
    sizes: size ? [size, ...outer.sizes] : outer.sizes,
    initial: node.child('value', 'parameters') ?? outer.initial,
  });
}

function kindOf(declaration: Node, scope: Node): Variable['kind'] {
  if (/parameter/.test(declaration.type)) return 'parameter';
  if (scope.is('class_body')) return /\bstatic\b/.test(declaration.children[0].text) ? 'global' : 'field';
  return scope.is('field_declaration_list') ? 'field' : scope.parent ? 'local' : 'global';
}

/** For C, C++ and Java. */
export function declaredVariables(root: Node): Variable[] {
  return root.find(...DECLARING).flatMap((declaration): Variable[] => {
    // A loop macro declares its first argument.
    const counter = declaration.child('condition')?.find('identifier').at(0);
    if (counter)
      return [
        {
          name: counter.text,
          written: 'int',
          node: counter,
          declaration,
          scope: declaration,
          sizes: [],
          isConstant: false,
          kind: 'local',
        },
      ];
    const type = declaration.child('type');
    const scope = declaration.is('each') ? declaration : (declaration.ancestor(...SCOPES) ?? root);
    const isPrototype = /parameter/.test(declaration.type) && !scope.is('function', 'lambda');
    if (!type || isPrototype) return [];
    const isConstant = /\b(const|constexpr|final)\b/.test(root.source.slice(declaration.start, type.end));
    const parts = declaration.children.filter(({ role }) => role === 'declarator' || role === 'name');
    const outer = { suffix: declaration.child('dimensions')?.text ?? '', sizes: [] };
    return parts
      .flatMap((part) => declared(part, outer))
      .map(({ suffix, ...found }) => ({
        ...found,
        name: found.node.text,
        written: suffix === '?' ? '' : (type.child('body') ? (type.child('name')?.text ?? '') : type.text) + suffix,
        declaration,
        scope,
        isConstant,
        kind: kindOf(declaration, scope),
      }));
  });
}

/** A Python variable counts as a list if it is ever used as one, and otherwise as a number. */
function isUsedAsList(use: Node): boolean {
  const call = use.parent?.is('arguments') ? use.parent.parent : undefined;
  const method = use.parent?.parent;
  return (
    placeOf(use) !== use ||
    (method?.is('call') === true && receiverOf(method) === use) ||
    /^(len|sorted|sum|join|enumerate|heappush|heappop)$/.test(nameCalled(call)) ||
    (use.role === 'right' && use.parent?.is('each', 'for_in_clause') === true)
  );
}

/** For Python, where the first assignment in a function declares. */
export function assignedVariables(root: Node): Variable[] {
  const identifiers = root.find('identifier');
  const variables: Variable[] = [];
  for (const node of identifiers) {
    const isParameter =
      node.parent?.is('parameters', 'lambda_parameters') ||
      (node.role === 'name' && node.parent?.is('default_parameter'));
    if (!node.parent || !(isParameter || (isWritten(node) && !node.parent.is('arguments')))) continue;
    const name = node.text;
    const comprehension = node.ancestor('for_in_clause', 'statement');
    const owner = comprehension?.is('for_in_clause') ? comprehension.parent : node.ancestor('function', 'lambda');
    const isOuter = owner
      ?.find('global_statement', 'nonlocal_statement')
      .some(({ children }) => children.some(({ text }) => text === name));
    const scope = owner ?? root;
    if (isOuter || variables.some((each) => each.name === name && each.scope === scope)) continue;
    const isList = identifiers.some((use) => use.text === name && scope.holds(use) && isUsedAsList(use));
    variables.push({
      name,
      written: isList ? 'int[]' : 'int',
      node,
      declaration: node.parent,
      scope,
      initial: node.parent.is('assignment') ? node.parent.child('right') : undefined,
      sizes: [],
      isConstant: false,
      kind: isParameter ? 'parameter' : owner ? 'local' : 'global',
    });
  }
  return variables;
}
