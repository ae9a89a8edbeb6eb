export type Dialect = 'c' | 'cpp' | 'python' | 'java';

/** A piece of a program. The common kinds have the same `type` in every language: see `parse.ts`. */
export class Node {
  /** Without comments and punctuation. */
  readonly children: Node[] = [];
  /** Its own operators, keywords and punctuation. */
  readonly tokens: Node[] = [];

  constructor(
    readonly source: string,
    readonly type: string,
    readonly start: number,
    readonly end: number,
    readonly line: number,
    /** The parser could not read all of it. */
    readonly isBroken: boolean,
    readonly parent?: Node,
    /** What it is to its parent, such as `condition`. */
    readonly role?: string,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get lastLine(): number {
    return this.line + this.text.trimEnd().split('\n').length - 1;
  }

  get previous(): Node | undefined {
    return this.parent?.children[this.parent.children.indexOf(this) - 1];
  }

  get next(): Node | undefined {
    return this.parent?.children[this.parent.children.indexOf(this) + 1];
  }

  /** The blanks that its line starts with. */
  get indent(): string {
    const lineStart = this.source.lastIndexOf('\n', this.start - 1) + 1;
    return /^[ \t]*/.exec(this.source.slice(lineStart, this.start))?.[0] ?? '';
  }

  get startsLine(): boolean {
    return this.start === this.indent.length || this.source[this.start - this.indent.length - 1] === '\n';
  }

  is(...types: readonly string[]): boolean {
    return types.includes(this.type);
  }

  child(...roles: readonly string[]): Node | undefined {
    return this.children.find(({ role }) => role !== undefined && roles.includes(role));
  }

  holds(other: Node): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** The nearest, not counting itself. */
  ancestor(...types: readonly string[]): Node | undefined {
    return !this.parent || this.parent.is(...types) ? this.parent : this.parent.ancestor(...types);
  }

  /** Itself and all inside it, in the order of the text; or only those of these types. */
  find(...types: readonly string[]): Node[] {
    const found: Node[] = [];
    const visit = (node: Node): void => {
      if (types.length === 0 || types.includes(node.type)) found.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return found;
  }

  /** Its text, with other text in place of some pieces of it. They must not overlap. */
  with(...swaps: readonly (readonly [piece: Pick<Node, 'start' | 'end'>, text: string])[]): string {
    let [text, done] = ['', this.start];
    for (const [piece, other] of swaps.toSorted(([left], [right]) => left.start - right.start)) {
      text += this.source.slice(done, piece.start) + other;
      done = piece.end;
    }
    return text + this.source.slice(done, this.end);
  }
}
