import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs, SLOW, SUM_CASES } from './support/judge.js';
import { importing, printing } from './support/packages.js';

const outline = ({ verdict, score, maxScore, limits, cases }) => ({
  verdict,
  score,
  maxScore,
  limits,
  cases: cases.map((each) => [each.name, each.verdict]),
});
const GROUPED = `
- { name: zero, sample: true, input: 0 0, output: 0 }
- { name: z, group: [small, large], input: 1 2, output: 3 }
- { name: 大, group: large, input: 20 22, output: 42 }
- { name: a, group: each, points: 5, input: 3 3, output: 6 }
- { name: b, group: each, input: 4 4, output: 8 }`;
const GROUPS =
  'groups:\n- { name: small, points: 30 }\n- { name: large, points: 50, needs: small }\n- { name: each, points: 20, scoring: sum }';
const TESTLIB_STYLE =
  '#include <fstream>\nint main(int, char** v) { int got = 0, wanted = 0; std::ifstream(v[2]) >> got; std::ifstream(v[3]) >> wanted; return got >= wanted ? 0 : 1; }';
const OWN_API =
  "import { checker, reject } from 'pocket-judge';\nchecker(({ output, answer }) => { if (output.number() < answer.number()) reject('low'); });";

const PROBLEMS = {
  lines: [{ 'cases.yaml': SUM_CASES }, ['a + b', '" " + (a + b)']],
  float: [
    { 'cases.yaml': SUM_CASES, 'problem.yaml': 'checker: float\ntolerance: 0.01\ntimeLimit: 1500ms' },
    ['a + b + 0.02', 'a + b + 0.1'],
  ],
  groups: [
    { 'cases.yaml': GROUPED, 'problem.yaml': GROUPS },
    ['a === 1 ? 0 : a + b', 'a === 3 ? oops : a === 20 ? 0 : a + b'],
  ],
  'a testlib checker': [
    { 'cases.yaml': SUM_CASES, 'problem.yaml': 'checker: check.cpp\nconvention: testlib', 'check.cpp': TESTLIB_STYLE },
    ['50', '9'],
  ],
  'our own checker': [
    { 'cases.yaml': SUM_CASES, 'problem.yaml': 'checker: check.ts', 'check.ts': OWN_API },
    ['50', '9'],
  ],
};

test.for(
  Object.keys(PROBLEMS).flatMap((name) => [
    [name, 'icpc'],
    [name, 'pairs'],
  ]),
)('%s, as %s, judges the same when imported', SLOW, async ([name, format], context) => {
  needs(context, 'g++');
  const [files, expressions] = PROBLEMS[name];
  const space = importing(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`problems/p/${file}`, text])),
  );
  const { path } = await space.json(['export', 'p', '--format', format]);
  expect((await space.bring(path, '--id', 'q')).exitCode).toBe(0);
  const results = [];
  for (const expression of expressions) {
    results.push(outline(await space.judging('p', expression)));
    expect(outline(await space.judging('q', expression))).toEqual(results.at(-1));
  }
  expect(results[0]).not.toEqual(results[1]);
});

test.for(['maze', 'guess-number'])(
  "the course's %s keeps its declared verdicts through a package",
  SLOW,
  async (id, context) => {
    needs(context, 'g++');
    const space = importing({});
    await space.run(['export', id, '--to', 'out']);
    expect(readdirSync(space.path('out'))).toEqual(
      expect.arrayContaining(['data', 'problem.yaml', 'statement', 'submissions']),
    );
    expect((await space.bring('out')).warnings).toEqual([]);
    expect(await space.json(['verify'])).toMatchObject([
      { problem: 'out', faults: [], unchecked: expect.not.arrayContaining(['solutions', 'wrong-solutions']) },
    ]);
  },
);

test('an export overwrites nothing, and refuses what the format cannot say', async () => {
  const space = importing({
    'problems/p/cases.yaml': SUM_CASES,
    'problems/p/problem.yaml': 'files: add',
    'mine.js': printing('0'),
  });
  expect((await space.json(['export', 'p', '--format', 'pairs', '--to', 'mine.js'])).error.message).toContain(
    'left alone',
  );
  expect((await space.json(['export', 'p'])).error.message).toContain('--format pairs');
  await space.run(['export', 'p', '--format', 'pairs', '--to', 'flat']);
  expect([space.read('flat/2.in'), space.read('flat/2.out'), readdirSync(space.root)]).toEqual([
    '20 22',
    '42',
    ['flat', 'mine.js', 'problems', 'solutions'],
  ]);
});
