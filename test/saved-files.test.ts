import { describe, expect, test } from 'vitest';
import { gbk, SAVINGS } from './support/encodings.js';
import { cProgram, ECHO_C, exercise, needs, oneCase, SLOW, SUM_C } from './support/judge.js';

for (const [saving, save] of Object.entries(SAVINGS))
  describe(`files saved as ${saving}`, saving === 'GBK' ? {} : SLOW, () => {
    test('YAML, data files, sources and headers read as in UTF-8', async (context) => {
      needs(context, 'gcc');
      const source =
        '#include "word.h"\n// 复制输入\n' +
        cProgram('for (int c; (c = getchar()) != EOF;) c == 13 ? abort() : putchar(c);\nputs(WORD "好");');
      const space = exercise('a.c', save(source), {
        cases: save(
          '# 测试点\n- name: 迷宫\n  input: |\n    起点\n    2\n  output: |\n    起点\n    2\n    你好\n- inputFile: a.in\n  outputFile: a.out\n',
        ),
        info: save('title: 题目\ntimeLimit: 2s\nchecker: exact\n'),
        files: {
          'word.h': save('#define WORD "你" /* 第一个字 */\n'),
          'problems/p/a.in': save('1 数据\n'),
          'problems/p/a.out': save('1 数据\n你好\n'),
          'judge.yaml': save('# 设置\nlanguages:\n  c:\n    timeFactor: 2\n'),
        },
      });
      expect(await space.verdict()).toMatchObject({
        verdict: 'AC',
        limits: { timeMs: 4000 },
        cases: [{ name: '迷宫' }, { name: '2' }],
      });
    });
  });

test.for([
  ['python3', 'a.py', '# -*- coding: gbk -*-\nprint("你好")  # 问候\n'],
  ['javac', 'a.java', 'class A { /* 问候 */ public static void main(String[] a) { System.out.println("你好"); } }\n'],
  ['node', 'a.js', 'console.log("你好"); // 问候\n'],
  ['rustc', 'a.rs', 'fn main() { println!("你好"); } // 问候\n'],
  ['go', 'a.go', 'package main\nimport "fmt"\nfunc main() { fmt.Println("你好") } // 问候\n'],
])('a GBK source for %s prints UTF-8', async ([tool, file, source], context) => {
  needs(context, tool);
  expect((await exercise(file, gbk(source), { cases: oneCase('', '你好') }).verdict()).verdict).toBe('AC');
});

test('GBK that happens to be valid UTF-8 is still Chinese, and accented Latin is still UTF-8', async () => {
  expect((await exercise('a.js', gbk('console.log("学习")'), { cases: oneCase('', '学习') }).verdict()).verdict).toBe(
    'AC',
  );
  expect(
    (await exercise('a.js', 'console.log("é")', { cases: '- input: ""\n  output: "\\u00e9"' }).verdict()).verdict,
  ).toBe('AC');
});

test('CRLF is mended across the edges of read windows', async (context) => {
  needs(context, 'gcc');
  const files = { 'problems/p/in': '1\r\n'.repeat(400_000), 'problems/p/out': '1\n'.repeat(400_000) };
  const space = exercise('a.c', ECHO_C, {
    cases: '- inputFile: in\n  outputFile: out\n',
    info: 'checker: exact',
    files,
  });
  expect((await space.verdict()).verdict).toBe('AC');
});

test('an undecodable byte is WA, shown escaped', async (context) => {
  needs(context, 'gcc');
  const { cases } = await exercise('a.c', cProgram('putchar(0x80);'), { cases: oneCase('', '\ufffd') }).verdict();
  expect(cases[0]).toMatchObject({ verdict: 'WA', message: expect.stringContaining('"\\x80"') });
});

test('a compile error quotes a GBK line readably', async (context) => {
  needs(context, 'gcc');
  const { compile } = await exercise('a.c', gbk('int main(void) { return missing; } // 这里有错\n')).verdict();
  expect(compile.message).toContain('// 这里有错');
});

test.for(['练习 一/求和.c', `it's "mine" $HOME.c`, '-dash.c', 'SUM.C', 'a;b&c(1).c'])(
  'the path %s is judged',
  async (file, context) => {
    needs(context, 'gcc');
    expect((await exercise(file, SUM_C).verdict()).verdict).toBe('AC');
  },
);

test('P.CPP is found as the solution of p, and names it', async (context) => {
  needs(context, 'g++');
  const space = exercise('solutions/P.CPP', SUM_C.replace('void', ''));
  for (const word of ['p', 'solutions/P.CPP'])
    expect(await space.json([word, '--no-explain'])).toMatchObject({ verdict: 'AC', language: 'cpp' });
});

test('scalars are compared as typed, and empty ones can pass', async (context) => {
  needs(context, 'gcc');
  const values = ['007', '1.50', 'no', '~', 'null', '1e3', '0x1F', '12:30', '2024-01-02', '12345678901234567891'];
  const cases = `${values.map((value) => `- input: "${value}"\n  output: ${value}\n`).join('')}- input: ""\n  expected: ""\n- input: "7"\n  output: 007\n`;
  const result = await exercise('a.c', ECHO_C, { cases, info: 'checker: exact' }).verdict();
  expect(result.cases.map((each) => each.verdict)).toEqual([...values.map(() => 'AC'), 'AC', 'WA']);
});

test.for([
  [
    'a public class of another name',
    'public class Sum { public static void main(String[] a) { System.out.println(3); } }',
  ],
  [
    'a package line',
    'package my.work;\n// public class Old {}\nclass B {}\npublic final class A { public static void main(String... a) { System.out.println(3); } }',
  ],
  [
    'main in a nested class',
    'class A { String s = "class X {"; static class B { public static void main(String a[]) { System.out.println(3); } } }',
  ],
])('Java with %s is judged', async ([, source], context) => {
  needs(context, 'javac');
  expect((await exercise('maze.java', source, { cases: oneCase('', '3') }).verdict()).verdict).toBe('AC');
});

test.for([
  ['module', "total = require('fs').readFileSync(0, 'utf8'); console.log(total);"],
  ['commonjs', "import fs from 'node:fs'; console.log(fs.readFileSync('/dev/stdin', 'utf8'));"],
  [
    'commonjs',
    "for await (const line of require('readline').createInterface({ input: process.stdin })) console.log(line);",
  ],
])('JavaScript runs inside a %s package (%#)', async ([type, source]) => {
  const files = { 'package.json': JSON.stringify({ type }), '../tmp/package.json': JSON.stringify({ type }) };
  expect((await exercise('a.js', source, { cases: oneCase('3', '3'), files }).verdict()).verdict).toBe('AC');
});

test('<bits/stdc++.h> compiles with a library that has none', async (context) => {
  needs(context, 'clang++', 'linux');
  const source =
    '#include <bits/stdc++.h>\nusing namespace std;\nint main() { vector<int> v{6, 9}; cout << __gcd(v[0], v[1]) << (_LIBCPP_VERSION ? "" : "?"); }';
  const files = { 'judge.yaml': 'languages:\n  cpp:\n    compiler: clang++\n    flags: -std=c++17 -stdlib=libc++\n' };
  expect(await exercise('a.cpp', source, { cases: oneCase('', '3'), files }).verdict()).toMatchObject({
    verdict: 'AC',
  });
});
