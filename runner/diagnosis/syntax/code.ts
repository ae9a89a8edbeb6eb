import { assignedVariables, declaredVariables, type Variable } from './declarations.js';
import type { Dialect, Node } from './node.js';
import { argumentsOf, isTest, nameCalled, operatorOf, receiverOf, streamParts } from './shapes.js';

export interface Routine {
  readonly name: string;
  readonly node: Node;
  readonly result: string;
  readonly parameters: readonly Variable[];
}

const ALIASES =
  /\btypedef\s+([^;{}]+?)\s*\b(\w+)\s*;|\busing\s+(\w+)\s*=\s*([^;]+);|#\s*define\s+(\w+)[ \t]+((?:(?:unsigned|long|int|double)\b *)+|pair<.*>)\s*$/gm;
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:const|struct|static|final)\b|std::/g, ''],
  [/\b(?:long\s+long(?:\s+int)?|long\s+int|int64_t|Long)\b/g, 'long'],
  [/\b(?:signed(?:\s+int)?|int32_t|Integer)\b/g, 'int'],
  [/\bboolean\b/g, 'bool'],
  [/\bString\b/g, 'string'],
  [/\s+/g, ''],
];
/** From the narrowest. Arithmetic on two of these gives the later one, and at least an int. */
const NUMBERS = [
  'bool',
  'char',
  'short',
  'int',
  'unsigned',
  'unsignedint',
  'long',
  'size_t',
  'unsignedlong',
  'float',
  'double',
  'longdouble',
];
const RESULTS: readonly (readonly [RegExp, string])[] = [
  [/^(getchar|getc|scanf|strcmp|nextInt|parseInt|compare|compareTo|atoi|toupper|tolower|int|len)$/, 'int'],
  [/^(nextLong|parseLong|llabs)$/, 'long'],
  [/^(sqrt|pow|fabs|floor|ceil|nextDouble|parseDouble|log|log2|exp)$/, 'double'],
  [/^(empty|isEmpty|contains|containsKey|equals|hasNext\w*)$/, 'bool'],
  [/^charAt$/, 'char'],
  [/^(next|nextLine|readLine|nextToken|substr|substring|trim)$/, 'string'],
];

export const isNumber = (type: string): boolean => NUMBERS.includes(type);
export const isReal = (type: string): boolean => NUMBERS.indexOf(type) >= NUMBERS.indexOf('float');
export const isInteger = (type: string): boolean => NUMBERS.indexOf(type) >= NUMBERS.indexOf('short') && !isReal(type);

/** For `map<int,pair<int,int>>`, `int` and `pair<int,int>`. */
function parametersOf(type: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of /<(.*)>$/.exec(type)?.[1] ?? '') {
    depth += character === '<' ? 1 : character === '>' ? -1 : 0;
    if (character === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts;
}

export function elementOf(type: string): string {
  if (type.endsWith('[]')) return type.slice(0, -2);
  return type === 'string' ? 'char' : (parametersOf(type)[/^\w*[Mm]ap</.test(type) ? 1 : 0] ?? '');
}

/** A parsed program, with what its names mean. Types are a good guess in plain spelling, and empty when unknown. */
export class Code {
  readonly nodes: readonly Node[];
  readonly variables: readonly Variable[];
  readonly routines: readonly Routine[];
  private readonly aliases = new Map<string, string>();
  private readonly meanings = new Map<Node, Variable | undefined>();

  constructor(
    readonly root: Node,
    readonly dialect: Dialect,
  ) {
    this.nodes = root.find();
    for (const [, meant, name, alias, aliased, macro, expanded] of root.source.matchAll(ALIASES))
      this.aliases.set(name ?? alias ?? macro, meant ?? aliased ?? expanded);
    this.variables = dialect === 'python' ? assignedVariables(root) : declaredVariables(root);
    this.routines = root.find('function').map((node) => ({
      node,
      name: (node.child('name') ?? node.find('function_declarator')[0]?.child('declarator'))?.text ?? '',
      result:
        this.plain(node.child('type')?.text ?? '') + (node.child('declarator')?.is('pointer_declarator') ? '[]' : ''),
      parameters: this.variables.filter(({ kind, scope }) => kind === 'parameter' && scope === node),
    }));
  }

  get isC(): boolean {
    return this.dialect === 'c' || this.dialect === 'cpp';
  }

  get isPython(): boolean {
    return this.dialect === 'python';
  }

  /** The variables that can be named at a place, the innermost first. */
  visibleAt(place: Node): Variable[] {
    const isEarly = ({ node, initial, kind, scope }: Variable): boolean =>
      (initial ?? (scope.is('each') ? scope.child('right', 'value') : undefined) ?? node).end <= place.start ||
      kind === 'field' ||
      (kind === 'global' && !this.isC && (!this.isPython || place.ancestor('function') !== undefined)) ||
      node.ancestor('for_in_clause') !== undefined;
    return this.variables
      .filter((each) => each.scope.holds(place) && isEarly(each))
      .sort((left, right) => left.scope.end - left.scope.start - (right.scope.end - right.scope.start))
      .filter((each, index, all) => all.findIndex(({ name }) => name === each.name) === index);
  }

  /** The variable that an identifier uses. In Python, that includes assigning to it. */
  variableOf(node: Node): Variable | undefined {
    if (!node.is('identifier') || ['field', 'attribute', 'name', 'declarator'].includes(node.role ?? ''))
      return undefined;
    if (!this.meanings.has(node)) {
      const name = node.text;
      const own = this.variables.find((each) => each.node === node);
      this.meanings.set(
        node,
        own
          ? this.isPython && own.kind !== 'parameter'
            ? own
            : undefined
          : this.visibleAt(node).find((each) => each.name === name),
      );
    }
    return this.meanings.get(node);
  }

  usesOf(variable: Variable, within = variable.scope): Node[] {
    return within
      .find('identifier')
      .filter((node) => node.text === variable.name && this.variableOf(node) === variable);
  }

  routineOf(call: Node): Routine | undefined {
    return receiverOf(call) ? undefined : this.routines.find(({ name }) => name === nameCalled(call));
  }

  routineAround(node: Node): Routine | undefined {
    const owner = node.ancestor('function', 'lambda');
    return this.routines.find((each) => each.node === owner);
  }

  typeOfVariable({ written, initial, declaration, node }: Variable): string {
    if (!['auto', 'var', ''].includes(written)) return this.plain(written);
    const range = declaration.is('each') ? this.typeOf(declaration.child('right', 'value')) : undefined;
    const whole =
      range === undefined
        ? this.typeOf(initial)
        : /map</.test(range)
          ? range.replace(/^\w+/, 'pair')
          : elementOf(range);
    if (!node.parent?.is('structured_binding_declarator')) return whole;
    const fields = this.variables.filter(
      ({ kind, scope }) => kind === 'field' && scope.parent?.child('name')?.text === whole,
    );
    const parts = fields.length > 0 ? fields.map((each) => this.typeOfVariable(each)) : parametersOf(whole);
    return parts[whole.startsWith('array<') ? 0 : node.parent.children.indexOf(node)] ?? '';
  }

  typeOf(node: Node | undefined): string {
    if (!node) return '';
    if (isTest(node) || node.is('boolean')) return 'bool';
    const [first, second] = node.children;
    switch (node.type) {
      case 'identifier': {
        const variable = this.variableOf(node);
        const isMacro =
          !variable &&
          new RegExp(`#\\s*define\\s+${node.text.replaceAll('$', '')}\\s+\\(?-?\\d+\\)?\\s`).test(node.source);
        return variable ? this.typeOfVariable(variable) : isMacro ? 'int' : '';
      }
      case 'number':
        if (!/^-?0x/i.test(node.text) && /[.e]/i.test(node.text)) return 'double';
        return /l$/i.test(node.text) || Math.abs(Number(node.text)) >= 2 ** 31 ? 'long' : 'int';
      case 'character':
        return 'char';
      case 'string':
        return 'string';
      case 'subscript':
        return this.isPython ? 'int' : elementOf(this.typeOf(first));
      case 'cast':
        return this.plain(node.child('type')?.text ?? '');
      case 'parentheses':
      case 'update':
      case 'assignment':
        return this.typeOf(first);
      case 'unary':
        return this.widest([first]);
      case 'ternary': {
        const [one, other] = this.isPython ? [first, node.children[2]] : node.children.slice(1);
        return this.typeOf(one) === this.typeOf(other) ? this.typeOf(one) : this.widest([one, other]);
      }
      case 'binary':
        return streamParts(node).length > 0
          ? ''
          : this.widest(['<<', '>>'].includes(operatorOf(node)) ? [first] : [first, second]);
      case 'member':
        return this.typeOfMember(first, second?.text);
      case 'call':
        return this.typeOfCall(node);
      default:
        return '';
    }
  }

  private widest(operands: readonly Node[]): string {
    const ranks = operands.map((each) => NUMBERS.indexOf(this.typeOf(each)));
    return ranks.includes(-1) ? '' : NUMBERS[Math.max(NUMBERS.indexOf('int'), ...ranks)];
  }

  private typeOfMember(owner: Node, name: string | undefined): string {
    if (name === 'first' || name === 'second') return parametersOf(this.typeOf(owner))[name === 'first' ? 0 : 1] ?? '';
    const field = this.variables.find((each) => each.kind === 'field' && each.name === name);
    return field
      ? this.typeOfVariable(field)
      : this.dialect === 'java' && /^(length|M.._VALUE)$/.test(name ?? '') && owner.text !== 'Long'
        ? 'int'
        : '';
  }

  private typeOfCall(call: Node): string {
    const [name, routine] = [nameCalled(call), this.routineOf(call)];
    if (routine) return this.isPython ? 'int' : routine.result;
    if (/^(size|length|strlen)$/.test(name)) return this.isC ? 'size_t' : 'int';
    if (/^(front|back|top|at|get|peek|poll)$/.test(name)) return elementOf(this.typeOf(receiverOf(call)));
    if (/^(min|max|abs)$/.test(name)) return this.dialect === 'c' ? 'int' : this.widest(argumentsOf(call));
    return RESULTS.find(([names]) => names.test(name))?.[1] ?? '';
  }

  private plain(written: string): string {
    const expand = (text: string): string => text.replace(/\w+/g, (word) => this.aliases.get(word) ?? word);
    return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), expand(expand(written)));
  }
}
