import {
  type Alias,
  Composer,
  CST,
  type Document,
  isAlias,
  isNode,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { Fault } from '../model/fault.js';
import type { Text } from '../model/text.js';
import { MB } from '../model/units.js';
import { yamlText } from '../text/yaml.js';

export const MOST_ITEMS = 20_000;
const DEEPEST_NESTING = 32;
/** The parser keeps a few hundred bytes for each of these, which the file's size alone does not bound well enough. */
const MOST_LINES = 2_000_000;
const MOST_PIECES = 800_000;
const MOST_ALIASES = 100_000;
const MOST_EXPANDED_CHARACTERS = 64 * MB;

/** A parsed YAML file in which every scalar is text. It enforces the limits and knows each node's line. */
export class YamlFile {
  readonly contents: Node | null;
  private readonly lines = new LineCounter();
  private readonly targets = new Map<Alias, Node>();
  private readonly aliased = new Set<Node>();
  private expanded = 0;

  constructor(
    readonly path: string,
    readonly source: string,
  ) {
    const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
    const [document, ...others] = composer.compose(this.boundedTokens(), true, source.length);
    const [error] = document.errors;
    // YAML blames these on a later line, or on something else.
    const pasted = error && /^(```)|^[ -]*\w+:[\u00a0\u3000]/m.exec(source);
    if (pasted) this.fail(pasted.index, pasted[1] ? yamlText.fence : yamlText.oddSpace);
    if (error) this.fail(error.pos[0], this.diagnose(error));
    const second = others.find((other) =>
      /^(?!---|\.\.\.)\s*[^#\s]/m.test(source.slice(other.range[0], other.range[2])),
    );
    if (second) this.fail(second.range[0], yamlText.secondDocument);
    this.contents = document.contents;
    if (source.includes('*')) this.linkAliases(document);
  }

  lineOf(offset: number): number {
    return Math.max(1, this.lines.linePos(offset).line);
  }

  lineAt(offset: number): string {
    const start = offset === 0 ? 0 : this.source.lastIndexOf('\n', offset - 1) + 1;
    const end = this.source.indexOf('\n', offset);
    return this.source.slice(start, end < 0 ? undefined : end);
  }

  fail(offset: number, text: Text): never {
    throw new Fault(text, { file: this.path, line: this.lineOf(offset) });
  }

  resolve(node: Node): Node {
    return isAlias(node) ? (this.targets.get(node) ?? node) : node;
  }

  isAliased(node: Node): boolean {
    return this.aliased.has(node);
  }

  /** Aliases can repeat a large value without bound, so all that is read counts against one budget. */
  spend(characters: number, offset: number): void {
    this.expanded += characters + 16;
    if (this.expanded > MOST_EXPANDED_CHARACTERS) this.fail(offset, yamlText.runawayAliases);
  }

  /** Drives the parser by hand, to stop at a limit before the rest is parsed. */
  private *boundedTokens(): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let [lines, pieces] = [0, 0];
    for (let at = this.source.indexOf('\n'); at >= 0; at = this.source.indexOf('\n', at + 1)) lines++;
    if (lines > MOST_LINES) this.fail(0, yamlText.tooManyLines);
    for (const lexeme of new Lexer().lex(this.source)) {
      // A value, a comment or a line end.
      if ((lexeme === CST.SCALAR || /^["'#\n[{]/.test(lexeme)) && ++pieces > MOST_PIECES)
        this.fail(parser.offset, yamlText.tooManyLines);
      yield* parser.next(lexeme);
      if (parser.stack.length > DEEPEST_NESTING) this.fail(parser.offset, yamlText.tooDeep(DEEPEST_NESTING));
      for (const open of parser.stack) {
        // One more than the limit may be only the comments at the list's end.
        if ('items' in open && open.items.length > MOST_ITEMS + 1)
          this.fail(parser.offset, yamlText.tooManyItems(MOST_ITEMS));
      }
    }
    yield* parser.end();
  }

  private linkAliases(document: Document): void {
    const anchors = new Map<string, Node>();
    const sizes = new Map<Node, number>();
    let aliases = 0;
    visit(document, {
      Node: (_key, node, ancestors) => {
        if (!isAlias(node)) {
          if (node.anchor) anchors.set(node.anchor, node);
          return;
        }
        const offset = node.range?.[0] ?? 0;
        const target = anchors.get(node.source) ?? this.fail(offset, yamlText.specialStart('*'));
        const nested = 1 + (sizes.get(target) ?? 0);
        aliases += nested;
        if (aliases > MOST_ALIASES || ancestors.some((each) => each === target))
          this.fail(offset, yamlText.runawayAliases);
        for (const ancestor of ancestors) {
          if ('anchor' in ancestor && isNode(ancestor)) sizes.set(ancestor, (sizes.get(ancestor) ?? 0) + nested);
        }
        this.targets.set(node, target);
        this.aliased.add(target);
      },
    });
  }

  private diagnose(error: YAMLError): Text {
    const [offset] = error.pos;
    const line = this.lineAt(offset);
    const before = this.source.slice(Math.max(0, offset - 4000), offset + line.length);
    if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return yamlText.tab;
    if (/^[\s-]*[\u00a0\u2000-\u200b\u3000\ufeff]/.test(line)) return yamlText.oddSpace;
    if (/^[\s-]*\w+：/.test(line)) return yamlText.fullWidthColon;
    if (/^[\s-]*[A-Za-z]\w*:\S/.test(line)) return yamlText.spaceAfterColon;
    const block = /^( *(?:- )?)\w+: *[|>][+-]? *(?:#.*)?\n( +)\S.*\n(?:\2.*\n|\n)*( +)\S.*\s*$/m.exec(before);
    if (block && block[3].length > block[1].length && block[3].length < block[2].length)
      return yamlText.firstLineIndented;
    const special = /^[\s-]*\w+: +([-*&!%@`[\]{},?|>])(?![+-]?\d? *(#.*)?$)/.exec(line);
    if (special) return yamlText.specialStart(special[1]);
    return error.code === 'BAD_DQ_ESCAPE' ? yamlText.backslash : yamlText.syntax(error.message);
  }
}
