import type { Node } from './node.js';

// Questions about a node's shape, answered alike for every language.

export const LOOPS = ['for', 'each', 'while', 'do'];
export const JUMPS = ['return', 'break', 'continue'];
export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
export const CONNECTIVES = ['&&', '||', 'and', 'or'];

const STATEMENTS = [...LOOPS, ...JUMPS, 'statement', 'if', 'switch', 'block', 'declaration', 'try_statement'];
const PRINTING = /^(printf|puts|putchar|print|println|write|putc|fputs|fprintf|format)$/;
const READING = /^(scanf|fscanf|getchar|getc|gets|fgets|getline|input|read\w*|next\w*)$/;

export function operatorOf(node: Node | undefined): string {
  return node?.is('binary', 'unary', 'update', 'assignment', 'pointer_expression') ? (node.tokens[0]?.text ?? '') : '';
}

export function withoutParentheses(node: Node): Node {
  return node.is('parentheses') && node.children.length === 1 ? withoutParentheses(node.children[0]) : node;
}

/** Its value is true or false. */
export function isTest(node: Node): boolean {
  return [...COMPARISONS, ...CONNECTIVES, '!', 'not'].includes(operatorOf(node));
}

export function conditionOf(node: Node): Node | undefined {
  const condition = node.is('each') ? undefined : node.child('condition');
  return condition?.is('parentheses') ? condition.children.at(-1) : condition;
}

export function isCondition(node: Node): boolean {
  const owner = node.parent?.role === 'condition' ? node.parent.parent : node.parent;
  return owner !== undefined && !owner.is('switch') && conditionOf(owner) === node;
}

/** The identifier that names what a call calls. */
export function calleeOf(call: Node): Node | undefined {
  const callee = call.is('call') ? call.child('function', 'name') : undefined;
  return callee?.is('member', 'qualified_identifier', 'template_function')
    ? callee.child('field', 'attribute', 'name')
    : callee;
}

export function nameCalled(call: Node | undefined): string {
  return (call && calleeOf(call)?.text) ?? '';
}

/** In `q.push(x)`, the `q`. */
export function receiverOf(call: Node): Node | undefined {
  const callee = call.child('function');
  return callee?.is('member') ? callee.children[0] : call.child('object');
}

export function argumentsOf(call: Node): readonly Node[] {
  const list = call.child('arguments');
  return list?.is('arguments') ? list.children : [];
}

export function indexOf(subscript: Node): Node | undefined {
  const index = subscript.is('subscript') ? subscript.children.at(1) : undefined;
  return index?.is('subscript_argument_list') ? index.children[0] : index;
}

export function isIndex(node: Node): boolean {
  const subscript = node.ancestor('subscript');
  return subscript !== undefined && indexOf(subscript) === node;
}

/** In `a[i].x` or `&a[i]`, the `a`. */
export function rootOf(node: Node): Node {
  const isPart = node.is('subscript', 'member', 'parentheses', 'pointer_expression') && node.children.length > 0;
  return isPart ? rootOf(node.children[0]) : node;
}

/** For `cout << a << b`, the stream and then each operand. */
export function streamParts(node: Node): Node[] {
  const parts = (each: Node): Node[] =>
    each.is('binary') && ['<<', '>>'].includes(operatorOf(each))
      ? [...parts(each.children[0]), each.children[1]]
      : [each];
  const all = parts(node);
  return all.length > 1 && /^(std::)?(cin|cout|cerr|fin|fout|ss)$/.test(all[0].text) ? all : [];
}

/** The statement that a loop or an `if` runs first. */
export function bodyOf(node: Node): Node | undefined {
  return node.child('body', 'consequence');
}

export function elseOf(node: Node): Node | undefined {
  const other = node.child('alternative');
  return other?.is('else_clause', 'elif_clause') ? other.children.at(-1) : other;
}

/** What a loop or an `if` runs: one branch or two. */
export function branchesOf(node: Node): Node[] {
  const later = node.children.filter(({ role }) => role === 'alternative');
  const others = later.map((each) => (each.is('else_clause', 'elif_clause') ? each.children.at(-1) : each));
  return node.is('if', ...LOOPS) ? [bodyOf(node), ...others].filter((each) => each !== undefined) : [];
}

export function statementsIn(body: Node | undefined): readonly Node[] {
  return !body ? [] : body.is('block') ? body.children : [body];
}

/** It stands in a list of statements, and is not the one body of an `if` or a loop. */
export function isListed({ parent, role }: Node): boolean {
  return parent?.is('block', 'module', 'case_statement', 'switch_block_statement_group') === true && role !== 'value';
}

export function isStatement(node: Node): boolean {
  if (!node.is(...STATEMENTS) || !node.parent) return false;
  return isListed(node) || node.parent.is('else_clause') || branchesOf(node.parent).includes(node);
}

export function statementOf(node: Node): Node | undefined {
  return isStatement(node) ? node : node.parent && statementOf(node.parent);
}

export function isPrint(node: Node): boolean {
  const isError =
    /^(std::)?cerr|^System\.err|stderr/.test(node.text) || /stderr/.test(argumentsOf(node)[0]?.text ?? '');
  if (node.is('call'))
    return (
      PRINTING.test(nameCalled(node)) &&
      !isError &&
      receiverOf(node)?.text !== 'String' &&
      !receiverOf(node)?.is('string')
    );
  return operatorOf(node) === '<<' && streamParts(node).length > 0 && !isError;
}

export function isRead(node: Node): boolean {
  return node.is('call') ? READING.test(nameCalled(node)) : operatorOf(node) === '>>' && streamParts(node).length > 0;
}

export function prints(node: Node): boolean {
  return node.find('call', 'binary').some(isPrint);
}

export function reads(node: Node): boolean {
  return node.find('call', 'binary').some(isRead);
}

/** Something is stored in it. */
export function isWritten(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.is('assignment', 'each', 'for_in_clause')) return node.role === 'left';
  if (parent.is('list', 'parentheses')) return isWritten(parent);
  if (parent.is('arguments')) return /^(swap|getline|tie|scanf|gets|fgets|memset)$/.test(nameCalled(parent.parent));
  return (
    parent.is('update') ||
    (parent.is('pointer_expression') && operatorOf(parent) === '&') ||
    (isRead(parent) && node.role === 'right')
  );
}

/** The whole of the place that an identifier starts: for the `a` of `a[i].x`, all of that. */
export function placeOf(node: Node): Node {
  const { parent } = node;
  return parent?.is('subscript', 'member') && parent.children[0] === node ? placeOf(parent) : node;
}

export function numberOf(node: Node | undefined): number | undefined {
  if (node && operatorOf(node) === '-' && node.is('unary')) {
    const value = numberOf(node.children[0]);
    return value === undefined ? undefined : -value;
  }
  const digits = node?.is('number') ? node.text.replace(/['_]/g, '') : 'none';
  const value = Number(digits.replace(/^0x/i.test(digits) ? /[ul]+$/i : /[ulf]+$/i, ''));
  return Number.isNaN(value) ? undefined : value;
}

/** Its text, in parentheses unless it is one piece. */
export function enclosed(node: Node): string {
  return node.is('binary', 'ternary', 'assignment') ? `(${node.text})` : node.text;
}

/** A constant as people define one, such as `1e5 + 5`. A macro's text is not parsed, and may end in a comment. */
export function writtenNumber(node: Node | undefined): { digits: string; value: number } | undefined {
  const digits = /^(0x[\da-f]+|-?[\d.]+(e\d+)?(\s*\+\s*\d+)?)(?=L*\s*($|\/[/*]))/i.exec(node?.text ?? '')?.[0];
  return digits ? { digits, value: digits.split('+').reduce((sum, part) => sum + Number(part), 0) } : undefined;
}
