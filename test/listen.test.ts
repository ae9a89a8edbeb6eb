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
    task({ tests: [] }),
    task({ interactive: true }),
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
