import { type Code, isNumber, isReal } from '../../syntax/code.js';
import type { Node } from '../../syntax/node.js';
import {
  argumentsOf,
  isPrint,
  isStatement,
  nameCalled,
  prints,
  statementOf,
  streamParts,
} from '../../syntax/shapes.js';
import { before, type Candidate, type Clues, edit, remove, replace, together } from '../candidate.js';

// Edits to printed text, worked out from how the output differs from the answer.

const NUMBER = /-?\d+(?:\.\d+)?/;
export const FIELD = /%[-+ 0#]*\d*(?:\.\d*)?(?:hh?|ll?|L|z|I64)?[diuxfFgeEcs]/g;
const ANY_FIELD = new RegExp(`${FIELD.source}|\\{[^{}]*\\}`, 'g');
const MOST_LINES = 200;
const MOST_PAIRS = 10;

const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Where a literal's text lies between its quotes. */
function inside({ text }: Node): { open: string; body: string; close: string } {
  const [, open = '', body = '', close = ''] = /^(\w*["'])([\s\S]*)(["'])$/.exec(text) ?? [];
  return { open, body, close };
}

function reworded(code: Code, literal: Node, body: string): Node['text'] | undefined {
  const { open, close } = inside(literal);
  if (!literal.is('character')) return open + (close === "'" ? body.replaceAll("'", "\\'") : body) + close;
  if (/^(\\.|[^'])$/.test(body)) return `'${body}'`;
  return streamParts(literal.parent ?? literal).length > 0 ||
    (code.dialect === 'java' && !literal.parent?.is('ternary'))
    ? `"${body}"`
    : undefined;
}

/** Each output's first few wrong lines, beside the right ones. */
function wrongLines({ outputs }: Clues): (readonly [given: string, wanted: string])[] {
  const pairs = outputs.flatMap(({ actual, expected }) => {
    const [given, wanted] = [actual, expected].map((text) =>
      text.split('\n', MOST_LINES).map((line) => line.trimEnd()),
    );
    return wanted
      .flatMap((line, index) => (line === (given[index] ?? line) ? [] : [[given[index], line] as const]))
      .slice(0, 3);
  });
  return pairs.filter(([given, wanted]) => given.length + wanted.length < 400);
}

/** Pieces of text that the output has where the answer has others: between its numbers, or word for word. */
function substitutions(lines: ReturnType<typeof wrongLines>): Map<string, string> {
  const found = new Map<string, string>();
  for (const splitter of [NUMBER, /\s+/])
    for (const [given, wanted] of lines) {
      const [old, right] = [given.split(splitter), wanted.split(splitter)];
      for (const [index, piece] of old.length === right.length ? old.entries() : [])
        if (
          piece !== right[index] &&
          piece !== '' &&
          !found.has(escaped(piece)) &&
          !(NUMBER.test(piece) && NUMBER.test(right[index]))
        )
          found.set(escaped(piece), escaped(right[index]));
    }
  return new Map([...found].slice(0, MOST_PAIRS));
}

/** Replaces in a literal's fixed text, and leaves its fields and escapes alone. */
function substituted(body: string, from: string, to: string): string {
  if (from.includes('\\')) return body.replaceAll(from, () => to);
  return body
    .split(new RegExp(`(${ANY_FIELD.source}|\\\\.)`))
    .map((piece, index) => (index % 2 === 0 ? piece.replaceAll(from, () => to) : piece))
    .join('');
}

function decimalsIn(answers: readonly string[]): number[] {
  return [
    ...new Set(
      answers.flatMap((text) => [...text.slice(0, 2000).matchAll(/\d\.(\d+)/g)].map(([, digits]) => digits.length)),
    ),
  ].slice(0, 2);
}

/** The ways to lay out one field that the answers suggest. */
function layouts(field: string, { answers }: Clues): string[] {
  const decimals = decimalsIn(answers);
  if (field.startsWith('{')) return decimals.map((count) => field.replace(/(:[^}]*)?\}$/, `:.${count}f}`));
  const [, conversion = ''] = /([a-zA-Z][a-zA-Z64]*)$/.exec(field) ?? [];
  if (/[fFgeE]$/.test(conversion)) return [...decimals, 0].map((count) => `%.${count}${conversion.slice(0, -1)}f`);
  const sample = answers.map((text) => text.slice(0, 500)).join('\n');
  const widths = (pattern: RegExp): number[] =>
    [...new Set([...sample.matchAll(pattern)].map(([text]) => text.length))].slice(0, 2);
  const whole = conversion.replace(/x$/, 'd');
  return /[dix]$/.test(conversion)
    ? ['', ...widths(/(?<![\d.])0\d+/g).map((width) => `0${width}`), ...widths(/ {2,}\d+/g)].map(
        (width) => `%${width}${whole}`,
      )
    : [];
}

function* rewordings(
  body: string,
  clues: Clues,
  lines: ReturnType<typeof wrongLines>,
): Generator<readonly [Candidate['slip'], number, string]> {
  const fields = body.match(ANY_FIELD) ?? [];
  const ending = /(\\n)*$/.exec(body)?.[0] ?? '';
  for (const field of new Set(fields))
    for (const layout of layouts(field, clues)) {
      yield ['precision', 1, body.replaceAll(field, layout)];
      yield ['precision', 0.8, body.replace(field, layout)];
    }
  // The answer's own line, with this literal's fields where it has numbers.
  for (const wanted of new Set(lines.map(([, line]) => line).slice(0, 4))) {
    const gaps = wanted.split(NUMBER).map(escaped);
    if (gaps.length !== fields.length + 1 || (fields.length === 0 && !/[^\s\\nt]/.test(body))) continue;
    for (const choice of [-1, 0, 1]) {
      const filled = gaps.map(
        (gap, index) => gap + (index < fields.length ? (layouts(fields[index], clues)[choice] ?? fields[index]) : ''),
      );
      for (const end of new Set([ending, '\\n']))
        yield ['wording', end === ending && choice < 0 ? 0.9 : 0.6, filled.join('') + end];
    }
  }
  const bare = body.replace(/( |\\t|\\n)+$/, '');
  for (const end of ['\\n', ' ', '', '\\t', '\\n\\n'])
    yield ['separator', end === '\\n' || end === ' ' ? 0.7 : 0.4, bare + end];
  for (const start of ['', ' ', '\\n']) yield ['separator', 0.4, start + body.replace(/^( |\\t|\\n)+/, '')];
  for (const gap of fields.length > 1 ? [' ', '\\n'] : []) yield ['separator', 0.5, fields.join(gap) + ending];
}

function* literalSlips(code: Code, literals: readonly Node[], clues: Clues): Generator<Candidate> {
  const lines = wrongLines(clues);
  const pairs = substitutions(lines);
  const change = (slip: Candidate['slip'], likelihood: number, literal: Node, body: string): Candidate[] => {
    const text = reworded(code, literal, body);
    return text === undefined || text === literal.text
      ? []
      : [edit(slip, likelihood, replace(literal, text, literal.is('character')))];
  };
  const everywhere = function* (slip: Candidate['slip'], reword: (body: string) => string): Generator<Candidate> {
    const parts = literals.flatMap((literal) => change(slip, 0.95, literal, reword(inside(literal).body)));
    yield* parts;
    if (parts.length > 1) yield together(0.9, parts);
  };
  for (const literal of literals)
    for (const [slip, likelihood, body] of rewordings(inside(literal).body, clues, lines))
      yield* change(slip, likelihood, literal, body);
  for (const [from, to] of pairs)
    yield* everywhere(/\S/.test((from + to).replace(/\\[nt]/g, '')) ? 'wording' : 'separator', (body) =>
      substituted(body, from, to),
    );
  const spellings = new Map(
    clues.answers
      .flatMap((text) => text.slice(0, 2000).match(/\p{L}+/gu) ?? [])
      .map((word) => [word.toLowerCase(), word]),
  );
  yield* everywhere('wording', (body) =>
    body.replace(/(?<![\\%\p{L}])\p{L}{2,}/gu, (word) => spellings.get(word.toLowerCase()) ?? word),
  );
  yield* everywhere('wording', (body) =>
    [...pairs].reduce((text, [from, to]) => (text === body ? substituted(text, from, to) : text), body),
  );
  for (const count of decimalsIn(clues.answers))
    yield* everywhere('precision', (body) => body.replace(/%[\d.]*(l?)f/g, `%.${count}$1f`));
  for (const [index, one] of literals.entries())
    for (const other of literals.slice(index + 1, index + 3))
      if (
        one.type === other.type &&
        one.text !== other.text &&
        [one, other].every(({ text }) => /\p{L}{2}|^'.'$/u.test(text) && !text.includes('%'))
      ) {
        yield edit('order', 0.45, replace(one, other.text), replace(other, one.text));
        yield edit('wording', 0.4, replace(one, other.text));
        yield edit('wording', 0.4, replace(other, one.text));
      }
}

/** Separators and decimals that are not in any literal. */
function* layoutSlips(code: Code, print: Node, clues: Clues): Generator<Candidate> {
  const statement = statementOf(print);
  const parts = streamParts(print).slice(1);
  const values = parts.length > 0 ? parts : argumentsOf(print).filter((each) => !each.is('keyword_argument'));
  const decimals = decimalsIn(clues.answers);
  const last = values.at(-1);
  if (!statement || !last) return;
  if (parts.length > 0) {
    for (const part of parts) {
      const isBreak = /endl$/.test(part.text);
      for (const gap of ["' '", "'\\n'"])
        if (isBreak || !part.is('string', 'character'))
          yield edit('separator', 0.55, replace(part, isBreak ? gap : `${part.text} << ${gap}`, true));
      if (isBreak) yield edit('separator', 0.5, replace(part, part === last ? '""' : "' '", true));
    }
    for (const count of parts.some((part) => isReal(code.typeOf(part))) ? decimals : [])
      yield edit(
        'precision',
        0.9,
        before(statement, `std::cout.setf(std::ios::fixed), std::cout.precision(${count});`),
      );
  } else if (code.isPython && nameCalled(print) === 'print') {
    const options = argumentsOf(print).filter((each) => each.is('keyword_argument'));
    for (const option of ["end=' '", "end=''", "sep=''", "sep='\\n'"])
      if (options.length === 0) yield edit('separator', 0.5, replace(print, print.text.replace(/\)$/, `, ${option})`)));
    if (options.length > 0)
      yield edit('separator', 0.5, replace(print, `print(${values.map(({ text }) => text).join(', ')})`));
    for (const value of values) {
      yield edit(
        'separator',
        0.6,
        replace(value, value.is('list_splat') ? `''.join(map(str, ${value.text.slice(1)}))` : `*${value.text}`),
      );
      for (const count of decimals)
        yield edit(
          'precision',
          0.9,
          replace(value, `'%.${count}f' % (${(nameCalled(value) === 'round' ? argumentsOf(value)[0] : value).text})`),
        );
    }
  } else if (code.dialect === 'java' && /^print(ln)?$/.test(nameCalled(print))) {
    if (isNumber(code.typeOf(last))) yield edit('separator', 0.55, replace(last, `(${last.text}) + " "`, true));
    for (const value of last.find().filter((each) => isReal(code.typeOf(each)) && !isReal(code.typeOf(each.parent))))
      for (const count of decimals)
        yield edit('precision', 0.9, replace(value, `String.format("%.${count}f", ${value.text})`, true));
  }
}

export function* printingSlips(code: Code, clues: Clues): Generator<Candidate> {
  const isShown = (node: Node): boolean => {
    const statement = statementOf(node);
    return (
      statement !== undefined &&
      (statement.is('return') || prints(statement) || /append|join|\+=|input\(/.test(statement.text)) &&
      !/scanf|freopen/.test(nameCalled(node.parent?.parent)) &&
      !statement.is('if', 'while', 'for')
    );
  };
  const literals = code.root
    .find('string', 'character')
    .filter(
      (node) =>
        isShown(node) &&
        !node.text.includes('\n') &&
        !/^\w*("""|''')/.test(node.text) &&
        !node.parent?.is('concatenated_string'),
    );
  if (clues.outputs.length > 0) yield* literalSlips(code, literals, clues);
  const printings = code.nodes.filter((node) => isPrint(node) && node.parent?.is('statement'));
  for (const print of printings) yield* layoutSlips(code, print, clues);

  const isForeign = (literal: Node): boolean =>
    (
      inside(literal)
        .body.replace(ANY_FIELD, ' ')
        .replace(/\\./g, ' ')
        .match(/\p{L}{2,}/gu) ?? []
    ).some((word) => !clues.answers.some((answer) => answer.toLowerCase().includes(word.toLowerCase())));
  const isOnlyText = (print: Node): boolean => print.find('identifier').every((each) => !code.variableOf(each));
  const chatter = printings.filter((print) => print.find('string').some(isForeign));
  const prompts = code.isPython
    ? code.root.find('call').filter((call) => nameCalled(call) === 'input' && argumentsOf(call).length > 0)
    : [];
  for (const chosen of [chatter.filter(isOnlyText), chatter]) {
    const removals = [
      ...chosen.flatMap(({ parent }) => (parent && isStatement(parent) ? [remove(parent)] : [])),
      ...prompts.map((call) => replace(call, 'input()')),
    ];
    if (removals.length > 0) yield edit('extra-print', 1.1, ...removals);
  }
}
