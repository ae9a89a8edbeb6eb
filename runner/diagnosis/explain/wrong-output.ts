import { bytesOf } from '../../base/files/bytes.js';
import type { Finding } from '../../base/model/explanation.js';
import { asWarning } from '../../base/model/explanation.js';
import type { BuiltInChecker } from '../../base/model/problem.js';
import { outputText } from '../../base/text/output.js';
import { clip } from '../../base/text/printable.js';
import { compare } from '../../engine/compare/compare.js';
import type { Literal, SourceLines } from './source-lines.js';

export interface Outputs {
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
}

/** Each diagnosis is a repair, and is made only if it turns every wrong output that was looked at into a right one. */
type Diagnosis = (
  all: readonly Outputs[],
  repairs: (repair: (outputs: Outputs) => string) => boolean,
  source: SourceLines,
) => Finding | undefined;

const tokensOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const linesOf = (text: string): string[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());
const squeezed = (text: string): string => tokensOf(text).join(' ');

/** The fixed pieces of a literal, between its escapes and its format fields. */
function fragmentsOf({ text }: Literal): string[] {
  return text
    .split(/\\.|%[-\d.l]*[a-z]|\$?\{[^}]*\}/)
    .map((each) => each.trim())
    .filter((each) => /[^\s\d]/.test(each));
}

function printingLine(source: SourceLines, extra: string): number | undefined {
  const scored = source.literals.map((literal) => ({
    line: literal.line,
    score: /cerr|stderr|System\.err|console\.error|eprint/.test(source.code[literal.line])
      ? 0
      : fragmentsOf(literal)
          .filter((each) => extra.includes(each))
          .join('').length,
  }));
  return scored.filter(({ score }) => score > 0).sort((left, right) => right.score - left.score)[0]?.line;
}

const extraOutput: Diagnosis = (all, repairs, source) => {
  const usual = new Set([...all.map(({ expected }) => expected).join(''), ...'0123456789- \r']);
  const isForeign = (line: string): boolean => [...line].some((character) => !usual.has(character));
  const foreignLine = linesOf(all[0].actual).find(isForeign);
  if (foreignLine !== undefined) {
    const prompts = source.literals
      .flatMap(fragmentsOf)
      .filter(isForeign)
      .sort((left, right) => right.length - left.length);
    const withoutLines = ({ actual }: Outputs): string =>
      actual
        .split('\n')
        .filter((line) => !isForeign(line))
        .join('\n');
    const withoutPrompts = ({ actual }: Outputs): string =>
      prompts.reduce(
        (text, prompt) => text.replaceAll(`${prompt}\n`, '').replaceAll(`${prompt} `, '').replaceAll(prompt, ''),
        actual,
      );
    const prompt = prompts.find((each) => foreignLine.includes(each));
    const quoted = repairs(withoutLines) ? foreignLine : repairs(withoutPrompts) ? prompt : undefined;
    return quoted === undefined
      ? undefined
      : source.finding('extra-output', outputText.debugText(clip(quoted, 50)), printingLine(source, foreignLine));
  }
  const extras: string[] = [];
  const withoutExtras = ({ expected, actual }: Outputs): string => {
    const wanted = linesOf(expected).map(squeezed);
    let next = 0;
    return linesOf(actual)
      .filter((line) => (squeezed(line) === wanted[next] ? ++next : extras.push(line) < 0))
      .join('\n');
  };
  if (all.every(({ expected }) => expected.trim() === '') || !repairs(withoutExtras)) return undefined;
  const extra = extras.find((line) => line !== '');
  return source.finding(
    extra === undefined ? 'format' : 'extra-output',
    extra === undefined ? outputText.blankLines : outputText.extraLines(clip(extra, 50)),
  );
};

const format: Diagnosis = (all, _repairs, source) => {
  const sameAs = (normal: (text: string) => string): boolean =>
    all.every(({ expected, actual }) => normal(expected) === normal(actual));
  if (sameAs((text) => tokensOf(text).join(''))) return source.finding('format', outputText.spacing);
  return sameAs((text) => tokensOf(text).join('').toLowerCase())
    ? source.finding('format', outputText.letterCase)
    : undefined;
};

function transpose(block: string): string {
  const lines = linesOf(block);
  const separator =
    lines.some((line) => /\s/.test(line.trim())) || lines.every((line) => /^-?\d+$/.test(line.trim())) ? ' ' : '';
  const rows = lines.map((line) => (separator ? tokensOf(line) : [...line]));
  if (rows.some((row) => row.length !== rows[0].length)) return block;
  return rows[0].map((_, column) => rows.map((row) => row[column]).join(separator)).join('\n');
}

const transposed: Diagnosis = (all, repairs, source) => {
  const hasGrid = all.some(({ expected }) => linesOf(expected).length > 1 && linesOf(expected)[0].length > 1);
  const repair = ({ actual }: Outputs): string =>
    actual
      .trim()
      .split(/\n\s*\n/)
      .map(transpose)
      .join('\n\n');
  return hasGrid && repairs(repair) ? source.finding('transposed', outputText.transposed) : undefined;
};

const wrongOrder: Diagnosis = (all, _repairs, source) => {
  const holds = (kind: BuiltInChecker['kind'], split = (text: string): string => text): boolean =>
    all.every(
      ({ expected, actual }) => !compare({ kind, tolerance: 0 }, bytesOf(split(expected)), bytesOf(split(actual))),
    );
  const oneLine = all.every(({ expected }) => linesOf(expected).length === 1);
  const hasBlocks = all.some(({ expected }) => linesOf(expected).includes(''));
  const reordered = oneLine
    ? holds('unordered-lines', (text) => tokensOf(text).join('\n'))
    : holds(hasBlocks ? 'unordered-blocks' : 'unordered-lines');
  if (!reordered) return undefined;
  const itemsOf = (text: string): string[] =>
    (oneLine ? tokensOf(text) : hasBlocks ? text.trim().split(/\n\s*\n/) : linesOf(text)).map(squeezed);
  const isVaried = all.some(({ expected }) => new Set(itemsOf(expected)).size > 2);
  const isReversed = all.every(({ expected, actual }) => `${itemsOf(expected)}` === `${itemsOf(actual).reverse()}`);
  // Two values can trade places by chance, and a program that only moves its input about always prints the same ones.
  const isRearranging = all.every(({ input, expected }) =>
    tokensOf(expected).every((token) => tokensOf(input).includes(token)),
  );
  const isListing =
    !oneLine && !isRearranging && all.some(({ expected }) => itemsOf(expected).some((item) => !/^-?\d+$/.test(item)));
  if (isVaried && isReversed) return source.finding('wrong-order', outputText.reversed);
  const finding = source.finding('wrong-order', outputText.wrongOrder);
  return isVaried ? (isListing ? finding : asWarning(finding)) : undefined;
};

const cutShort: Diagnosis = (all, _repairs, source) => {
  const isStart = ({ expected, actual }: Outputs): boolean => squeezed(expected).startsWith(`${squeezed(actual)} `);
  const spoken = all.filter(({ actual }) => actual.trim() !== '');
  if (spoken.length === 0 || !spoken.every(isStart)) return undefined;
  const [{ expected, actual }] = spoken;
  return source.finding('cut-short', outputText.cutShort(tokensOf(actual).length, tokensOf(expected).length));
};

const offByOne: Diagnosis = (all, _repairs, source) => {
  const pairs = all.flatMap(({ expected, actual }) => {
    const given = tokensOf(actual);
    return tokensOf(expected).map((token, index, wanted) => [
      token,
      given.length === wanted.length ? given[index] : '',
    ]);
  });
  // A marker such as -1 for "unreachable" may be printed rightly all the same.
  const values = pairs.filter(([wanted, given]) => wanted !== given || /^\d+$/.test(wanted));
  const isOff = (by: bigint): boolean =>
    values.every((pair) => pair.every((token) => /^-?\d+$/.test(token)) && BigInt(pair[1]) - BigInt(pair[0]) === by);
  const by = values.length >= 2 ? [1n, -1n].find(isOff) : undefined;
  return by === undefined ? undefined : source.finding('off-by-one', outputText.offByOne(by > 0n));
};

export function nameWrongOutput(
  source: SourceLines,
  checker: BuiltInChecker,
  all: readonly Outputs[],
): Finding | undefined {
  const lenient = checker.kind === 'exact' ? ({ ...checker, kind: 'lines' } as const) : checker;
  const repairs = (repair: (outputs: Outputs) => string): boolean =>
    all.every((each) => !compare(lenient, bytesOf(each.expected), bytesOf(repair(each))));
  if (all.length === 0) return undefined;
  for (const diagnose of [format, transposed, wrongOrder, offByOne, extraOutput, cutShort]) {
    const finding = diagnose(all, repairs, source);
    if (finding) return finding;
  }
  return undefined;
}
