import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import {
  cleanEnvironment,
  cProgram,
  exercise,
  JUDGE,
  needs,
  needsNamespaces,
  oneCase,
  processesMentioning,
  SLOW,
  SUM_C,
} from './support/judge.js';

const PRINTS_VALUE = cProgram('printf("%d", VALUE);');
const ONE = oneCase('', '1');
const WITH_REFERENCE = {
  cases: '- input: 1 2\n- input: 5 6\n',
  files: { 'problems/p/reference.c': `${SUM_C}// reference\n` },
};

function withOwnCache(space, more = {}) {
  const cache = join(space.base, 'cache');
  const env = { JUDGE_CACHE: cache, ...more };
  const entries = () => readdirSync(join(cache, 'entries')).map((name) => join(cache, 'entries', name));
  return { ...space, cache, env, entries, judge: () => space.verdict([], { env }) };
}

describe('a build is never stale', () => {
  test('it is cached by content, and a source that no longer compiles is CE', async (context) => {
    needs(context, 'gcc');
    const space = withOwnCache(exercise('a.c', SUM_C, { files: { 'elsewhere/b.c': SUM_C } }));
    expect((await space.judge()).compile.cached).toBe(false);
    expect((await space.json(['p', 'elsewhere/b.c'], { env: space.env })).compile.cached).toBe(true);
    const { atime, mtime } = statSync(space.path('a.c'));
    space.write({ 'a.c': SUM_C.replace('a + b', 'a + z') });
    utimesSync(space.path('a.c'), atime, mtime);
    expect((await space.judge()).verdict).toBe('CE');
  });

  test.for([
    ['flags', 'a.c', PRINTS_VALUE, (n) => ({ 'judge.yaml': `languages:\n  c:\n    flags: -DVALUE=${n}` })],
    [
      'the compiler',
      'a.c',
      PRINTS_VALUE,
      (n) => ({ 'judge.yaml': 'languages:\n  c:\n    tool: ./cc', cc: `#!/bin/sh\nexec gcc -DVALUE=${n} "$@"` }),
    ],
    [
      'a nested header',
      'src/a.c',
      `#include "../x.h"\n${PRINTS_VALUE}`,
      (n) => ({ 'x.h': '#include "y/z.h"', 'y/z.h': `#define VALUE ${n}` }),
    ],
    [
      'a header found by -I',
      'a.c',
      `#include <x.h>\n${PRINTS_VALUE}`,
      (n, root) => ({ 'judge.yaml': `languages:\n  c:\n    flags: -I${root}/lib`, 'lib/x.h': `#define VALUE ${n}` }),
    ],
    ['a Python module', 'a.py', 'from helper import value\nprint(value)', (n) => ({ 'helper.py': `value = ${n}` })],
    [
      'a TypeScript module',
      'a.ts',
      "import { value } from './helper.js';\nconsole.log(value);",
      (n) => ({ 'helper.ts': `export const value = ${n};` }),
    ],
  ])('after a change to %s', async ([, file, source, files], context) => {
    needs(context, 'gcc', 'python3');
    const space = exercise(file, source, { cases: ONE });
    space.write(files(1, space.root));
    expect((await space.verdict()).verdict).toBe('AC');
    space.write(files(2, space.root));
    expect((await space.verdict()).verdict).toBe('WA');
  });
});

test('damaged or deleted entries cost only time', SLOW, async (context) => {
  needs(context, 'gcc');
  const space = withOwnCache(exercise('a.c', SUM_C, WITH_REFERENCE));
  const flip = (share) => (path) => {
    const bytes = readFileSync(path);
    bytes[Math.floor((bytes.length - 1) * share)] ^= 1;
    writeFileSync(path, bytes);
  };
  const swapAnswer = (path) => writeFileSync(path, readFileSync(path, 'latin1').replace('"3\\n"', '"4\\n"'), 'latin1');
  await space.judge();
  for (const damage of [
    flip(0),
    flip(0.5),
    flip(1),
    swapAnswer,
    (path) => truncateSync(path, 100),
    (path) => truncateSync(path),
    rmSync,
  ]) {
    for (const entry of space.entries()) damage(entry);
    expect((await space.judge()).verdict).toBe('AC');
  }
  expect((await space.judge()).compile.cached).toBe(true);
});

test('judges that share a cache agree, even while it is being deleted', SLOW, async (context) => {
  needs(context, 'gcc');
  const space = withOwnCache(exercise('a.c', SUM_C, WITH_REFERENCE));
  space.write({ 'b.c': SUM_C.replace('a + b', 'a - b') });
  const files = ['a.c', 'b.c', 'a.c', 'b.c', 'a.c', 'b.c'];
  const deleting = setInterval(() => execa('rm', ['-rf', space.cache], { reject: false }), 150);
  const results = await Promise.all(
    files.map((file) => space.json(['p', file, '--no-explain'], { env: space.env })),
  ).finally(() => clearInterval(deleting));
  expect(results.map((each) => each.verdict)).toEqual(['AC', 'WA', 'AC', 'WA', 'AC', 'WA']);
});

test('kill -9 at any moment does not break the next run', SLOW, async (context) => {
  needs(context, 'gcc');
  const space = withOwnCache(exercise('a.c', SUM_C, WITH_REFERENCE));
  for (let delay = 60; delay < 1500; delay *= 1.5) {
    rmSync(space.cache, { recursive: true, force: true });
    const judging = space.run(['p', 'a.c', '--no-explain'], { env: space.env });
    await setTimeout(delay);
    judging.kill('SIGKILL');
    await judging;
    expect((await space.judge()).verdict).toBe('AC');
  }
});

test('a cache that cannot be written is done without', async (context) => {
  needs(context, 'gcc');
  const space = exercise('a.c', SUM_C, WITH_REFERENCE);
  expect((await space.verdict([], { env: { JUDGE_CACHE: space.path('a.c') } })).verdict).toBe('AC');
});

test("the cache stays within its limit, and others' files in it are kept", async (context) => {
  needs(context, 'gcc');
  const space = withOwnCache(exercise('a.c', '', { cases: ONE }), { JUDGE_CACHE_MB: '3' });
  mkdirSync(join(space.cache, 'entries'), { recursive: true });
  writeFileSync(join(space.cache, 'entries', 'notes.txt'), 'mine');
  for (let round = 1; round <= 8; round++) {
    space.write({ 'a.c': `char table[600000] = {${round}};\n${cProgram('puts("1");')}` });
    expect((await space.judge()).verdict).toBe('AC');
  }
  expect(space.entries().reduce((total, path) => total + statSync(path).size, 0)).toBeLessThanOrEqual(3 * 1024 * 1024);
  expect((await space.judge()).compile.cached).toBe(true);
  expect(existsSync(join(space.cache, 'entries', 'notes.txt'))).toBe(true);
});

test('a precompiled header is used only while it is intact and applies', SLOW, async (context) => {
  needs(context, 'g++', 'linux');
  const source = (top, body) =>
    `${top}#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { ${body} std::cout << 1; }\n`;
  const files = { 'judge.yaml': 'languages:\n  cpp:\n    flags: -O0 -H\n' };
  const space = withOwnCache(exercise('a.cpp', source('', ''), { cases: ONE, files }));
  const usesHeader = async (top, body) => {
    space.write({ 'a.cpp': source(top, body) });
    const { verdict, compile } = await space.judge();
    expect(verdict).toBe('AC');
    return /^! .*\.gch/m.test(compile.message);
  };
  const built = () =>
    vi.waitFor(() => expect(processesMentioning(space.cache)).toEqual([]), { timeout: 200_000, interval: 200 });
  expect(await usesHeader('', '')).toBe(false);
  await built();
  expect(await usesHeader('// edited\n', '')).toBe(true);
  expect(await usesHeader('#define NDEBUG\n', 'assert(false);')).toBe(false);
  const [key] = readdirSync(join(space.cache, 'headers'));
  writeFileSync(join(space.cache, 'headers', key, 'bits', 'stdc++.h.gch'), 'damage', { flag: 'r+' });
  space.env.JUDGE_CACHE_MB = '200';
  expect(await usesHeader('// edited again\n', '')).toBe(false);
});

test('a full disk is a judge error or the right verdict, never a wrong one', SLOW, async (context) => {
  needsNamespaces(context);
  const printer = cProgram('for (int i = 0; i < 200000; i++) printf("%d\\n", i);');
  const space = exercise('a.c', printer, {
    cases: '- input: 1\n- input: 2\n- input: 3\n',
    files: { 'problems/p/reference.c': `${printer}//\n` },
  });
  const outcomes = new Set();
  for (const kilobytes of [4, 40, 100, 400, 1500, 3000, 5000, 9000, 40_000]) {
    const small = ['--dev-bind', '/', '/', '--size', String(kilobytes * 1024), '--tmpfs', space.temporary];
    const env = { ...cleanEnvironment(), TMPDIR: space.temporary, JUDGE_CACHE: join(space.temporary, 'cache') };
    const { stdout, exitCode } = await execa(
      'bwrap',
      [...small, process.execPath, JUDGE, 'p', 'a.c', '--json', '--no-explain'],
      { cwd: space.root, env, extendEnv: false, reject: false },
    );
    expect([0, 2], stdout).toContain(exitCode);
    if (exitCode === 2) expect(stdout).toContain('The disk is full');
    outcomes.add(exitCode);
  }
  expect(outcomes.size).toBe(2);
});
