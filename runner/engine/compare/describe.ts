import { type Bytes, Cursor, END, slice } from '../../base/files/bytes.js';
import type { Comparison, Excerpt } from '../../base/model/judgement.js';
import type { BuiltInChecker } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { KB } from '../../base/model/units.js';
import { mismatchText } from '../../base/text/mismatch.js';
import type { Mismatch } from './compare.js';
import { excerpt, locate, type Position, shown, tokenEnd } from './excerpt.js';
import type { Parting } from './ordered.js';
import type { Imbalance } from './unordered.js';

export interface Difference {
  readonly message: Text;
  readonly comparison: Comparison;
}

const LONGEST_QUOTE = 48;

interface Side {
  readonly position: Position;
  /** Empty at the end of a line. */
  readonly token: string;
  readonly nothingFollows: boolean;
}

function sideAt(bytes: Bytes, offset: number): Side {
  const cursor = new Cursor(bytes, offset);
  cursor.skipBlanks();
  const start = cursor.offset;
  const nothingFollows = cursor.skipSpace() === END;
  const token = shown(bytes, start, tokenEnd(bytes, start), LONGEST_QUOTE);
  return { position: locate(bytes, token === '' ? offset : start), token, nothingFollows };
}

/** The side at its next token, on whichever line that is. */
function nextOf(bytes: Bytes, side: Side): Side {
  if (side.token !== '') return side;
  const cursor = new Cursor(bytes, side.position.offset);
  cursor.skipSpace();
  return sideAt(bytes, cursor.offset);
}

/** For tokens too long to quote whole, how many bytes they share. */
function commonLength(expected: Bytes, actual: Bytes, wanted: Side, given: Side): number {
  const cursor = new Cursor(expected, wanted.position.offset);
  cursor.skipCommon(new Cursor(actual, given.position.offset));
  return cursor.offset - wanted.position.offset;
}

function partingMessage(expected: Bytes, actual: Bytes, wanted: Side, given: Side): Text {
  const { line, token, offset } = given.position;
  if (wanted.nothingFollows && given.nothingFollows) return mismatchText.lineEnd(line);
  if (given.nothingFollows) {
    const next = nextOf(expected, wanted);
    const silent = new Cursor(actual).skipSpace() === END;
    return silent ? mismatchText.noOutput(next.token) : mismatchText.endsEarly(next.position.line, next.token);
  }
  if (wanted.nothingFollows) {
    const next = nextOf(actual, given);
    return mismatchText.goesOn(next.position.line, next.token);
  }
  if (wanted.token === '' && given.token === '') return mismatchText.lineEnd(line);
  if (given.token === '') return mismatchText.lineTooShort(line, wanted.token);
  if (wanted.token === '') return mismatchText.lineTooLong(line, given.token);
  if (wanted.token !== given.token) return mismatchText.token(line, token, wanted.token, given.token);
  const common = commonLength(expected, actual, wanted, given);
  const differsInside = !/[ \t-\r]/.test(slice(actual, offset, offset + LONGEST_QUOTE + 1).toString('latin1'));
  return wanted.token.endsWith('…') && differsInside
    ? mismatchText.longToken(line, token, common + 1)
    : mismatchText.spacing(line, token);
}

/** Whether tokens that differ in these texts are surely wrong. */
function isLiteral({ kind, flags = [] }: BuiltInChecker, ...sides: readonly Bytes[]): boolean {
  if (kind !== 'icpc') return kind !== 'float';
  const hasCapitals = sides.some(
    (bytes) => bytes.size > 64 * KB || /[A-Z]/.test(slice(bytes, 0, bytes.size).toString('latin1')),
  );
  return !flags.some((flag) => flag.startsWith('float')) && (flags.includes('case_sensitive') || !hasCapitals);
}

function describeParting(checker: BuiltInChecker, expected: Bytes, actual: Bytes, parting: Parting): Difference {
  const wanted = sideAt(expected, parting.expectedAt);
  const given = sideAt(actual, parting.actualAt);
  return {
    message: partingMessage(expected, actual, wanted, given),
    comparison: {
      expected: excerpt(expected, wanted.position),
      actual: excerpt(actual, given.position),
      cellByCell: isLiteral(checker, expected, actual) && wanted.position.line === given.position.line,
    },
  };
}

/** One line or block alone, as its neighbours mean nothing when order is free. */
function itemAt(bytes: Bytes, offset: number | undefined, unit: Imbalance['unit']): Excerpt {
  if (offset === undefined) return { firstLine: 1, lines: [], continues: false };
  const position = locate(bytes, offset);
  const { lines, continues } = excerpt(bytes, { ...position, lineStarts: position.lineStarts.slice(-1) });
  const length = unit === 'line' ? 1 : lines.findIndex((line) => line.trim() === '');
  return length < 0
    ? { firstLine: position.line, lines, continues }
    : { firstLine: position.line, lines: lines.slice(0, length), continues: false };
}

function describeImbalance(expectedBytes: Bytes, actualBytes: Bytes, imbalance: Imbalance): Difference {
  const { unit, expectedCount, actualCount, missingAt, surplusAt, repeated } = imbalance;
  const expected = itemAt(expectedBytes, missingAt, unit);
  const actual = itemAt(actualBytes, surplusAt, unit);
  const counts = { unit, expectedCount, actualCount };
  const message =
    surplusAt === undefined
      ? mismatchText.missingItem(counts, expected.firstLine)
      : mismatchText.surplusItem(counts, actual.firstLine, repeated);
  return { message, comparison: { expected, actual, cellByCell: false } };
}

export function describe(checker: BuiltInChecker, expected: Bytes, actual: Bytes, mismatch: Mismatch): Difference {
  return mismatch.kind === 'parting'
    ? describeParting(checker, expected, actual, mismatch)
    : describeImbalance(expected, actual, mismatch);
}
