import { Fault, type Place } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { descriptionText } from '../../base/text/description.js';
import {
  applied,
  asCeiling,
  conjunctsOf,
  constant,
  countName,
  type Expression,
  type Meaning,
  type Names,
  namesIn,
  parseExpression,
  parseRange,
  parseWhole,
  unquoted,
  WHOLE_NUMBER,
} from './expression.js';
import { isLiteral, parseItems } from './item.js';
import {
  type Alternative,
  type Choice,
  type Description,
  ownItems,
  type Repeat,
  type Statement,
  type Total,
} from './statement.js';
import { Words } from './words.js';

interface Line {
  readonly text: string;
  readonly indent: number;
  readonly words: Words;
}

const DEEPEST_NEST = 8;

const startsWith = ({ words }: Line, keyword: string): boolean => words.peek() === keyword && words.peek(1) !== ':';
const withoutKeyword = ({ text }: Line): string => text.trim().replace(/^\S+ /, '');

function sumsIn(expression: Expression): string[] {
  return expression.kind === 'apply'
    ? expression.operands.flatMap(sumsIn)
    : expression.kind === 'sum'
      ? [expression.name]
      : [];
}

function isPlainSum(expression: Expression): boolean {
  return expression.kind === 'apply'
    ? expression.operator === '+' && expression.operands.every(isPlainSum)
    : expression.kind === 'sum';
}

/** In a repeat, `sum(n)` of one of its own numbers can only mean a sum over the rounds. */
function impliedTotals(line: Line, condition: Expression, body: readonly Statement[]): Total[] {
  const own = ownItems(body)
    .filter(({ kind }) => kind === 'single')
    .map(({ name }) => name);
  const isOwn = (name: string): boolean => own.includes(name);
  return conjunctsOf(condition)
    .filter((part) => sumsIn(part).some(isOwn))
    .flatMap((part) => {
      const ceiling = asCeiling(part);
      // A floor that holds for each round holds for their sum.
      if (ceiling && isPlainSum(ceiling.most) && namesIn(ceiling.amount).length === 0) return [];
      return ceiling && isPlainSum(ceiling.amount) && !namesIn(ceiling.most).some(isOwn)
        ? [{ ...ceiling, source: withoutKeyword(line), isImplied: true }]
        : line.words.fail(descriptionText.useTotal);
    });
}

function parseTotal(line: Line, names: Names, outer: Names): Total {
  const { words } = line;
  words.expect('total');
  const condition = parseExpression(words, names);
  const isExact = condition.kind === 'apply' && condition.operator === '=';
  const ceiling = asCeiling(isExact ? { ...condition, operator: '<=' } : condition);
  words.expect('');
  return ceiling && namesIn(ceiling.most).every((name) => outer.has(name))
    ? { ...ceiling, source: line.text.replace(/#.*/, '').trim(), isExact, isImplied: false }
    : words.fail(descriptionText.badTotal);
}

function parseEnd(words: Words): Pick<Repeat, 'terminator'> {
  words.expect('until');
  if (/^".*\S.*"$/.test(words.peek())) return { terminator: unquoted(words.take()).trim().split(/\s+/) };
  words.expect('end');
  return {};
}

function parseRounds(words: Words, names: Names): Pick<Repeat, 'count' | 'untilEnd' | 'terminator' | 'index'> {
  if (words.peek(1) === 'in' && /^[\p{L}_]/u.test(words.peek())) {
    const name = words.take();
    if (names.has(name)) words.fail(descriptionText.nameTaken(name));
    words.expect('in');
    const first = parseWhole(words, names);
    words.expect('..');
    const rounds = applied('+', applied('-', parseWhole(words, names), first), constant(1n));
    return { count: { low: rounds, high: rounds }, untilEnd: false, index: { name, first } };
  }
  const count = parseRange(words, names, parseWhole);
  const untilEnd = count.low !== count.high || words.peek() === 'until';
  return { count, untilEnd, ...(untilEnd && parseEnd(words)) };
}

class Parser {
  private next = 0;

  constructor(private readonly lines: readonly Line[]) {}

  /** `names` gains the block's own names, and `repeat.totals` its totals. */
  block(names: Map<string, Meaning>, depth: number, repeat?: { totals: Total[]; outer: Names }): Statement[] {
    const statements: Statement[] = [];
    const totalLines: Line[] = [];
    for (const line of this.siblings(depth)) {
      const { words } = line;
      if (startsWith(line, 'total')) {
        totalLines.push(repeat ? line : words.fail(descriptionText.totalOutside));
        continue;
      }
      const statement = this.statement(line, names, depth, statements);
      statements.push(statement);
      words.expect('');
      if (repeat && statement.kind === 'require')
        repeat.totals.push(...impliedTotals(line, statement.condition, statements));
    }
    // A total may stand before the values that it adds up.
    repeat?.totals.push(...totalLines.map((line) => parseTotal(line, names, repeat.outer)));
    return statements;
  }

  /** The lines of one indent. Their reader moves on past the lines that are nested under them. */
  private *siblings(depth: number): Generator<Line> {
    const { lines } = this;
    const { indent } = lines[this.next];
    while (this.next < lines.length && (lines[this.next].indent >= indent || depth === 0)) {
      const line = lines[this.next++];
      if (line.indent !== indent) line.words.fail(descriptionText.badIndent);
      yield line;
    }
  }

  private hasNested({ indent }: Line): boolean {
    return this.lines[this.next]?.indent > indent;
  }

  private open(line: Line, depth: number): void {
    line.words.expect(':');
    if (!this.hasNested(line) || depth >= DEEPEST_NEST) line.words.fail(descriptionText.badIndent);
  }

  private statement(line: Line, names: Map<string, Meaning>, depth: number, earlier: readonly Statement[]): Statement {
    const { words } = line;
    if (startsWith(line, 'require') && words.take()) {
      const summed = /\bsum\s*\(\s*([^\s)]+)/.exec(line.text)?.[1] ?? '';
      const isRepeated = earlier.some(
        (each) => each.kind === 'repeat' && ownItems(each.body).some(({ name }) => name === summed),
      );
      if (isRepeated && !names.has(summed)) words.fail(descriptionText.useTotal);
      return { kind: 'require', condition: parseExpression(words, names), source: withoutKeyword(line) };
    }
    if (startsWith(line, 'repeat') && words.take()) return this.repeat(line, names, depth);
    if (words.peek(1) === 'of' && words.accept('one') && words.take()) return this.choice(line, names, depth);
    return { kind: 'line', items: parseItems(words, names) };
  }

  private repeat(line: Line, outer: Names, depth: number): Repeat {
    const { words } = line;
    const rounds = parseRounds(words, outer);
    const distinct = words.accept('distinct');
    const onOneLine = words.accept('on');
    for (const word of onOneLine ? ['one', 'line'] : []) words.expect(word);
    this.open(line, depth);
    const names = new Map(outer);
    if (rounds.index) names.set(rounds.index.name, WHOLE_NUMBER);
    const totals: Total[] = [];
    const body = this.block(names, depth + 1, { totals, outer });
    if (body.length === 0) words.fail(descriptionText.badIndent);
    return { kind: 'repeat', ...rounds, distinct, onOneLine, totals, body };
  }

  private choice(line: Line, outer: Names, depth: number): Choice {
    this.open(line, depth);
    const nested = this.lines.slice(this.next);
    const end = nested.findIndex(({ indent }) => indent <= line.indent);
    const counts = nested
      .slice(0, end < 0 ? undefined : end)
      .map(({ words }) => [countName(unquoted(words.peek())), WHOLE_NUMBER] as const);
    const alternatives: Alternative[] = [];
    for (const each of this.siblings(depth + 1)) {
      const { words } = each;
      const label = unquoted(words.peek());
      if (!isLiteral(words.peek()) || alternatives.some((other) => other.label === label))
        words.fail(descriptionText.badAlternative);
      const names = new Map([...outer, ...counts]);
      const items = parseItems(words, names);
      words.expect('');
      const more = this.hasNested(each) ? this.block(names, depth + 2) : [];
      alternatives.push({ kind: 'alternative', label, body: [{ kind: 'line', items }, ...more] });
    }
    return { kind: 'choice', alternatives };
  }
}

/** `place` is that of the description's first line. */
export function parseDescription(source: string, place: Required<Place>): Description {
  const lines = source.split('\n').flatMap((text, index): Line[] => {
    const fail = (message: Text): never => {
      throw new Fault(message, { file: place.file, line: place.line + index });
    };
    return /^\s*(#|$)/.test(text) ? [] : [{ text, indent: text.search(/\S/), words: new Words(text, fail) }];
  });
  if (lines.length === 0) throw new Fault(descriptionText.empty, place);
  return new Parser(lines).block(new Map(), 0);
}
