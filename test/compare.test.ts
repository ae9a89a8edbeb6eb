import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../runner/compare/bytes.js';
import { compare } from '../runner/compare/compare.js';
import { describe } from '../runner/compare/describe.js';
import { locate } from '../runner/compare/excerpt.js';

const SEEDED = { seed: 20261225, numRuns: 4000 };
const accepts = (kind, expected, actual, tolerance = 1e-6) =>
  !compare({ kind, tolerance }, bytesOf(expected), bytesOf(actual));

/** Tiny windows put an edge everywhere that a real file could have one. */
function inWindows(text, width) {
  const buffer = Buffer.from(text);
  return { size: buffer.length, window: (position) => buffer.subarray(position, position + width) };
}

const tokens = (text) => text.split(/\s+/).filter(Boolean);
const rows = (text) => text.split('\n').map((line) => tokens(line).join(' '));
/** Each checker as its definition reads, with no care for speed. */
const MEANING = {
  exact: (text) => text,
  lines: (text) =>
    text
      .split('\n')
      .map((line) => line.trimEnd())
      .join('\n')
      .trimEnd(),
  tokens: (text) => tokens(text).join(' '),
  float: (text) =>
    tokens(text)
      .map((token) => (Number.isNaN(Number(token)) ? token : Number(token)))
      .join(' '),
  'unordered-lines': (text) => rows(text).filter(Boolean).sort().join('\n'),
  'unordered-blocks': (text) => rows(text).join('\n').trim().split(/\n\n+/).sort().join('\n\n'),
};

const piece = fc.constantFrom('1', '0', '2', 'a', '好', ' ', ' ', '\t', '\n', '\n', '\r\n', '\n\n');
/** Two texts that differ in a few places, so that near misses are common. */
const nearTwins = fc
  .array(
    fc.oneof(
      { weight: 5, arbitrary: piece.map((each) => [each, each]) },
      fc.tuple(fc.oneof(piece, fc.constant('')), piece),
    ),
    { maxLength: 9 },
  )
  .map((pairs) => [0, 1].map((side) => pairs.map((pair) => pair[side]).join('')));
const width = fc.integer({ min: 1, max: 12 });

test.for(Object.keys(MEANING))('%s agrees with its definition, and can describe every mismatch', (kind) => {
  const checker = { kind, tolerance: 0 };
  fc.assert(
    fc.property(nearTwins, fc.boolean(), width, width, (twins, swap, left, right) => {
      const [expected, actual] = swap ? twins.toReversed() : twins;
      const sides = [inWindows(expected, left), inWindows(actual, right)];
      const mismatch = compare(checker, ...sides);
      expect(mismatch === undefined).toBe(MEANING[kind](expected) === MEANING[kind](actual));
      if (mismatch) expect(describe(checker, ...sides, mismatch).message.en).toMatch(/\.$/);
    }),
    SEEDED,
  );
});

test('an offset is placed on its line', () => {
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), width, (pieces, step) => {
      const text = pieces.join('');
      expect(locate(inWindows(text, step), Buffer.byteLength(text)).line).toBe(text.split('\n').length);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test.for([
  ['2.5', 'nan', false],
  ['2.5', 'inf', false],
  ['nan', 'nan', true],
  ['0', '-0.000', true],
  ['1000000', '1.0000005e6', true],
  ['1', '1.000001', true],
  ['1', '1.0000011', false],
  ['16', '0x10', false],
  ['1', '1abc', false],
  ['1e999', '2e999', false],
  ['1 2', '1', false],
])('float: %s against %s is %s', ([expected, actual, right]) => {
  expect(accepts('float', expected, actual)).toBe(right);
});

test.for(Object.keys(MEANING))('%s tells 30-digit integers apart', (kind) => {
  expect(accepts(kind, `${'7'.repeat(29)}1`, `${'7'.repeat(29)}2`)).toBe(false);
});

test.for(['unordered-lines', 'unordered-blocks'])('%s holds for outputs too large to compare as text', (kind) => {
  const items = Array.from({ length: 300_000 }, (_, index) => `${index} ${index % 7}`);
  const expected = items.join('\n\n');
  const shuffled = (change) => change(items.toReversed()).join(' \r\n\n');
  expect(
    accepts(
      kind,
      expected,
      shuffled((all) => all),
    ),
  ).toBe(true);
  expect(
    accepts(
      kind,
      expected,
      shuffled((all) => all.with(5, all[6])),
    ),
  ).toBe(false);
  expect(
    accepts(
      kind,
      expected,
      shuffled((all) => all.with(5, all[5].replace(' ', ''))),
    ),
  ).toBe(false);
  expect(
    accepts(
      kind,
      expected,
      shuffled((all) => all.slice(1)),
    ),
  ).toBe(false);
});
