import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gbk } from './support/encodings.js';
import { needs, needsNamespaces, SLOW } from './support/judge.js';
import { importing, printing, sums, under, zipped } from './support/packages.js';

const RIGHT = printing('a + b');
const INPUTS = { 'data/1.in': '1 1\n', 'data/2.in': '2 1\n' };
const PAIRS = sums('out', { 1: 1, 2: 2 });
const said = (text) => expect.stringContaining(text);
const casesOf = (space, id) =>
  [...space.read(`problems/${id}/cases.yaml`).matchAll(/name: "?([^"\n]+)/g)].map((match) => match[1]);

test('the reference, the statement and its limits come along, and what is left is named', SLOW, async () => {
  const space = importing(
    under('apple', {
      ...under('data', PAIRS),
      '标程.js': RIGHT,
      '题面.md': gbk('# 苹果\n\n时间限制：2 秒，内存限制：128MB\n\n求两个数的和。![](图.png)'),
      '图.png': 'picture',
      '题解.txt': '相加即可。',
      'gen.py': '',
      'brute.js': printing('0'),
    }),
  );
  expect((await space.bring('apple')).warnings).toEqual(
    expect.arrayContaining([said('标程.js is the reference'), 'apple: Left out: brute.js, gen.py.']),
  );
  expect(space.read('problems/apple/statement.zh.md')).toContain('求两个数的和。![](files/');
  expect(space.read('problems/apple/editorial.zh.md')).toContain('相加即可。');
  expect(space.read('problems/apple/reference.js')).toBe(RIGHT);
  expect(await space.judging('apple', 'a === 1 ? 0 : a + b')).toMatchObject({ score: 50, limits: { timeMs: 4000 } });
  expect(space.read('problems/apple/problem.yaml')).toMatch(/title: 苹果[\s\S]*memoryLimit: 128MB/);
});

test('answers come from the reference, in the sandbox', async (context) => {
  needsNamespaces(context);
  const space = importing(under('apple', INPUTS));
  const mark = space.path('mark');
  space.write({
    'apple/apple.js': `try { require('fs').writeFileSync(${JSON.stringify(mark)}, ''); } catch {}\n${RIGHT}`,
  });
  expect((await space.bring('apple')).warnings).toContainEqual(said('2 answers came from running apple.js'));
  expect([space.read('problems/apple/data/2.out'), existsSync(mark)]).toEqual(['3\n', false]);
});

test('a program that fails the given answers is not believed', SLOW, async () => {
  const space = importing(under('p', { ...PAIRS, '3.in': '3 1', 'std.js': printing('2'), 'sol/mine.js': RIGHT }));
  expect((await space.bring('p')).warnings).toContainEqual(said('std.js gets WA on case 2'));
  expect([space.read('problems/p/reference.js'), space.read('problems/p/data/3.out')]).toEqual([RIGHT, '4\n']);
});

test.for([
  [{}, 'no answers'],
  [{ 'std.pas': 'begin end.' }, 'std.pas is in a language'],
  [{ 'std.js': '' }, 'prints nothing'],
  [{ 'std.js': 'process.exit(3);' }, 'std.js fails on case 1'],
  [{ 'sol.js': RIGHT, 'ac.js': printing('2') }, 'disagree on case 2'],
  [{ 'source/ann/p.js': RIGHT }, 'no answers'],
])('inputs beside %o are refused', SLOW, async ([files, message]) => {
  const space = importing(under('p', { ...INPUTS, ...files }));
  expect((await space.bring('p')).error.message).toContain(message);
  expect(existsSync(space.path('problems/p'))).toBe(false);
});

test('a reference that always uses files makes a problem of named files', SLOW, async (context) => {
  needs(context, 'gcc');
  const program = (opening) =>
    `#include <stdio.h>\nint main(void) { int a = 0, b = 0;\n${opening}\nscanf("%d%d", &a, &b); printf("%d\\n", a + b); }`;
  const both = 'freopen("add.in", "r", stdin), freopen("add.out", "w", stdout);';
  const space = importing({
    ...under('set/files', { ...INPUTS, 'std.c': program(both) }),
    ...under('set/guarded', { ...INPUTS, 'std.c': program(`#ifndef ONLINE_JUDGE\n${both}\n#endif`) }),
    ...under('set/either', { ...INPUTS, 'std.c': program(`if (fopen("add.in", "r")) ${both}`) }),
    ...under('set/stale', { ...INPUTS, 'std.c': program('freopen("1.in", "r", stdin);') }),
  });
  expect((await space.bring('set')).warnings).toContainEqual(said('reads a file of its own'));
  expect((await space.json(['files', 'set/files/std.c'])).verdict).toBe('AC');
  for (const id of ['guarded', 'either']) expect((await space.judging(id, 'a + b')).verdict).toBe('AC');
});

test("a contest's programs and pages go to the problems that they are named after", SLOW, async () => {
  const space = importing(
    under('day1', {
      ...under('data/apple', PAIRS),
      'data/pear/1.in': '5 1',
      'std/apple.js': RIGHT,
      'std/pear.js': printing('a * b'),
      'pear.pdf': 'pages',
      'board.xls': '',
      '.timelimit': '1',
    }),
  );
  const { problems, warnings } = await space.bring('day1');
  expect([problems.map(({ id }) => id), warnings[0]]).toEqual([['apple', 'pear'], 'Left out: .timelimit, board.xls.']);
  expect([space.read('problems/pear/data/1.out'), space.read('problems/pear/files/pear.pdf')]).toEqual([
    '5\n',
    'pages',
  ]);
});

test('naming only the data says what lies beside it', async () => {
  const space = importing(under('apple', { ...under('data', PAIRS), 'spj.cpp': '', 'notes.txt': '' }));
  expect((await space.bring('apple/data')).warnings[0]).toContain('Left out: spj.cpp, in the folder above');
});

test('every layout of pairs is read', async () => {
  const layouts = {
    apart: [(n) => [`in/x${n}.in`, `out/x${n}.out`], ['x1', 'x2']],
    long: [(n) => [`input/input0${n}.txt`, `output/output0${n}.txt`], ['input01', 'input02']],
    same: [(n) => [`data/Input/${n}`, `data/Output/${n}`], ['1', '2']],
    coci: [(n) => [`x.in.${n}a`, `x.out.${n}a`], ['x.1a', 'x.2a']],
    usaco: [(n) => [`I.${n}`, `O.${n}`], ['1', '2']],
    themis: [(n) => [`TEST0${n}/x.INP`, `TEST0${n}/x.OUT`], ['TEST01', 'TEST02']],
    folders: [(n) => [`tests/${n}/input.txt`, `tests/${n}/output.txt`], ['1', '2']],
    sol: [(n) => [`${n}.in`, `${n}.sol`], ['1', '2']],
    words: [(n) => [`in_${n}.txt`, `ans_${n}.txt`], ['in_1', 'in_2']],
    bare: [(n) => [`0${n}`, `0${n}.a`], ['01', '02']],
    parts: [
      (n) => [`data/${n === 1 ? 'sample' : 'secret'}/${n}.in`, `data/${n === 1 ? 'sample' : 'secret'}/${n}.out`],
      ['1', '2'],
    ],
  };
  const files = Object.entries(layouts).flatMap(([id, [names]]) =>
    [1, 2].flatMap((n) => names(n).map((name, side) => [`set/${id}/${name}`, `${side ? 'answer' : 'input'} ${n}`])),
  );
  const space = importing({ ...Object.fromEntries(files), 'set/.timelimit': '1', 'set/sol/.timelimit': '2.5' });
  expect((await space.bring('set')).problems).toHaveLength(Object.keys(layouts).length);
  for (const [id, [, names]] of Object.entries(layouts)) {
    const second = ['in', 'out'].map((side) => space.read(`problems/${id}/data/${names[1]}.${side}`));
    expect([id, casesOf(space, id), second]).toEqual([id, names, ['input 2', 'answer 2']]);
  }
  expect(space.read('problems/sol/problem.yaml')).toContain('timeLimit: 2500ms');
});

// Each accepts an output that is at least the answer, so mixing up the two files shows.
const script = (body) =>
  `const fs = require('fs');\nconst read = (file) => Number.parseInt(fs.readFileSync(file, 'utf8'));\n${body}`;
const comparing = (first, second, test) =>
  script(
    `const ${first} = read(process.argv[3]);\nconst ${second} = read(process.argv[4]);\nprocess.exit(${test} ? 0 : 1);`,
  );
const UNTELLING = comparing('x', 'y', 'y >= x');

test.for([
  ['spj.js', 'hustoj', comparing('out', 'user', 'user >= out')],
  ['data/chk.js', 'testlib', comparing('out', 'ans', 'out >= ans')],
  ['p_checker.js', 'syzoj', script("console.log(read('user_out') >= read('answer') ? 100 : 0);")],
  ['check.js', 'icpc', script('process.exit(read(0) >= read(process.argv[3]) ? 42 : 43);')],
  [
    '校验器.js',
    'lemon',
    script('const { argv } = process;\nfs.writeFileSync(argv[6], read(argv[3]) >= read(argv[4]) ? argv[5] : "0");'),
  ],
])('%s beside the data is found to follow %s', SLOW, async ([name, convention, source]) => {
  const space = importing(under('p', { ...under('data', PAIRS), [name]: source }));
  expect((await space.bring('p')).warnings).toContainEqual(said(`with the ${convention} convention`));
  expect([(await space.judging('p', '99')).verdict, (await space.judging('p', '1')).verdict]).toEqual(['AC', 'WA']);
});

test("a HUSTOJ checker in C++ is not taken for testlib's, whatever it is called", SLOW, async (context) => {
  needs(context, 'g++');
  const source = `#include <cstdio>
    int main(int, char* words[]) {
      FILE *f_out = fopen(words[2], "r"), *f_user = fopen(words[3], "r");
      int least = 0, given = -1;
      fscanf(f_out, "%d", &least), fscanf(f_user, "%d", &given);
      return given < least;
    }`;
  const space = importing({ 'p.zip': zipped({ ...PAIRS, 'checker.cpp': source }) });
  await space.bring('p.zip');
  expect([(await space.judging('p', '99')).verdict, (await space.judging('p', '1')).verdict]).toEqual(['AC', 'WA']);
});

test('a checker that does not show its order is refused until the user gives it', SLOW, async () => {
  const space = importing(under('p', { ...PAIRS, 'chk.js': UNTELLING }));
  expect((await space.bring('p')).error).toMatchObject({ file: said('chk.js'), message: said('--convention') });
  expect((await space.bring('p', '--convention', 'hustog')).error.message).toContain('hustoj');
  await space.bring('p', '--convention', 'hustoj');
  expect((await space.judging('p', '99')).verdict).toBe('AC');
});

test("HUSTOJ's file name settles the order only where the order makes no difference", SLOW, async (context) => {
  needs(context, 'gcc');
  const source = (wrong) => `#include <stdio.h>
    int first(char* path) { int n = -1; fscanf(fopen(path, "r"), "%d", &n); return n; }
    int main(int count, char** v) { return first(v[2]) ${wrong} first(v[3]); }`;
  const space = importing({
    ...under('set/equal', { ...PAIRS, 'spj.c': source('!=') }),
    ...under('set/least', { ...PAIRS, 'spj.c': source('<') }),
  });
  const { problems, warnings } = await space.bring('set');
  expect([problems.map(({ id }) => id), warnings.at(-1)]).toEqual([['equal'], said('second file')]);
});

test('a checker that accepts anything is refused', SLOW, async () => {
  const space = importing(under('p', { ...PAIRS, 'spj.js': "console.log('WA');" }));
  expect((await space.bring('p')).error.message).toContain('rejects wrong output');
});

test('what checks a problem and cannot be used refuses it, by name', async () => {
  const refusals = {
    'spj.exe': {},
    'checker.pas': {},
    'interactor.js': {},
    'grader.cpp': {},
    'chk.js': { 'spj.js': 'another' },
  };
  const files = Object.entries(refusals).map(([name, more], at) =>
    under(`set/${at}`, { ...PAIRS, [name]: 'text', ...more }),
  );
  const stress = under('set/stress', { ...PAIRS, 'check.cpp': 'int main() { system("fc a.out b.out"); }' });
  const { problems, warnings } = await importing(Object.assign(stress, ...files)).bring('set');
  expect(problems.map(({ id }) => id)).toEqual(['stress']);
  expect(warnings).toEqual([...Object.keys(refusals).map(said), said('no limit'), 'stress: Left out: check.cpp.']);
});

test('an interactor beside inputs makes an interactive problem', SLOW, async () => {
  const talk = script(
    "const n = read(process.argv[2]);\nconsole.log(n);\nprocess.stdin.once('data', (reply) => process.exit(Number(reply) === n + 1 ? 42 : 43));",
  );
  const space = importing(under('p', { ...INPUTS, 'interactor.js': talk }));
  await space.bring('p');
  space.write({ 'mine.js': "process.stdin.once('data', (n) => { console.log(Number(n) + 1); process.exit(0); });" });
  expect((await space.json(['p', 'mine.js'])).verdict).toBe('AC');
});
