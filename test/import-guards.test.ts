import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idFrom } from '../runner/authoring/exchange/draft.js';
import { safePath } from '../runner/authoring/exchange/names.js';
import { shareOut } from '../runner/authoring/exchange/scoring.js';
import { importing, sums, under, zipOf } from './support/packages.js';

const PAIR = [
  { name: '1.in', content: '1 1' },
  { name: '1.out', content: '2' },
];
const damaged = zipOf(PAIR);
damaged.write('9', damaged.indexOf('1 1'));

test.for([
  ['a path upward', zipOf([...PAIR, { name: '../x.in' }]), 'outside the package'],
  ['a full path', zipOf([...PAIR, { name: '/x.in' }]), 'outside the package'],
  ['a Windows path', zipOf([...PAIR, { name: 'a\\..\\..\\x.in' }]), 'outside the package'],
  ['a link upward', zipOf([...PAIR, { name: '2.in', link: true, content: '../private.txt' }]), 'outside the package'],
  [
    'a link through a link',
    zipOf([
      ...PAIR,
      { name: 'a/up', link: true, content: '..' },
      { name: '2.in', link: true, content: 'a/up/../private.txt' },
    ]),
    /outside the package|deep/,
  ],
  ['a link to itself', zipOf([...PAIR, { name: '2.in', link: true, content: '2.in' }]), 'outside the package'],
  ['a broken link to a test', zipOf([...PAIR, { name: '2.in', link: true, content: 'gone.in' }]), 'gone.in'],
  ['too many bytes', zipOf([...PAIR, { name: '2.in', size: 3e9 }]), 'over 2 GB'],
  ['too many files', zipOf(Array.from({ length: 50_001 }, (_, index) => ({ name: `${index}` }))), '50000'],
  ['damaged data', damaged, 'damaged'],
  ['no zip at all', 'plain text', 'not a zip'],
  ['no problem', zipOf([{ name: 'notes.txt' }]), 'No problem was found'],
])('an archive with %s is refused', async ([, content, message]) => {
  const space = importing({ 'p.zip': content, 'private.txt': '1 1' });
  const { stderr, exitCode } = await space.run(['import', 'p.zip']);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect([existsSync(space.path('problems')), readdirSync(space.temporary)]).toEqual([false, []]);
});

test('a link or a listed test that leaves the folder is refused', async () => {
  const space = importing({
    'private.txt': '1 1',
    ...under('linked', { '1.out': '2' }),
    ...under('listed', { '1.out': '2', 'config.yaml': 'cases: [{ input: ../private.txt, output: 1.out }]' }),
  });
  symlinkSync(space.path('private.txt'), space.path('linked/1.in'));
  for (const source of ['linked', 'listed'])
    expect((await space.bring(source)).error.message).toContain('outside the package');
});

test('XML entities are refused', async () => {
  const space = importing({ 'p.xml': '<!DOCTYPE fps [<!ENTITY x "y">]><fps><item><title>&x;</title></item></fps>' });
  expect((await space.bring('p.xml')).error).toMatchObject({ message: expect.stringContaining('entities'), line: 1 });
});

test('a problem is replaced only when asked, and even then is kept', async () => {
  const space = importing({ ...under('p', sums('out', { 1: 1 })), 'problems/p/notes.txt': 'mine' });
  expect((await space.bring('p')).error.message).toContain('--replace');
  expect((await space.bring('p', '--id', 'q', '--into', 'shelf')).problems).toEqual([
    { id: 'q', path: space.path('shelf/q') },
  ]);
  expect((await space.bring('p', '--replace')).warnings).toContainEqual(expect.stringContaining('.p.replaced-1'));
  expect([readdirSync(space.path('problems')), space.read('problems/.p.replaced-1/notes.txt')]).toEqual([
    ['.p.replaced-1', 'p'],
    'mine',
  ]);
});

test('odd names stay names', async () => {
  const stems = ['#1', 'a: b', '- x', 'null', '*star', 'A', 'a', '\u001b[2J'];
  const space = importing(under('p', sums('out', Object.fromEntries(stems.map((stem, index) => [stem, index])))));
  await space.bring('p');
  const { verdict, cases } = await space.judging('p', 'a + b');
  expect([verdict, cases.map(({ name }) => name).sort()]).toEqual(['AC', stems.toSorted()]);
});

test('any name gives a usable id and a path that stays inside; shares add up', () => {
  const name = fc.string({
    unit: fc.oneof(
      fc.constantFrom('.', '/', '\\', '..', ' ', '题', '\0', '-'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  });
  const seeded = { seed: 20261225, numRuns: 2000 };
  fc.assert(
    fc.property(name, (text) => {
      expect(idFrom(text)).toMatch(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u);
      expect(
        safePath(text)
          .split('/')
          .filter((part) => /^\.|^$|\\/.test(part)),
      ).toEqual([]);
    }),
    seeded,
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), (count) => {
      expect(shareOut(100, Array(count).fill(undefined)).reduce((total, each) => total + each)).toBe(100);
    }),
    seeded,
  );
});
