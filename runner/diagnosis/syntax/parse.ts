import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import treeSitter, { type Language as Grammar, type TreeCursor } from '@vscode/tree-sitter-wasm';
import { packaged } from '../../base/files/installation.js';
import type { Language } from '../../base/model/language.js';
import { KB } from '../../base/model/units.js';
import { once } from '../../engine/prepare/once.js';
import { type Dialect, Node } from './node.js';

const LONGEST_SOURCE = 64 * KB;
const DEEPEST = 400;

/** One name for what the three grammars call by several. */
const COMMON_TYPES = new Map(
  Object.entries({
    block: 'compound_statement constructor_body',
    statement: 'expression_statement',
    declaration: 'local_variable_declaration field_declaration',
    declarator: 'init_declarator variable_declarator',
    function: 'function_definition method_declaration constructor_declaration',
    lambda: 'lambda_expression',
    if: 'if_statement',
    while: 'while_statement',
    do: 'do_statement',
    for: 'for_statement',
    each: 'for_range_loop enhanced_for_statement',
    switch: 'switch_statement switch_expression',
    return: 'return_statement',
    break: 'break_statement',
    continue: 'continue_statement',
    call: 'call_expression method_invocation',
    arguments: 'argument_list',
    subscript: 'subscript_expression array_access',
    member: 'field_expression field_access attribute',
    binary: 'binary_expression binary_operator boolean_operator comparison_operator',
    unary: 'unary_expression unary_operator not_operator',
    update: 'update_expression',
    assignment: 'assignment_expression augmented_assignment',
    ternary: 'conditional_expression ternary_expression',
    parentheses: 'parenthesized_expression condition_clause',
    cast: 'cast_expression',
    list: 'initializer_list array_initializer tuple pattern_list tuple_pattern expression_list',
    number: 'number_literal integer float decimal_integer_literal hex_integer_literal decimal_floating_point_literal',
    string: 'string_literal',
    character: 'char_literal character_literal',
    boolean: 'true false',
  }).flatMap(([common, names]) => names.split(' ').map((name) => [name, common] as const)),
);

const started = once(() => {
  // Optimising a grammar takes seconds of another core, and a parse takes milliseconds without it.
  setFlagsFromString('--liftoff-only');
  return treeSitter.Parser.init({ locateFile: (name) => packaged('dist', 'grammars', name) });
});
const grammars = new Map<string, Promise<Grammar>>();

function grammarFor(dialect: Dialect): Promise<Grammar> {
  const file = packaged('dist', 'grammars', `tree-sitter-${dialect === 'c' ? 'cpp' : dialect}.wasm`);
  const grammar = grammars.get(file) ?? started().then(() => treeSitter.Language.load(readFileSync(file)));
  grammars.set(file, grammar);
  return grammar;
}

export function dialectOf({ family, id }: Language): Dialect | undefined {
  if (family === 'c') return id === 'c' ? 'c' : 'cpp';
  return family === 'python' || family === 'java' ? family : undefined;
}

/** The grammar knows no names, and may take `x < 0 || x > n` for a template. It reads `x > 0` in its place. */
function withoutFalseTemplates(text: string): string {
  return text.replace(/(?<=[\w\])] *)<(?![<=])(?=[^;{}<>\n]*(?:\|\||&&|\?))/g, '>');
}

/** Nor does it know macros. A loop such as `rep(i, 1, n)` is read as an `if`, and then called a loop again. */
function withoutLoopMacros(text: string): string {
  const names = [...text.matchAll(/#\s*define\s+(\w{2,})\([^)]*\)\s*for\b/g)].map(([, name]) => name);
  return names.reduce(
    (code, name) => code.replace(new RegExp(`(?<!define\\s+)\\b${name}(?= *\\()`, 'g'), 'if'.padEnd(name.length)),
    text,
  );
}

/** A macro such as `FAST_IO` may bring its own semicolon. It is read as a statement of the same length. */
function withoutStatementMacros(text: string): string {
  const names = [...text.matchAll(/#\s*define\s+(\w{2,})[ \t](?:.*\\\r?\n)*.*[;}][ \t\r]*$/gm)].map(([, name]) => name);
  return names.reduce(
    (code, name) =>
      code.replace(new RegExp(`(?<!(?:def|define)\\s+)\\b${name}\\b(?!\\s*;)`, 'g'), ';'.padStart(name.length, '_')),
    text,
  );
}

/** Ordinary names in C. */
const CPP_WORDS =
  /\b(operator|new|delete|class|this|template|private|public|try|catch|throw|friend|using|and|or|not|xor)\b/g;

function readable(source: string, dialect: Dialect): string {
  if (dialect === 'python' || dialect === 'java') return source;
  const text = dialect === 'c' ? source.replace(CPP_WORDS, (word) => '_'.repeat(word.length)) : source;
  return withoutStatementMacros(withoutLoopMacros(withoutFalseTemplates(text)));
}

function copied(cursor: TreeCursor, source: string, dialect: Dialect, parent?: Node, depth = 0): Node {
  if (depth > DEEPEST) throw new RangeError('nested too deeply');
  const { nodeType, nodeIsNamed, startIndex, endIndex, startPosition, currentNode } = cursor;
  const isEach =
    dialect === 'python'
      ? nodeType === 'for_statement'
      : nodeType === 'if_statement' && !/^if\b/.test(source.slice(startIndex, startIndex + 3));
  const common = isEach ? 'each' : COMMON_TYPES.get(nodeType);
  const type = nodeIsNamed ? (common ?? nodeType) : 'token';
  const role = cursor.currentFieldName ?? undefined;
  const node = new Node(source, type, startIndex, endIndex, startPosition.row + 1, currentNode.hasError, parent, role);
  if (node.is('character') || (node.is('string') && dialect !== 'python') || !cursor.gotoFirstChild()) return node;
  do {
    if (/comment$/.test(cursor.nodeType)) continue;
    const child = copied(cursor, source, dialect, node, depth + 1);
    (child.is('token') ? node.tokens : node.children).push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

/** Gives nothing for a source that is too long to be worth searching. */
export async function parse(source: string, dialect: Dialect): Promise<Node | undefined> {
  if (source.length > LONGEST_SOURCE) return undefined;
  const grammar = await grammarFor(dialect);
  const parser = new treeSitter.Parser().setLanguage(grammar);
  const tree = parser.parse(readable(source, dialect));
  const cursor = tree?.walk();
  try {
    return cursor && copied(cursor, source, dialect);
  } finally {
    for (const each of [cursor, tree, parser]) each?.delete();
  }
}
