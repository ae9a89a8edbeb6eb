import { describe, expect, test } from 'vitest';
import { cProgram, exercise, needs, oneCase, SLOW, SUM_C, workspace } from './support/judge.js';

const java = (body, members = '') =>
  `public class Main { ${members} public static void main(String[] args) { ${body} } }`;
const go = (body, top = '') => `package main\nimport "fmt"\n${top}\nfunc main() {\n${body}\n}\n`;

test('doctor runs the self-test of every language', async (context) => {
  needs(context, 'g++', 'python3', 'pypy3', 'javac', 'rustc', 'go');
  const { languages, measures } = await workspace().json(['doctor']);
  const ids = ['cpp', 'c', 'python', 'pypy', 'java', 'javascript', 'typescript', 'rust', 'go'];
  expect(languages.map(({ id, state }) => [id, state])).toEqual(ids.map((id) => [id, 'works']));
  expect(measures).toBe(true);
});

test('a missing compiler gets its install command, from judging and from doctor', async (context) => {
  needs(context, 'linux');
  const space = exercise('a.go', go('fmt.Println(3)'));
  const options = { env: { PATH: space.root } };
  const { stderr, exitCode } = await space.run(['p', 'a.go'], options);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('sudo apt install golang-go')]);
  expect((await space.run(['doctor'], options)).stdout).toContain('sudo apt install default-jdk');
});

test.for([
  ['python3', 'a.py', 'print(1'],
  ['javac', 'a.java', 'class A { void f() {} }'],
  ['node', 'a.js', 'console.log(1'],
  ['node', 'a.ts', 'let a: = 1;'],
  ['rustc', 'a.rs', 'fn main() { nothing }'],
  ['go', 'a.go', go('nothing()')],
])('%s: %s that cannot be built is CE', async ([tool, file, source], context) => {
  needs(context, tool);
  const { verdict, compile } = await exercise(file, source).verdict();
  expect(verdict).toBe('CE');
  expect(compile.message).toMatch(new RegExp(`${file}|main method`));
});

test.for([
  [
    'python3',
    'a.py',
    'import sys\nsys.setrecursionlimit(10**7)\ndef f(n): return f(n - 1) + 1 if n else 0\nprint(f(10**6))',
  ],
  [
    'javac',
    'a.java',
    java('System.out.println(f(1000000));', 'static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }'),
  ],
  ['node', 'a.js', 'const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(1e6));'],
  [
    'rustc',
    'a.rs',
    'fn f(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(f(n - 1)) + 1 } }\nfn main() { println!("{}", f(1000000)); }',
  ],
  ['go', 'a.go', go('fmt.Println(f(1000000))', 'func f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }')],
])('%s recurses a million deep', SLOW, async ([tool, file, source], context) => {
  needs(context, tool, 'linux');
  expect(
    (await exercise(file, source, { cases: oneCase('', '1000000'), info: 'timeLimit: 10s' }).verdict()).verdict,
  ).toBe('AC');
});

test.for([
  ['python3', 'a.py', 'a = [0] * 10**12'],
  ['javac', 'a.java', java('System.out.println(new long[100000000].length);')],
  ['node', 'a.js', 'const all = []; for (;;) all.push(new Array(1e5).fill(1.5));'],
])('%s out of memory is MLE', async ([tool, file, source], context) => {
  needs(context, tool);
  expect((await exercise(file, source, { info: 'memoryLimit: 64MB\ntimeLimit: 10s' }).verdict()).verdict).toBe('MLE');
});

test.for([
  [
    'one array of nearly the limit',
    'int[] a = new int[30000000]; java.util.Arrays.fill(a, 1); System.out.println(a[5]);',
  ],
  [
    'much garbage',
    'int[][] k = new int[20][]; for (int i = 0; i < 3000; i++) k[i % 20] = new int[250000]; System.out.println(1);',
  ],
])('Java may use %s', async ([, body], context) => {
  needs(context, 'javac');
  const space = exercise('a.java', java(body), { cases: oneCase('', '1'), info: 'memoryLimit: 128MB\ntimeLimit: 10s' });
  expect((await space.verdict()).verdict).toBe('AC');
});

test('PyPy runs on request, and the time factor is shown', async (context) => {
  needs(context, 'pypy3');
  const space = exercise('solutions/p.py', 'import sys\nprint(sys.implementation.name)', {
    cases: oneCase('', 'pypy'),
  });
  const { stdout, exitCode } = await space.run(['p', '--language', 'pypy']);
  expect(stdout).toContain('of 2 s (×2 for PyPy)');
  expect(exitCode).toBe(0);
});

describe('the settings file', () => {
  test('changes flags, and ONLINE_JUDGE stays defined', async (context) => {
    needs(context, 'gcc');
    const files = { 'judge.yaml': 'languages:\n  c:\n    flags: -O0 \'-DWORD="two words"\'\n    time_factor: 1.5\n' };
    const result = await exercise('a.c', cProgram('printf("%s %d", WORD, ONLINE_JUDGE);'), {
      cases: oneCase('', 'two words 1'),
      files,
    }).verdict();
    expect(result).toMatchObject({ verdict: 'AC', limits: { timeMs: 1500 } });
  });

  test('adds a language', async () => {
    const files = { 'judge.yaml': 'languages:\n  shell:\n    extensions: [sh]\n    run: sh {source}\n' };
    expect(await exercise('solutions/p.sh', 'read a b; echo $((a + b))', { files }).json(['p'])).toMatchObject({
      verdict: 'AC',
      language: 'shell',
    });
  });

  test.for([
    ['languages:\n  c:\n    flgas: -O0\n', /judge.yaml:3: .*Did you mean "flags"/],
    ['languages:\n  pyhton:\n    timeFactor: 5\n', /judge.yaml:2: .*Did you mean "python"/],
    ['languages:\n  x:\n    extensions: .x\n    run: x {sorce}\n', /judge.yaml:4: .*Did you mean "source"/],
    ['languages:\n  c:\n    flags: –O2\n', /judge.yaml:3: .*dash/],
  ])('names its fault (%#)', async ([settings, message]) => {
    const { stderr, exitCode } = await exercise('a.c', SUM_C, { files: { 'judge.yaml': settings } }).run(['p', 'a.c']);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
