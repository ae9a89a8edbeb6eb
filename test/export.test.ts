import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { needs, SLOW, SUM_C, SUM_CASES } from './support/judge.js';
import { importing, printing, under } from './support/packages.js';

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
const CHAIN = `groups:
- { name: even, points: 10, scoring: sum }
- { name: steps, points: 30, scoring: until-failure, needs: even }
- { name: uneven, points: 25, scoring: sum, needs: steps }
- { name: worst, points: 35, scoring: min, needs: uneven }`;
const CHAINED = ['even', 'even', 'even', 'steps, points: 4', 'steps', 'uneven, points: 5', 'uneven', 'uneven', 'worst']
  .map((group, index) => `- { group: ${group}, input: ${index + 1} 1, output: ${index + 2} }\n`)
  .join('');
const HALVING =
  "const fs = require('fs');\nfs.writeFileSync(process.argv[4] + '/score_multiplier.txt', String(fs.readFileSync(0, 'utf8') / 2));\nprocess.exit(42);";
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
  'groups that need sums': [
    { 'cases.yaml': CHAINED, 'problem.yaml': CHAIN },
    [2, 4, 5, 6, 8, 9].map((wrong) => `a === ${wrong} ? 0 : a + b`),
  ],
  'bytes that count': [
    { 'cases.yaml': SUM_CASES, 'problem.yaml': 'checker: exact' },
    ['(process.stdout.write(String(a + b)), process.exit())', 'a'],
  ],
  'a checker that gives part of the points': [
    {
      'cases.yaml': GROUPED,
      'problem.yaml': `${GROUPS}\nchecker: check.js\nconvention: icpc`,
      'check.js': HALVING,
    },
    ['1', '2'],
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
    [name, 'icpc-2025-09'],
    [name, 'pairs'],
  ]),
)('%s, as %s, judges the same when imported', SLOW, async ([name, format], context) => {
  needs(context, 'g++');
  const [files, expressions] = PROBLEMS[name];
  const space = importing(under('problems/p', files));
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
      expect.arrayContaining(['data', 'input_validators', 'problem.yaml', 'problem_statement', 'submissions']),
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

/** Exports a problem with these files into a folder. */
async function exported(files, ...words) {
  const space = importing(under('problems/p', { 'cases.yaml': SUM_CASES, ...files }));
  const { version, warnings } = await space.json(['export', 'p', '--to', 'out', ...words]);
  const read = (name) => space.read(`out/${name}`);
  const names = readdirSync(space.path('out'), { recursive: true });
  const validate = async (program, input) =>
    (await execa(...program(space.path('out/input_validators')), { input, reject: false })).exitCode;
  return {
    ...space,
    version,
    warnings: warnings.join('\n'),
    names,
    read,
    yaml: (name) => parse(read(name), { version: '1.1' }),
    byConstraints: (input) => validate((folder) => [`${folder}/constraints/run`, []], input),
    byForm: (input) => validate((folder) => ['python3', [`${folder}/text_form.py`]], input),
  };
}

test('a plain export is a legacy package, whose every name the format allows', async () => {
  const { version, names, yaml, read } = await exported({
    'cases.yaml': GROUPED,
    'problem.yaml': `title: "No"\nchecker: 检查.ts\n${GROUPS}`,
    '检查.ts': OWN_API,
    'statement.md': '![](图%20一.PNG)',
    '图 一.PNG': 'picture',
  });
  expect(version).toBe('legacy');
  expect(yaml('problem.yaml')).toMatchObject({ name: 'No', type: 'scoring', validation: 'custom' });
  expect(names.filter((name) => !/^(\w[\w.-]*(\/|$))+$/.test(name))).toEqual(['.timelimit']);
  expect(
    names
      .filter((name) => name.startsWith('output_validators/validator/'))
      .map((name) => name.split('/')[2])
      .sort(),
  ).toEqual(['README', 'build', 'checker.js', 'package.json', 'run']);
  expect(
    read(`problem_statement/${/includegraphics.*\{(.*)\}/.exec(read('problem_statement/problem.en.tex'))[1]}`),
  ).toBe('picture');
  expect(read('data/secret/1-small/2-z.in')).toBe('1 2\n');
});

test('a legacy package files a wrong solution by whether it scores', SLOW, async (context) => {
  needs(context, 'gcc');
  const wrong = (when) => SUM_C.replace('a + b', `${when} ? 0 : a + b`);
  const { names } = await exported({
    'cases.yaml': GROUPED,
    'problem.yaml': `${GROUPS}\nsolutions:\n- { file: some.c, verdict: WA }\n- { file: none.c, verdict: WA }\n- { file: all.c, verdict: AC }`,
    'reference.js': printing('a + b'),
    'all.c': SUM_C,
    'some.c': wrong('a == 20'),
    'none.c': wrong('a'),
  });
  expect(names.filter((name) => /^submissions\/.*\./.test(name)).sort()).toEqual(
    ['accepted/all.c', 'other/reference.js', 'partially_accepted/some.c', 'wrong_answer/none.c'].map(
      (name) => `submissions/${name}`,
    ),
  );
});

const SHAPE =
  "import { inputShape } from 'pocket-judge';\ninputShape({ validate: (input) => /^\\d\\d? \\d\\d?\\n$/.test(input) ? undefined : 'bad', generate: () => '1 1\\n', shrink: () => [] });";

test.for([
  ['a description', { 'problem.yaml': 'input: "a: 0..99, b: 0..99"' }],
  ['a program', { 'problem.yaml': 'input: input.ts', 'input.ts': SHAPE }],
])('the input validator holds inputs to %s', async ([, files], context) => {
  needs(context, 'linux');
  const { byConstraints, warnings } = await exported(files);
  expect(await Promise.all(['1 2\n', '1 100\n', '1\n', '1 2 3\n'].map(byConstraints))).toEqual([42, 43, 43, 43]);
  expect(warnings).not.toContain('input validator');
});

test('without a description the form of the text is checked, as far as the cases keep it', async (context) => {
  needs(context, 'python3');
  const { byForm, warnings, names } = await exported({ 'cases.yaml': '- { input: "你  好", output: 1 }' });
  expect(await Promise.all(['好  你\n', '', '1\r\n', '1 \n', '1\n\n', '1'].map(byForm))).toEqual([
    42, 43, 43, 43, 43, 43,
  ]);
  expect(warnings).toContain('only the form of the text');
  expect(names).not.toContain('input_validators/constraints');
});

test.for([
  ['breaks the description', { 'problem.yaml': 'input: "a: 0..9, b: 0..9"' }, 'will reject the case "2"'],
  ['has a broken input.ts', { 'problem.yaml': 'input: input.ts', 'input.ts': '(' }, 'input.ts'],
])('a problem that %s is still exported, with a warning', async ([, files, warning]) => {
  expect((await exported(files)).warnings).toContain(warning);
});

test("a statement's text stays text in TeX", async () => {
  const { read, warnings } = await exported({
    'problem.yaml': 'title: 50% } \\input{title}',
    'statement.md': [
      'a_b & c#1 ~ \\input{prose} `\\input{code}` $1 \\le n_i \\lt 10^{9}$',
      '$\\input{maths}$ $^^5cinput$ $}$ $5%$',
      '```\n\\end{verbatim}\\input{block}\n```',
    ].join('\n\n'),
  });
  const [, ...lines] = read('problem_statement/problem.en.tex').split('\n');
  expect(lines.join('\n')).not.toMatch(/\\input|\^\^|\\end\{verbatim|[^\\]%|\$\}\$/);
  expect(lines[0]).toBe('\\problemname{50\\% \\} \\textbackslash{}input\\{title\\}}');
  expect(lines[2]).toMatch(/^a\\_b \\& c\\#1 .* \$1 \\le n_i < 10\^\{9\}\$$/);
  expect(warnings).toContain('The formula $\\input{maths}$');
});

test('what legacy cannot say makes a 2025-09 package, and the export says so', async () => {
  const { version, warnings, yaml } = await exported({
    'problem.yaml': 'checker: icpc',
    'cases.yaml': `${SUM_CASES}  checkerArguments: [float_tolerance, 0.1]`,
  });
  expect([version, yaml('problem.yaml').type]).toEqual(['2025-09', 'pass-fail']);
  expect(warnings).toContain('cannot hold checker arguments that differ by case');
});

test('in a 2025-09 package a group requires only earlier pass-fail groups', async () => {
  const { names, yaml } = await exported({ 'cases.yaml': CHAINED, 'problem.yaml': CHAIN }, '--format', 'icpc-2025-09');
  const groups = names.flatMap((name) => /^data\/(secret\/.*)\/test_group/.exec(name)?.[1] ?? []);
  const settingsOf = (group) => yaml(`data/${group}/test_group.yaml`);
  const links = groups.flatMap((group) => settingsOf(group).require_pass?.map((needed) => [needed, group]) ?? []);
  expect(links.length).toBeGreaterThan(3);
  expect(
    links.filter(([needed, group]) => needed >= group || settingsOf(needed).score_aggregation !== 'pass-fail'),
  ).toEqual([]);
  expect(groups.reduce((total, group) => total + settingsOf(group).max_score, 0)).toBe(settingsOf('secret').max_score);
});
