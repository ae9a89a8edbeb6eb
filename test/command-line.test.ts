import { utimesSync } from 'node:fs';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { exercise, oneCase, SUM_CASES, workspace } from './support/judge.js';

const SUM = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); console.log(a + b);";
const ECHO = "process.stdout.write(require('fs').readFileSync(0));";

describe('choosing what to judge', () => {
  test('with no solution, the example is judged and the report says so', async () => {
    const { stdout, exitCode } = await workspace().run(['maze', '--samples']);
    expect(stdout).toMatch(/shipped example.*solutions\/maze\.cpp/);
    expect(stdout).toContain('2 of 2 cases passed');
    expect(exitCode).toBe(0);
  });

  test('the most recently saved source wins, and other files do not count', async () => {
    const space = exercise('solutions/p.js', SUM, {
      files: { 'solutions/p.ts': 'console.log(0)', 'solutions/p.exe': 'MZ' },
    });
    utimesSync(space.path('solutions/p.ts'), 1, 1);
    const { stdout } = await space.run(['p']);
    expect(stdout).toMatch(/solutions\/p\.js.*\n.*most recently saved.*\nAC/);
  });

  test('a source saved as .txt is not passed over for the example', async () => {
    const { stderr, exitCode } = await workspace({ 'solutions/maze.cpp.txt': '' }).run(['maze']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Rename it to maze.cpp')]);
  });

  test('a file names its problem, from any folder of the workspace', async () => {
    const space = exercise('solutions/p.js', SUM);
    expect(await space.json(['p.js'], { cwd: space.path('solutions') })).toMatchObject({ problem: 'p', verdict: 'AC' });
  });

  test("the workspace's problem wins a clash, and one named like a command is reached by path", async () => {
    const space = workspace({
      'problems/maze/cases.yaml': SUM_CASES,
      'problems/list/cases.yaml': SUM_CASES,
      'a.js': SUM,
    });
    expect((await space.json(['maze', 'a.js'])).verdict).toBe('AC');
    expect((await space.json(['problems/list', 'a.js'])).verdict).toBe('AC');
    expect(await space.json(['list'])).toContainEqual({
      id: 'maze',
      title: 'maze',
      tags: [],
      status: 'solved',
      chapter: 'Breadth-first search',
    });
  });
});

test.for([
  [['mzae'], /Did you mean "maze"/],
  [['queens'], /Did you mean "n-queens"/],
  [['lsit'], /Did you mean "list"/],
  [['maze', '--jsno'], /Did you mean "--json"/],
  [['maze', '--jobs', '0'], /whole number from 1/],
  [['maze', '--case'], /value is missing/],
  [['maze', '--case', 'coridor'], /Did you mean "corridor"/],
  [['maze', 'absent.cpp'], /absent.cpp: No such file/],
  [['maze', '--language', 'pascal'], /no language called "pascal"/],
  [['maze', '--locale', 'fr'], /en or zh/],
  [['run', 'maze', '--input', 'absent.txt'], /absent.txt: No such file/],
  [['show'], /missing for PROBLEM/],
])('wrong usage: %j', async ([words, message]) => {
  const { stdout, stderr, exitCode } = await workspace().run(words);
  expect([exitCode, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});

test('an error under --json is one JSON document too', async () => {
  const space = exercise('a.js', SUM, { cases: '- input: 1\n  ouput: 2\n' });
  expect(await space.verdict()).toMatchObject({
    exitCode: 2,
    error: { file: space.path('problems/p/cases.yaml'), line: 2 },
  });
});

test.for([
  ['--locale', ['--locale', 'zh'], {}, {}],
  ['LANG', [], { LANG: 'zh_CN.UTF-8' }, {}],
  ['the settings', [], {}, { 'judge.yaml': 'locale: zh' }],
])('Chinese is chosen by %s', async ([, words, env, files]) => {
  const space = exercise('a.js', 'console.log(4)', { files });
  expect((await space.run(['p', 'a.js', ...words], { env })).stdout).toMatch(/答案错误[\s\S]*应为 "3"/);
  expect((await space.run(['--help', ...words], { env })).stdout).toContain('用法');
  expect((await space.run(['show', 'maze', ...words], { env })).stdout).toContain('1 ≤ n, m ≤ 20');
});

describe('the report', () => {
  const report = async (input, output, source = ECHO) =>
    (await exercise('a.js', source, { cases: oneCase(input, output) }).run(['p', 'a.js'])).stdout;

  test('marks every wrong cell of a grid, in columns', async () => {
    const lines = (await report('0 9 2\n1 2 3\n-1 3 10\n', '0 1 2\n1 2 3\n2 3 4\n')).split('\n');
    const marked = lines.flatMap((line, row) =>
      [...line.matchAll(/\^+/g)].map(({ 0: carets, index }) => lines[row - 1].substr(index, carets.length)),
    );
    expect(marked).toEqual(['9', '-1', '10']);
  });

  test('keeps equal lines together after an extra one', async () => {
    expect(await report('a\ndebug\nb\nc\n', 'a\nb\nc\n')).toMatch(/2: b +│ 3: b/);
  });

  test('scrolls a long line to its wrong token', async () => {
    const numbers = Array.from({ length: 5000 }, (_, index) => index).join(' ');
    expect(await report(numbers.replace(' 4000 ', ' oops '), numbers)).toMatch(
      /item 4001[\s\S]*3999 4000 .*3999 oops /,
    );
  });

  test('shows the smallest failing case, stderr apart, and a command that repeats it', async () => {
    const cases = '- { input: 100 200, output: 300 }\n- { name: "it\'s small", input: 1 2, output: 3 }\n';
    const { stdout } = await exercise('a.js', 'console.error("thinking"); console.log(0)', { cases }).run([
      'p',
      'a.js',
      '--no-explain',
    ]);
    expect(stdout).toContain("Smallest failing case: it's small (WA)");
    expect(stdout).toMatch(/stderr.*\n +thinking/);
    expect(stdout).toContain(`judge p a.js --case 'it'\\''s small'`);
  });
});

describe('--junit', () => {
  test('writes well-formed XML whatever the names and the output hold', async () => {
    const cases = JSON.stringify([
      { name: '<a & "b">', input: '\u0001]]>', output: 'x' },
      { input: 'y', output: 'y' },
    ]);
    const space = exercise('a.js', ECHO, { cases });
    await space.verdict(['--junit', 'out/report.xml']);
    const xml = space.read('out/report.xml');
    expect(XMLValidator.validate(xml)).toBe(true);
    const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', htmlEntities: true }).parse(
      xml,
    ).testsuites;
    expect(testsuite).toMatchObject({
      tests: '2',
      failures: '1',
      testcase: [{ name: '<a & "b">', failure: { type: 'WA' } }, { name: '2' }],
    });
  });

  test('counts a compile error as a failure', async () => {
    const space = exercise('a.js', '(');
    await space.verdict(['--junit', 'report.xml']);
    expect(space.read('report.xml')).toContain('<failure type="CE"');
  });

  test('never overwrites a source', async () => {
    const space = exercise('solutions/p.js', SUM);
    expect((await space.run(['p', '--junit', 'solutions/p.js'])).exitCode).toBe(2);
    expect(space.read('solutions/p.js')).toBe(SUM);
  });
});

describe('judge run', () => {
  test("shows the output beside the reference's, from stdin or a file", async () => {
    const space = workspace({ 'in.txt': '1 2\r\n1 1\r\n', 'a.js': 'console.log("0 5")' });
    const right = await space.run(['run', 'maze'], { input: '1 2\n1 1\n' });
    expect([right.exitCode, right.stdout]).toEqual([0, expect.stringMatching(/1: 0 1 +│ 1: 0 1/)]);
    const wrong = await space.run(['run', 'maze', 'a.js', '--input', 'in.txt']);
    expect([wrong.exitCode, wrong.stdout]).toEqual([1, expect.stringMatching(/1: 0 1 +│ 1: 0 5/)]);
  });

  test('claims no verdict when there is no reference', async () => {
    const { stdout } = await exercise('a.js', SUM).run(['run', 'p', 'a.js'], { input: '30 4' });
    expect(stdout).toMatch(/34\n.*no reference/);
    expect(stdout).not.toContain('AC');
  });
});

test('show prints the samples of a problem with no statement, as text', async () => {
  const cases = JSON.stringify([
    { sample: true, input: '\u001b[2Jhi', output: 'there' },
    { input: 'hidden', output: '' },
  ]);
  const { stdout } = await exercise('a.js', '', { cases }).run(['show', 'p']);
  expect(stdout).toMatch(/\\x1b\[2Jhi[\s\S]*there/);
  expect(stdout).not.toContain('hidden');
});

test('init keeps what is there', async () => {
  const space = workspace({ 'judge.yaml': 'locale: en\n', 'solutions/maze.cpp': 'mine' });
  expect((await space.run(['init'])).exitCode).toBe(0);
  expect([space.read('judge.yaml'), space.read('solutions/maze.cpp')]).toEqual(['locale: en\n', 'mine']);
});
