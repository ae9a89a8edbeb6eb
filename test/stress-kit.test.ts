import { expect, test } from 'vitest';
import { needs, SLOW, workspace } from './support/judge.js';
import { printing } from './support/packages.js';

// Hunting without a reference, a description or answers, and inputs that hold several tests.

const SEVERAL = 'input: |\n  t: 1..1000\n  repeat t:\n    n: 1..5e4\n    a: array n of -1e9..1e9\n    total n <= 5e4\n';
const casesOf = (input, output) => JSON.stringify([{ input, output, sample: true }]);

/** Prints each test's sum. `globals` and `body` may replace the right ones. */
const summing = ({
  globals = '',
  start = 'long long sum = 0;',
  add = 'sum += x;',
  end = '',
} = {}) => `#include <stdio.h>
${globals}
int main(void) {
  int t, n, x;
  scanf("%d", &t);
  while (t--) {
    ${start}
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
      scanf("%d", &x);
      ${add}
    }
    printf("%lld\\n", (long long)sum);
    ${end}
  }
}
`;

function sums(source, { info = SEVERAL, input = '3\n1\n5\n2\n1 2\n1\n-4\n', output = '5\n3\n-4\n', ...files } = {}) {
  return workspace({
    'problems/p/cases.yaml': casesOf(input, output),
    'problems/p/problem.yaml': info,
    'solutions/p.c': source,
    'brute.c': summing(),
    ...files,
  });
}

const STALE = summing({ globals: 'long long sum;', start: '' });
const kindsIn = ({ findings }) => findings.map(({ kind }) => kind);

test('state that is left over from an earlier test is named, with only a sample to go by', async (context) => {
  needs(context, 'gcc');
  const { findings } = await sums(STALE, { info: '' }).json(['p']);
  expect(findings[0]).toMatchObject({
    kind: 'stale-state',
    role: 'cause',
    message: expect.stringMatching(/each test passes alone.*`sum`/),
  });
});

test('so it is on an own case that is too tiny to show its layout', SLOW, async (context) => {
  needs(context, 'gcc');
  const space = sums(STALE, { info: '', input: '2\n2\n3 -3\n3\n1 2 4\n', output: '0\n7\n' });
  await space.run(['cases', 'p', '--add'], { input: '2\n1\n4\n1\n-1\n---\n4\n-1\n' });
  expect(kindsIn(await space.json(['p']))[0]).toBe('stale-state');
});

test('so it is in a case of a thousand tests, with no reference to shrink it by', SLOW, async (context) => {
  needs(context, 'gcc');
  const test = (last) => `50\n${'1000000 -1000000 '.repeat(24)}0 ${last}\n`;
  const space = sums(STALE, {
    input: `1000\n${test(0).repeat(700)}${test(1).repeat(300)}`,
    output: '0\n'.repeat(700) + '1\n'.repeat(300),
  });
  expect((await space.json(['p'])).findings[0]).toMatchObject({
    kind: 'stale-state',
    message: expect.stringContaining('Test 702 of 1000'),
  });
});

test('rows that pass alone by chance are not taken for tests', SLOW, async () => {
  const largestSoFar = (step) =>
    `let most = 0;\nfor (const x of require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1)) console.log(most = ${step});`;
  const space = workspace({
    'problems/p/cases.yaml': JSON.stringify([{ input: '2\n1\n2\n' }]),
    'problems/p/problem.yaml': 'input: |\n  n: 1..9\n  repeat n:\n    x: 1..99\n',
    'problems/p/reference.js': largestSoFar('Math.max(most, x)'),
    'solutions/p.js': largestSoFar('most < x ? most + Number(x) : most'),
  });
  const judged = await space.json(['p']);
  expect([judged.verdict, kindsIn(judged).includes('stale-state')]).toEqual(['WA', false]);
});

test('stress shrinks stale state to two tests', SLOW, async (context) => {
  needs(context, 'gcc');
  const found = await sums(STALE).json(['stress', 'p', '--against', 'brute.c', '--seed', '1']);
  expect([found.counterexample.input, found.findings[0].kind]).toEqual(['2\n1\n1\n1\n0\n', 'stale-state']);
});

test.for([
  ['three tests', '3\n1\n5\n2\n1 2\n1\n-4\n', '5\n3\n-4\n', { number: 3, of: 3 }],
  [
    'a hundred',
    `100\n${'1\n5\n'.repeat(70)}1\n-4\n${'1\n5\n'.repeat(29)}`,
    `${'5\n'.repeat(70)}-4\n${'5\n'.repeat(29)}`,
    { number: 71, of: 100 },
  ],
])('of %s, the one that fails is shown alone', SLOW, async ([, input, output, place], context) => {
  needs(context, 'gcc');
  const judged = await sums(summing({ add: 'if (x > 0) sum += x;' }), { input, output }).json(['p']);
  expect(judged.counterexample).toMatchObject({ input: '1\n1\n-4\n', expected: '-4\n', actual: '0\n', test: place });
  expect(kindsIn(judged)).not.toContain('stale-state');
});

test.for([
  ['a loop that is left early', summing({ end: 'return 0;' }), {}],
  ['answers with no line breaks', summing().replace('%lld\\n', '%lld'), {}],
  ['rows that are not tests', summing({ add: 'sum += 2 * x;' }), { output: '5\n8\n4\n' }],
])('%s is not taken for stale state', SLOW, async ([, source, changes], context) => {
  needs(context, 'gcc');
  const judged = await sums(source, changes).json(['p']);
  expect(judged.verdict).toBe('WA');
  expect(kindsIn(judged)).not.toContain('stale-state');
});

test.for([
  [
    'a short array',
    summing({ globals: 'int a[49999];', add: 'a[i] = x; sum += a[i];' }),
    'RE',
    { kind: 'out-of-bounds', line: 11 },
  ],
  ['an overflow', summing({ start: 'int sum = 0;' }), 'RE', { kind: 'overflow', line: 11 }],
  [
    'a slow method',
    summing({ add: 'sum += x; for (volatile int j = 0; j < 4 * i; j++);' }),
    'TLE',
    { kind: 'too-slow' },
  ],
  [
    'a cost for each test',
    summing({ end: 'for (volatile int j = 0; j < 1e7; j++);' }),
    'TLE',
    { message: expect.stringContaining('Each test costs') },
  ],
])('--largest finds %s without an answer', SLOW, async ([, source, verdict, finding], context) => {
  needs(context, 'gcc');
  const space = sums(source);
  const found = await space.json(['stress', 'p', '--largest', '--seed', '1']);
  expect(found).toMatchObject({ verdict, exitCode: 1, findings: [finding] });
  // With no answer it is no case, and cannot change a verdict.
  expect(await space.json(['cases', 'p'])).toEqual([]);
  expect((await space.json(['run', 'p', 'brute.c', '--input', found.savedAs])).invalid).toBeUndefined();
});

test('--largest passes a right program, and says that no output was checked', SLOW, async (context) => {
  needs(context, 'gcc');
  const found = await sums(summing()).json(['stress', 'p', '--largest', '--seconds', '0.1']);
  expect(found).toMatchObject({ verdict: 'AC', checkedBy: 'nothing', inputs: 6 });
});

const PAIR_GENERATOR =
  '#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) { srand(atoi(words[1])); printf("%d %d\\n", rand() % 16, rand() % 16); }\n';

function adding(files, info = '') {
  return workspace({
    'problems/p/cases.yaml': casesOf('1 2\n', '3\n'),
    'problems/p/problem.yaml': info,
    'solutions/p.js': printing('a > 8 ? 0 : a + b'),
    'brute.js': printing('a + b'),
    'gen.c': PAIR_GENERATOR,
    ...files,
  });
}
const GENERATED = ['stress', 'p', '--against', 'brute.js', '--generator', 'gen.c', '--seed', '1', '--no-explain'];

test('a generator needs no description, and a description shrinks what it finds', SLOW, async (context) => {
  needs(context, 'gcc');
  const alone = await adding({}).json(GENERATED);
  expect(alone).toMatchObject({ verdict: 'WA', keptAs: 'mine-1' });
  expect(Number.parseInt(alone.counterexample.input, 10)).toBeGreaterThan(8);
  expect((await adding({}, 'input: "a: 0..999, b: 0..999"').json(GENERATED)).counterexample.input).toBe('9 0\n');
});

test.for([
  ['crashes', 'int main(void) { return 3; }', '', /generator failed on the seed 1/],
  ['prints nothing', 'int main(void) {}', '', /printed nothing/],
  ['does not compile', 'int main(', '', /gen\.c/],
  ['breaks the description', PAIR_GENERATOR, 'input: "a: 0..0, b: 0..0"', /does not allow/],
])('a generator that %s is blamed, and not the solution', async ([, source, info, message], context) => {
  needs(context, 'gcc');
  expect(await adding({ 'gen.c': source }, info).json(GENERATED)).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringMatching(message) },
  });
});

test('a generator that ignores its seed is pointed out', async (context) => {
  needs(context, 'gcc');
  const { stderr } = await adding({ 'gen.c': '#include <stdio.h>\nint main(void) { puts("10 1"); }' }).run(GENERATED);
  expect(stderr).toContain('same input for different seeds');
});

test('an input.ts needs only a generate function', async () => {
  const shape =
    "import { inputShape } from 'pocket-judge';\ninputShape({ generate: (random) => random.integer(0, 999) + ' 1\\n' });\n";
  const space = adding({ 'problems/p/input.ts': shape }, 'input: input.ts');
  expect((await space.json(['stress', 'p', '--against', 'brute.js', '--seed', '1', '--no-explain'])).verdict).toBe(
    'WA',
  );
});

test('a checker rules on inputs that have no answer', SLOW, async () => {
  const checker = `import { checker, reject } from 'pocket-judge';
checker(({ input, output }) => {
  const [[n], [a, b]] = [input.numbers(1), output.numbers(2)];
  if (a + b !== n) reject('The two parts do not make n.');
});
`;
  const space = workspace({
    'problems/p/cases.yaml': casesOf('4\n', '1 3\n'),
    'problems/p/problem.yaml': 'checker: check.ts\ninput: "n: 2..1000"',
    'problems/p/check.ts': checker,
    'solutions/p.js': printing('a >> 1, a >> 1'),
    'right.js': printing('1, a - 1'),
  });
  expect(await space.json(['stress', 'p', '--seed', '1', '--no-explain'])).toMatchObject({
    verdict: 'WA',
    counterexample: { input: '3\n' },
    keptAs: 'mine-1',
  });
  expect((await space.json(['p', '--no-explain'])).cases.map(({ verdict }) => verdict)).toEqual(['AC', 'WA']);
  expect(await space.json(['stress', 'p', 'right.js', '--seconds', '0.5'])).toMatchObject({
    verdict: 'AC',
    checkedBy: 'checker',
  });
  expect((await space.json(['p', 'right.js', '--no-explain'])).verdict).toBe('AC');
});

test('a recipe spends a total on one test with an odd seed, and on many with an even one', async () => {
  const space = workspace({
    'problems/p/problem.yaml': 'input: |\n  t: 1..50\n  repeat t:\n    n: 1..900\n    total n <= 900\n',
    'problems/p/cases.yaml':
      '- {generate: largest, seed: 1, output: 1 900}\n- {generate: largest, seed: 2, output: 50 18}\n',
    'solutions/p.js': printing('a, b'),
  });
  expect((await space.json(['p', '--no-explain'])).verdict).toBe('AC');
});
