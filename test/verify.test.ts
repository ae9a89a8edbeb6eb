import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cProgram, needs, SUM_CASES, workspace } from './support/judge.js';

async function fresh(context) {
  needs(context, 'g++');
  const space = workspace();
  await space.run(['new', 'p']);
  const put = (name, content) => space.write({ [`problems/p/${name}`]: content });
  const get = (name) => space.read(`problems/p/${name}`);
  return {
    ...space,
    put,
    get,
    edit: (name, from, to) => put(name, get(name).replace(from, to)),
    append: (name, more) => put(name, get(name) + more),
  };
}

/** What makes a workspace a checkout whose course has the problem. */
const CHECKOUT = { 'problems/course.yaml': '- { title: One, problems: [p] }', 'runner/bootstrap/judge.js': '' };

const checker = (body) =>
  `import { checker, reject } from 'pocket-judge';\nchecker(({ output, answer }) => { ${body} });`;
const generator = (body) => `import { generators } from 'pocket-judge';\ngenerators({ pair: (random) => ${body} });`;

test('a new problem is sound wherever it is copied, and is never made over another', async (context) => {
  const space = await fresh(context);
  cpSync(space.path('problems/p'), space.path('../else where/q'), { recursive: true });
  const { stdout, exitCode } = await space.run(['verify', 'p', '../else where/q']);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^p · sound.*\nq · sound/)]);
  space.put('statement.md', 'mine');
  expect([(await space.run(['new', 'p'])).exitCode, space.get('statement.md')]).toEqual([2, 'mine']);
});

test.for([
  ['files', /Did you mean/, (p) => p.append('problem.yaml', 'timLimit: 1s\n')],
  ['inputs', /"-1" cannot be in a/, (p) => p.append('cases.yaml', '- input: -1 2\n')],
  [
    'inputs',
    /does not keep a < 9/,
    (p) => [
      p.append('problem.yaml', 'groups: [{ name: g, points: 100, require: a < 9 }]\n'),
      p.append('cases.yaml', '  group: g\n'),
    ],
  ],
  ['generation', /gives none/, (p) => p.append('cases.yaml', '- generate: largest\n')],
  ['generation', /gives 0123/, (p) => p.append('cases.yaml', '- generate: largest\n  hash: "0123"\n')],
  [
    'generation',
    /differently each time/,
    (p) => [
      p.append('cases.yaml', '- generate: pair\n'),
      p.put('generators.ts', generator("Math.floor(Math.random() * 1e9) + ' 1'")),
    ],
  ],
  [
    'solutions',
    /reference.ts should get AC, but gets WA/,
    (p) => p.edit('reference.ts', 'a + b', 'a === 1 ? 0 : a + b'),
  ],
  [
    'solutions',
    /second.cpp should get AC, but gets WA/,
    (p) => p.put('solutions/second.cpp', p.get('solutions/int-sum.cpp')),
  ],
  [
    'solutions',
    /over half of 1 s/,
    (p) =>
      p.put(
        'solutions/second.cpp',
        `#include <ctime>\n${p.get('solutions/second.cpp').replace('long long a', 'while (clock() < 0.55 * CLOCKS_PER_SEC) {} long long a')}`,
      ),
  ],
  ['wrong-solutions', /should get WA, but gets AC/, (p) => p.edit('cases.yaml', '2000000000 2000000000', '5 6')],
  [
    'wrong-solutions',
    /should score 40, but scores 0/,
    (p) => p.edit('problem.yaml', 'verdict: WA', 'verdict: WA\n    score: 40'),
  ],
  [
    'checker',
    /accepts empty output/,
    (p) => [
      p.edit('problem.yaml', 'tokens', 'c.ts'),
      p.put('c.ts', checker("if (output.hasNext() && output.word() !== answer.word()) reject('no');")),
    ],
  ],
  [
    'checker',
    /every number changed/,
    (p) => [p.edit('problem.yaml', 'tokens', 'c.ts'), p.put('c.ts', checker("if (output.number() < 0) reject('no');"))],
  ],
  ['starter', /accepted as it is/, (p) => p.put('starter.cpp', p.get('solutions/second.cpp'))],
  ['starter', /gets CE/, (p) => p.put('starter.c', cProgram('oops'))],
  ['samples', /equals no sample case/, (p) => p.edit('statement.zh.md', '```output\n3', '```output\n4')],
  ['course', /needs editorial.md/, (p) => p.write(CHECKOUT)],
])('the %s rule can fail: %s', async ([rule, message, spoil], context) => {
  const space = await fresh(context);
  spoil(space);
  const { stdout, exitCode } = await space.run(['verify', 'p', '--json']);
  expect(JSON.parse(stdout)[0].faults).toContainEqual({ rule, message: expect.stringMatching(message) });
  expect(exitCode).toBe(1);
});

test("the shipped course's rules do not bind a coach's own course", async () => {
  const space = workspace({
    'problems/course.yaml': '- { title: 入门, problems: [p, lost] }',
    'problems/p/cases.yaml': SUM_CASES,
    'problems/p/statement.zh.md': '求和。',
  });
  expect(await space.json(['verify'])).toMatchObject([
    { problem: 'p', faults: [] },
    { problem: 'lost', faults: [{ rule: 'files' }] },
  ]);
});

test('--update-hashes writes only the hashes, and a changed generator is then JE', async (context) => {
  const space = await fresh(context);
  space.append('cases.yaml', '- generate: a=1..9  # few\n  seed: 5\n- name: made\n  generate: pair\n  hash: old\n');
  space.put('generators.ts', generator("random.integer(1, 9) + ' 1'"));
  const before = space.get('cases.yaml');
  expect((await space.run(['verify', 'p', '--update-hashes'])).exitCode).toBe(0);
  expect(space.get('cases.yaml').replace(/ {2}hash: [0-9a-f]{16}\n/g, '')).toBe(before.replace('  hash: old\n', ''));
  space.put('generators.ts', generator("random.integer(1, 9) + ' 2'"));
  expect((await space.json(['problems/p/reference.ts', '--no-explain'])).verdict).toBe('JE');
});

test("a problem's own solutions/ folder does not make it a workspace", async (context) => {
  const space = await fresh(context);
  const { stdout } = await space.run(['verify'], { cwd: space.path('problems/p/solutions') });
  expect(stdout).toMatch(/^p · sound[^\n]*$/);
});
