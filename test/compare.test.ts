import { execaSync } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../runner/base/files/bytes.js';
import { compare } from '../runner/engine/compare/compare.js';
import { describe } from '../runner/engine/compare/describe.js';
import { locate } from '../runner/engine/compare/excerpt.js';
import { needs, ROOT } from './support/judge.js';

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
  icpc: (text) => tokens(text.toLowerCase()).join(' '),
  'line-tokens': (text) => rows(text).join('\n').trimEnd(),
  'trimmed-lines': (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => line.trim())
      .join('\n'),
  'exact-lines': (text) => text.replaceAll('\r\n', '\n').replace(/\n$/, ''),
  'nonblank-lines': (text) => rows(text).filter(Boolean).join('\n'),
  'unordered-lines': (text) => rows(text).filter(Boolean).sort().join('\n'),
  'unordered-blocks': (text) => rows(text).join('\n').trim().split(/\n\n+/).sort().join('\n\n'),
};

const piece = fc.constantFrom('1', '0', '2', 'a', 'A', '好', ' ', ' ', '\t', '\n', '\n', '\r\n', '\n\n');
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

test.for([
  ['', 'Yes 4', 'yES\n4', true],
  ['', '4', '4.0', false],
  ['', 'É', 'é', false],
  ['', 'a'.repeat(9000), 'A'.repeat(9000), true],
  ['case_sensitive', 'Yes', 'yes', false],
  ['space_change_sensitive', 'a b\n', 'A B\n', true],
  ['space_change_sensitive', 'a b\n', 'a b', false],
  ['space_change_sensitive', 'a b\n', 'a  b\n', false],
  ['space_change_sensitive float_tolerance 0.1', '1 2\n', '1.05 2e0\n', true],
  ['float_tolerance 1e-3', '2000', '+2.001E3', true],
  ['float_tolerance 1e-3', '2.5', 'nan', false],
  ['float_tolerance 1e-3', '16', '0x10', false],
  ['float_tolerance 1e-3', 'inf', 'INF', true],
  ['float_absolute_tolerance 1e-3', '2000', '2001', false],
  ['float_absolute_tolerance 1e-3', '0', '.0005', true],
  ['float_relative_tolerance 1e-3', '2000', '2001', true],
  ['float_relative_tolerance 1e-3', '0', '.0005', false],
])('icpc with "%s": %#', ([flags, expected, actual, accepted]) => {
  expect(!compare({ kind: 'icpc', flags: tokens(flags) }, bytesOf(expected), bytesOf(actual))).toBe(accepted);
});

test("an export's Python validator agrees with the built-in checkers", (context) => {
  needs(context, 'python3');
  const kinds = Object.keys(MEANING).filter((kind) => kind !== 'icpc' && kind !== 'tokens');
  const numbers = fc.constantFrom(
    '0.5',
    '0.500001',
    '.5000011',
    '5e-1',
    'nan',
    '1e999',
    '1234567890123456',
    '+1234567890123456',
    '1234567890123457',
  );
  const pairs = [
    ...fc.sample(nearTwins, { ...SEEDED, numRuns: 1500 }),
    ...fc.sample(fc.tuple(numbers, numbers), { ...SEEDED, numRuns: 300 }),
  ];
  const script =
    'import compare, json, sys\nprint(json.dumps([compare.accepts(a.encode(), b.encode(), k, "1e-6") for k, a, b in json.load(sys.stdin)]))';
  const questions = kinds.flatMap((kind) => pairs.map((pair) => [kind, ...pair]));
  const { stdout } = execaSync('python3', ['-B', '-X', 'utf8', '-c', script], {
    cwd: `${ROOT}/runner/authoring/exchange/icpc`,
    input: JSON.stringify(questions),
  });
  const answers = JSON.parse(stdout);
  expect(questions.filter((question, index) => accepts(...question) !== answers[index])).toEqual([]);
});
