import type { Finding, FindingKind } from '../../base/model/explanation.js';
import type { Text } from '../../base/model/text.js';
import { crashText } from '../../base/text/crash.js';
import { clip } from '../../base/text/printable.js';
import { mentions, type SourceLines } from './source-lines.js';

type Rule = readonly [
  pattern: RegExp,
  kind: FindingKind,
  message: (match: RegExpExecArray, name: string | undefined) => Text,
];

const RULES: readonly Rule[] = [
  [
    /Index (-?\d+) out of bounds for length (\d+)/,
    'out-of-bounds',
    ([, index, size], name) => crashText.index(index, Number(size), name),
  ],
  [
    /index out of range \[(-?\d+)\] with length (\d+)/,
    'out-of-bounds',
    ([, index, size], name) => crashText.index(index, Number(size), name),
  ],
  [
    /the len is (\d+) but the index is (\d+)/,
    'out-of-bounds',
    ([, size, index], name) => crashText.index(String(BigInt.asIntN(64, BigInt(index))), Number(size), name),
  ],
  [/IndexError: pop from (an )?empty/, 'out-of-bounds', () => crashText.empty('pop')],
  [/IndexError|IndexOutOfBounds|out of range/, 'out-of-bounds', (_match, name) => crashText.outside(name)],
  [
    /ZeroDivisionError|\/ by zero|divide by zero|divisor of zero|Division by zero/,
    'division-by-zero',
    () => crashText.divisionByZero,
  ],
  [/RecursionError/, 'stack-overflow', () => crashText.pythonRecursion],
  [/StackOverflowError|Maximum call stack|stack overflow/, 'stack-overflow', () => crashText.recursion],
  [/'NoneType'|`None` value/, 'null-pointer', () => crashText.nothing('None')],
  [/NullPointerException/, 'null-pointer', () => crashText.nothing('null')],
  [/nil pointer|nil map/, 'null-pointer', () => crashText.nothing('nil')],
  [/properties of (undefined|null)/, 'null-pointer', ([, word]) => crashText.nothing(word)],
  [
    /invalid literal for int.*|NumberFormatException.*|InputMismatchException|ParseIntError.*|Cannot convert .* to a BigInt/,
    'exception',
    ([detail]) => crashText.badNumber(clip(detail, 100)),
  ],
];

/** The line of a trace that says what went wrong, in Python, Java, JavaScript, Rust or Go. */
const HEADLINE =
  /^(?:Exception in thread "[^"]*" (.*)|([\w.]*(?:Error|Exception|Iteration)\b.*)|(?:panic|fatal error): (.*)|thread '.*panicked at (?:'(.*)', .*|.*\n(.*)))$/gm;

/** The one thing that a line indexes, if there is no doubt. */
export function indexedName(code: string | undefined): string | undefined {
  const accesses = [...(code ?? '').matchAll(/([\p{L}_][\p{L}\d_]*)\s*(?:\[|\.at\()|\]\s*\[/gu)].map((match) =>
    match.at(1),
  );
  return new Set(accesses).size === 1 ? accesses[0] : undefined;
}

/** The recursive call is the line that a trace repeats; the innermost line is wherever the stack ran out. */
export function commonest(lines: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return [...counts].sort((left, right) => right[1] - left[1])[0]?.[0];
}

export function explainTrace(source: SourceLines, file: string, stderr: string): Finding | undefined {
  const headlines = [...stderr.matchAll(HEADLINE)];
  const headline = headlines.at(-1);
  if (!headline) return undefined;
  const cause = headline.slice(1).find((group) => group !== undefined) ?? '';
  // Python lists calls outermost first and ends with the cause; the others start with it.
  const lines = source.isPython
    ? mentions(stderr.slice(0, headline.index), file)
        .map(({ line }) => line)
        .reverse()
    : mentions(stderr.slice(headline.index), file).map(({ line }) => line);
  for (const [pattern, kind, message] of RULES) {
    const match = pattern.exec(cause);
    if (match)
      return source.finding(
        kind,
        message(match, indexedName(source.code[lines[0]])),
        kind === 'stack-overflow' ? commonest(lines) : lines[0],
      );
  }
  return source.finding('exception', crashText.exception(clip(cause, 160)), lines[0]);
}
