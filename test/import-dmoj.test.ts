import { expect, test } from 'vitest';
import { needs, SLOW } from './support/judge.js';
import { echoing, importing, sums, under, zipped } from './support/packages.js';

const listed = (n, more = '') => `{ in: ${n}.in, out: ${n}.out${more} }`;
const failingOn = (n) => `a === ${n} ? 0 : a + b`;

test('pretests, batches, dependencies and points', SLOW, async () => {
  const space = importing(
    under('p', {
      'data.zip': zipped(sums('out', { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 })),
      'init.yml': [
        'archive: data.zip',
        'points: 7',
        `pretest_test_cases: [${listed(1, ', points: 9')}]`,
        'test_cases:',
        `- { points: 20, batched: [${listed(2)}, ${listed(3)}] }`,
        `- { points: 30, dependencies: [1], batched: [${listed(4)}] }`,
        `- ${listed(5)}`,
      ].join('\n'),
    }),
  );
  await space.bring('p/init.yml');
  const scores = [];
  for (const n of [0, 1, 3, 4, 5]) scores.push((await space.judging('p', failingOn(n))).score);
  expect(scores).toEqual([57, 0, 7, 27, 50]);
});

test('cases are found by their names, or by patterns', async () => {
  const space = importing({
    'set/a/t.zip': zipped(sums('out', { 'a.10': 1, 'a.2.1': 2, 'a.2.2': 3, 'a.1': 4 })),
    'set/a/init.yml': 'archive: t.zip\ntest_cases: { case_points: [5, 15, 80] }',
    'set/b/t.zip': zipped({ q7: '1 1', r7: '2', notes: '' }),
    'set/b/init.yml': 'archive: t.zip\ntest_cases:\n  input_format: q(?P<case>\\d+)\n  output_format: r(?P<case>\\d+)',
  });
  expect((await space.bring('set')).warnings).toContain('b: Left out: t.zip/notes.');
  const { cases, score } = await space.judging('a', failingOn(3));
  expect([cases.map(({ name }) => name), score]).toEqual([['a.1', 'a.2.1', 'a.2.2', 'a.10'], 85]);
  expect(space.read('problems/b/data/q7.out')).toBe('2\n');
});

test('a generator gives the input on stdout, and an answer of any length on stderr', SLOW, async (context) => {
  needs(context, 'gcc');
  const space = importing(
    under('p', {
      'gen.c': `#include <stdio.h>
        int main(int count, char** words) {
          while (--count) printf("%s|", *++words);
          for (int i = 0; i < TIMES; i++) fputs("123456789\\n", stderr);
        }`,
      'init.yml':
        'generator: { source: gen.c, flags: [-O2, -DTIMES=20000] }\ntest_cases:\n- generator_args: [false, 1_000, 2.50, "no", a b]',
    }),
  );
  await space.bring('p');
  expect(space.read('problems/p/data/1.in')).toBe('False|1000|2.5|no|a b|');
  expect(space.read('problems/p/data/1.out')).toBe('123456789\n'.repeat(20000));
});

const bridged = (type) => `{ name: bridged, args: { files: check.py, type: ${type} } }`;
const READING = 'import sys\nn = int(open(sys.argv[2]).read())\n';

test.for([
  [bridged('testlib'), `${READING}print("points", n, file=sys.stderr)\nsys.exit(7 if n else 1)`],
  [bridged('coci'), `${READING}print(f"partial {n}/10", file=sys.stderr)\nsys.exit(7 if n else 1)`],
  [bridged('peg'), `${READING}print(n)\nprint(open(sys.argv[1]).read())\nsys.exit(1)`],
  [
    '{ name: check.py, args: { step: 1 } }',
    'from dmoj.result import CheckerResult\ndef check(process_output, judge_output, step, **kwargs):\n  n = int(process_output)\n  return CheckerResult(True, n * step) if n else False',
  ],
])('the checker %s gives its points', SLOW, async ([checker, source], context) => {
  needs(context, 'python3');
  const space = importing(
    under('p', {
      ...echoing('10', ['10', '1', '0']),
      'check.py': source,
      'init.yml': `points: 10\nchecker: ${checker}`,
    }),
  );
  await space.bring('p');
  expect(await space.judging('p', 'a')).toMatchObject({
    score: 11,
    cases: [{ verdict: 'AC' }, { verdict: 'AC' }, { verdict: 'WA' }],
  });
});

test('an interactor gets the input and the answer, and need not flush', SLOW, async (context) => {
  needs(context, 'gcc');
  const space = importing(
    under('p', {
      ...sums('out', { 1: 4 }),
      'talk.c': `#include <stdio.h>
        int first(FILE* file) { int n = 0; fscanf(file, "%d", &n); return n; }
        int main(int count, char** words) {
          printf("%d\\n", first(fopen(words[1], "r")));
          return first(stdin) != first(fopen(words[2], "r"));
        }`,
      'init.yml': `interactive: { files: talk.c }\ntest_cases: [${listed(1)}]`,
    }),
  );
  await space.bring('p');
  const verdicts = [];
  for (const more of [1, 2]) {
    space.write({
      'mine.js': `process.stdin.once('data', (n) => { console.log(Number(n) + ${more}); process.exit(0); });`,
    });
    verdicts.push((await space.json(['p', 'mine.js', '--no-explain'])).verdict);
  }
  expect(verdicts).toEqual(['AC', 'WA']);
});

test('what would change verdicts, and what is mistyped, is refused by name', async () => {
  const refusals = [
    ['custom_judge: judge.py', 'custom_judge'],
    ['signature_grader: { entry: a.c, header: a.h }', 'signature_grader'],
    ['test_cases+: "[]"', 'test_cases+'],
    ['checker: check.py', 'submission_source'],
    [`checker: ${bridged('cms')}`, 'type: cms'],
    ['checker: float', '"floats"'],
    ['cheker: floats', '"checker"'],
    ['', '"test_cases" is missing'],
    ['binary_data: true', 'binary_data'],
    ['archive: gone.zip', 'gone.zip'],
    ['test_cases: { input_format: "(" }', 'input_format must be'],
    ['test_cases: { case_points: [] }', 'there are 1'],
    [`test_cases: [{ batched: [${listed(1)}], dependencies: [1] }]`, 'earlier batch'],
  ];
  const files = { '1.in': '1\r\n', '1.out': '1', 'check.py': 'def check(a, b, submission_source, **rest): pass' };
  const folders = refusals.map(([init], at) => under(`set/${at + 10}`, { ...files, 'init.yml': init }));
  const { problems, warnings } = await importing(Object.assign({}, ...folders)).bring('set');
  expect([problems, warnings]).toEqual([[], refusals.map(([, name]) => expect.stringContaining(name))]);
});
