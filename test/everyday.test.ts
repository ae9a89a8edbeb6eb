import { expect, test } from 'vitest';
import { browsing, eventually } from './support/browser.js';
import { cProgram, exercise, needs, SLOW, SUM_CASES, workspace } from './support/judge.js';

// Templates, bundles, include folders, debugging runs and live sessions.

/** Runs a bundle where none of the files that it came from can be found. */
async function runElsewhere(name, source) {
  const { json } = workspace({ [name]: source });
  return json(['run', name, '--no-explain', '--no-local'], { input: '' });
}

test('a template is the starter of its language only', async () => {
  const space = workspace({ 'template.cpp': '// mine\n' });
  await space.run(['start', 'maze']);
  await space.run(['start', 'sudoku', '--language', 'python']);
  expect([space.read('solutions/maze.cpp'), space.read('solutions/sudoku.py')]).toEqual([
    '// mine\n',
    expect.stringContaining('main'),
  ]);
});

const HEADERS = {
  'judge.yaml': 'include: 库\n',
  '库/kit/all': '#include "kit/add.h"\n#include <kit/twice.h>\n',
  '库/kit/add.h': '#ifndef KIT_ADD\n#define KIT_ADD 1\nint add(int a, int b) { return a + b; }\n#endif\n',
  '库/kit/twice.h': '\ufeff#pragma once\r\n#include "add.h"\r\nint twice(int a) { return add(a, a); }',
  'solutions/once.h': '#pragma once\nint one(void) { return 1; }\n',
  'solutions/step.h': 'sum += 10;\n',
  'solutions/debug.h': '#error only for my machine\n',
  'solutions/a.c': `#include <stdio.h>
#ifdef NEVER_SET
#include "once.h"
#endif
#ifdef LOCAL
#include "debug.h"
#endif
/*
#include "debug.h"
*/
#include <kit/all> // everything
#include "kit/twice.h"
#include "once.h"
#include "once.h"
int main(void) {
  int sum = twice(2) + one();
#include "step.h"
#include "step.h"
  printf("%d\\n", sum);
}
`,
};

test('a bundle of headers means what the files did, and include folders start from the workspace', async (context) => {
  needs(context, 'gcc');
  const space = workspace(HEADERS);
  const here = { cwd: space.path('solutions'), input: '' };
  expect((await space.json(['run', 'a.c', '--no-local', '--no-explain'], here)).actual).toBe('25\n');
  const { stdout } = await space.run(['bundle', 'a.c'], here);
  expect(stdout).not.toContain('only for my machine');
  expect(await runElsewhere('b.c', stdout)).toMatchObject({ actual: '25\n', compile: { message: '' } });
});

test('a bundle of Python modules keeps their names apart, and leaves other files out', async (context) => {
  needs(context, 'python3');
  const space = workspace({
    'solutions/a.py':
      '"""Mine."""\nfrom __future__ import annotations\nimport first, kit.deep as deep  # not other\nfrom kit import name\nprint(first.name, deep.name, name)\n',
    'solutions/first.py': `name = '''a\\tb'''\nif __name__ == '__main__':\n    print('own test')\nquote = ''`,
    'solutions/kit/__init__.py': 'from .deep import name as inner\nname = inner + "包"\n',
    'solutions/kit/deep.py': 'name = "deep"\n',
    'solutions/other.py': 'secret = 1\n',
  });
  const { source } = await space.json(['bundle', 'solutions/a.py']);
  expect(source).not.toContain('secret');
  expect((await runElsewhere('b.py', source)).actual).toBe('a\tb deep deep包\n');
});

test('a solution of one file is its own bundle, and other languages with modules are refused', async () => {
  const space = exercise('solutions/p.js', 'console.log(1);\n', {
    files: { 'b.js': "require('./c.js');", 'c.js': '' },
  });
  expect((await space.json(['bundle', 'p'])).source).toBe('console.log(1);\n');
  expect((await space.json(['bundle', 'b.js'])).error.message).toContain('Only C, C++ and Python');
});

test("the page's Copy button copies the bundle", SLOW, async (context) => {
  const space = exercise('solutions/p.cpp', '#include "mine.h"\n', { files: { 'solutions/mine.h': 'int mine;\n' } });
  const { page, editor } = await browsing(context, space, '#/problem/p');
  await editor.waitFor();
  await page.locator('.file-bar').getByRole('button', { name: 'Copy' }).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe('int mine;\n');
});

test.for(['bundle', 'play'])('a problem called %s is still judged by its name', async (name) => {
  const space = workspace({ [`problems/${name}/cases.yaml`]: SUM_CASES, [`solutions/${name}.js`]: 'console.log(3)' });
  expect((await space.json([name, '--no-explain'])).cases).toHaveLength(2);
});

test('the C++ standard is one setting, beside any flags', SLOW, async (context) => {
  needs(context, 'g++');
  const space = workspace({
    'a.cpp': '#include <cstdio>\nint main() { std::printf("%ld %d", __cplusplus / 100, X); }',
  });
  const printed = (standard) => {
    space.write({ 'judge.yaml': `standard: ${standard}\nlanguages:\n  c++:\n    flags: -DX=1 -std=c++17\n` });
    return space.json(['run', 'a.cpp', '--no-explain'], { input: '' });
  };
  expect([(await printed('C++ 20')).actual, (await printed('14')).actual]).toEqual(['2020 1', '2014 1']);
  expect((await printed('c++19')).error).toMatchObject({ line: 1, message: expect.stringContaining('c++20') });
});

const DEBUGGING = cProgram(`int a, b;
#ifdef LOCAL
freopen("in.txt", "r", stdin);
for (int i = 0; i < 30000; i++) fprintf(stderr, "debug line %d\\n", i);
#endif
scanf("%d %d", &a, &b);
printf("%d\\n", a + b);`);

test('run defines LOCAL, keeps the input that it was given and shows all of stderr', async (context) => {
  needs(context, 'gcc');
  const space = exercise('solutions/p.c', DEBUGGING);
  const run = (...words) => space.json(['run', 'p', '--no-explain', ...words], { input: '1 2\n' });
  const { actual, stderr } = await run();
  expect([actual, stderr.split('\n').length]).toEqual(['3\n', 30_001]);
  expect((await space.run(['run', 'p', '--no-explain'], { input: '1 2\n' })).stdout.match(/debug line/g)).toHaveLength(
    30_000,
  );
  expect((await run('--no-local')).stderr).toBe('');
});

test('judging does not define LOCAL, and a run does without it where it does not compile', async (context) => {
  needs(context, 'gcc');
  const space = exercise('solutions/p.c', `#ifdef LOCAL\n#include "absent.h"\n#endif\n${DEBUGGING}`);
  expect((await space.verdict()).verdict).toBe('AC');
  expect(await space.json(['run', 'p', '--no-explain'], { input: '1 2\n' })).toMatchObject({
    actual: '3\n',
    printedError: expect.stringContaining('absent.h'),
  });
});

test('a file that belongs to no problem can be run, but not judged', async () => {
  const space = workspace({ 'try.js': "console.log(require('fs').readFileSync(0, 'utf8').length)" });
  expect(await space.json(['run', 'try.js'], { input: 'ab\n' })).toMatchObject({
    problem: null,
    actual: '3\n',
    checked: false,
    exitCode: 0,
  });
  expect((await space.json(['try.js'])).exitCode).toBe(2);
});

/** Says each line only once the other side has said what it follows. */
async function converse(child, turns) {
  let heard = '';
  child.stdout.on('data', (chunk) => {
    heard += chunk;
  });
  for (const [awaited, line] of turns) {
    await expect.poll(() => heard, { timeout: 30_000 }).toContain(awaited);
    child.stdin.write(`${line}\n`);
  }
  return child;
}

test("a person can play an interactive problem's solution, one line at a time", async () => {
  const space = workspace({ 'secret.txt': '100 42\n' });
  const played = await converse(space.run(['play', 'guess-number', '--input', 'secret.txt']), [
    ['100', '50'],
    ['lower', '40'],
    ['higher', '42'],
  ]);
  expect([played.exitCode, played.stdout]).toEqual([0, '100\nlower\nhigher\ncorrect\nAC Accepted']);
  expect(await space.json(['play', 'guess-number'], { input: 'seven\n' })).toMatchObject({
    verdict: 'WA',
    exitCode: 1,
  });
  expect((await space.json(['play', 'maze'])).error.message).toContain('not an interactive problem');
});

test('a person can play the judge of a running program, whose output stays text', async (context) => {
  needs(context, 'gcc');
  const space = workspace({
    'ask.c': cProgram('int x; puts("? \\033[2J"); fflush(stdout); scanf("%d", &x); printf("! %d\\n", x);'),
  });
  const { exitCode, stdout } = await converse(space.run(['run', 'ask.c', '--live']), [['?', '7']]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('! 7')]);
  expect(stdout).not.toContain('\u001b');
});
