import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SLOW } from './support/judge.js';
import { importing, printing } from './support/packages.js';
import { serving } from './support/server.js';

const task = (changes) =>
  JSON.stringify({
    name: 'A. Add',
    url: 'https://codeforces.com/contest/7/problem/A',
    timeLimit: 2000,
    memoryLimit: 256,
    tests: [{ input: '1 2\n', output: '3\n' }],
    input: { type: 'stdin' },
    output: { type: 'stdout' },
    batch: { id: 'x', size: 1 },
    ...changes,
  });
const EXTENSION = { 'content-type': 'application/json', origin: 'chrome-extension://abcdef' };

async function listening() {
  const space = importing({});
  const server = await serving(space, ['listen', '--port', '0']);
  return {
    ...space,
    server,
    post: async (body, headers = EXTENSION) => (await server.send('POST', '/', headers, body)).status,
  };
}

test('a contest arrives as problems with starter files, and a repeat changes nothing', async () => {
  const space = await listening();
  const others = [
    { url: 'https://www.luogu.com.cn/problem/P1605', name: '迷宫' },
    { url: 'https://a.example/1', name: '../Maze' },
  ];
  expect(await Promise.all([task(), ...others.map(task)].map((body) => space.post(body)))).toEqual([200, 200, 200]);
  space.write({ 'solutions/cf7a.cpp': 'mine' });
  expect(await space.post(task())).toBe(200);
  expect(readdirSync(space.path('problems'))).toEqual(['cf7a', 'maze-2', 'p1605']);
  expect([space.read('solutions/cf7a.cpp'), space.read('solutions/p1605.cpp')]).toEqual([
    'mine',
    expect.stringContaining('main'),
  ]);
  expect(await space.judging('cf7a', 'a + b')).toMatchObject({ verdict: 'AC', limits: { timeMs: 4000 } });
});

test('pages, other hosts and bad bodies make nothing, and listening goes on', async () => {
  const space = await listening();
  for (const headers of [
    { origin: 'https://a.example' },
    { origin: 'null' },
    { host: 'a.example' },
    { 'content-type': 'text/plain' },
  ])
    expect(await space.post(task(), { ...EXTENSION, ...headers })).toBe(403);
  expect((await space.server.send('OPTIONS', '/', { origin: 'https://a.example' })).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
  for (const body of [
    '{',
    task({ tests: 3 }),
    task({ input: { type: 'file', fileName: '../x' }, output: { type: 'file', fileName: 'y' } }),
  ])
    expect(await space.post(body)).toBe(400);
  expect(await space.post('', { ...EXTENSION, 'content-length': 9e6 })).toBe(413);
  expect(existsSync(space.path('problems')) ? readdirSync(space.path('problems')) : []).toEqual([]);
  expect(await space.post(task())).toBe(200);
  const second = await space.run(['listen', '--port', space.server.address.port]);
  expect([second.exitCode, second.stderr]).toEqual([2, expect.stringContaining('in use')]);
});

test('a received problem takes added cases, and is stress tested against a brute force', SLOW, async () => {
  const space = await listening();
  await space.post(task());
  space.write({
    'solutions/cf7a.js': printing('a > 6 ? 0 : a + b'),
    'brute.js': printing('a + b'),
    'in.txt': '2 2',
    'out.txt': '4',
  });
  expect((await space.json(['cases', 'cf7a', '--add'], { input: '9 1\n' })).error.message).toContain('--output');
  expect((await space.json(['cases', 'cf7a', '--add'], { input: '9 1\r\n---\r\n10\r\n' })).name).toBe('mine-1');
  expect((await space.json(['cases', 'cf7a', '--add', '--input', 'in.txt', '--output', 'out.txt'])).name).toBe(
    'mine-2',
  );
  expect((await space.json(['cf7a'])).cases.map(({ verdict }) => verdict)).toEqual(['AC', 'WA', 'AC']);
  space.write({
    'problems/cf7a/problem.yaml': `${space.read('problems/cf7a/problem.yaml')}input: "a: 1..20, b: 1..20"\n`,
  });
  expect((await space.json(['stress', 'cf7a', '--against', 'brute.js', '--seed', '1'])).counterexample.input).toBe(
    '7 1\n',
  );
});

test('passing the samples is not solving, and a wrong answer points to checkers', async () => {
  const space = await listening();
  await space.post(task());
  expect(await space.judging('cf7a', 'a - b')).toMatchObject({
    verdict: 'WA',
    advice: expect.stringContaining('checker'),
  });
  expect(await space.judging('cf7a', 'a + b')).toMatchObject({ verdict: 'AC', samplesOnly: true });
  expect((await space.json(['list'])).at(-1)).toMatchObject({ id: 'cf7a', status: 'attempted', samplesPassed: true });
  expect((await space.json(['stats'])).solved).toBe(0);
  expect((await space.json(['show', 'a.', 'add'])).id).toBe('cf7a');
});

test('YES and NO may have any case on Codeforces, but not on AtCoder', async () => {
  const space = await listening();
  const tests = [{ input: '1 2\n', output: 'YES\n3\n' }];
  await space.post(task({ tests }));
  await space.post(task({ tests, url: 'https://atcoder.jp/contests/abc1/tasks/abc1_a' }));
  const verdictOf = async (problem, printed) => (await space.judging(problem, printed)).verdict;
  expect([await verdictOf('cf7a', "'Yes', 3"), await verdictOf('cf7a', "'No', 3")]).toEqual(['AC', 'WA']);
  expect(await space.judging('abc1_a', "'Yes', 3")).toMatchObject({
    verdict: 'WA',
    advice: expect.stringContaining('letter case'),
  });
});

test.for([
  [{ interactive: true }, /interactive/],
  [{ tests: [] }, /without samples/],
])('%j gets a folder and a starter, and is never accepted', async ([changes, message]) => {
  const space = await listening();
  expect(await space.post(task(changes))).toBe(200);
  expect(space.read('solutions/cf7a.cpp')).toContain('main');
  expect((await space.judging('cf7a', 'a + b')).error.message).toMatch(message);
  expect((await space.json(['run', 'cf7a', 'try.js'], { input: '1 2\n' })).actual).toBe('3\n');
  expect((await space.json(['verify', 'cf7a']))[0].sound).toBe(false);
});

test.for([
  ['input', "console.log(fs.readFileSync('a.txt', 'utf8').length - 1)"],
  ['output', "fs.writeFileSync('a.txt', String(fs.readFileSync(0).length - 1))"],
])('a file for the %s alone is used', async ([side, source]) => {
  const space = await listening();
  await space.post(task({ [side]: { type: 'file', fileName: 'a.txt' } }));
  space.write({ 'file.js': `const fs = require('fs');\n${source}` });
  expect((await space.json(['cf7a', 'file.js', '--no-explain'])).verdict).toBe('AC');
  expect((await space.judging('cf7a', 'a + b')).verdict).toBe('WA');
});

test('the guessed description serves stress with a warning, and never calls an input invalid', SLOW, async () => {
  const space = await listening();
  await space.post(task({ tests: [{ input: '9 8\n', output: '17\n' }] }));
  space.write({ 'solutions/cf7a.js': printing('a < b ? 0 : a + b'), 'brute.js': printing('a + b') });
  expect(await space.json(['stress', 'cf7a', '--against', 'brute.js', '--seed', '1', '--no-explain'])).toMatchObject({
    counterexample: { input: '1 2\n' },
    printedError: expect.stringContaining('a guess'),
  });
  expect((await space.json(['run', 'cf7a'], { input: '500 1\n' })).invalid).toBeUndefined();
});
