import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs, SLOW } from './support/judge.js';
import { importing, under } from './support/packages.js';

const DATA = {
  'example_00.in': '1 2\n',
  'example_00.out': '3\n',
  'large_00.in': '200000 0\n',
  'large_00.out': '200000\n',
  'large_01.in': '200000 7\n',
  'large_01.out': '200007\n',
};
const hashes = (data) =>
  JSON.stringify(
    Object.fromEntries(
      Object.entries(data).map(([name, text]) => [name, createHash('sha256').update(text).digest('hex')]),
    ),
  );
const adding = (sum) => `#include <cstdio>\nint main() { int a, b; scanf("%d%d", &a, &b); printf("%d\\n", ${sum}); }`;
const INFO = `title = 'Add'
timelimit = 2.5
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "large.cpp"
number = 2
[[solutions]]
name = "small.cpp"
expect = "WA"
[[solutions]]
name = "called.cpp"
function = true
[params]
MOST = 200_000
`;
const PROBLEM = {
  'info.toml': INFO,
  'hash.json': hashes(DATA),
  'gen/example_00.in': '1 2\r\n',
  'gen/large.cpp':
    '#include <cstdio>\n#include "../lib/most.hpp"\n#include "random.h"\nint main(int, char** v) { printf("%lld %d\\n", most, drawn(v[1])); }',
  'lib/most.hpp': '#include "../params.h"\nconst long long most = MOST;',
  'sol/correct.cpp': adding('a + b'),
  'sol/small.cpp': adding('short(a + b)'),
  'checker.cpp':
    '#include <cstdio>\nint read(char* path) { int n = -1; fscanf(fopen(path, "r"), "%d", &n); return n; }\nint main(int, char** v) { return read(v[2]) != read(v[3]); }',
  'task.md':
    '## @{keyword.statement}\n@{lang.ja}\n足す\n@{lang.en}\nAdd, up to $@{param.MOST}$.\n@{lang.end}\n```\n$A$ $B$\n```\n@{example.example_00}',
};
const library = (changes) =>
  importing({
    'library/common/random.h': "int drawn(char* seed) { return 7 * (*seed - '0'); }",
    ...under('library/math/add', { ...PROBLEM, ...changes }),
  });

test(
  'data is generated with the shared headers and parameters, and solutions keep their verdicts',
  SLOW,
  async (context) => {
    needs(context, 'g++');
    const space = library({});
    expect((await space.bring('library/math/add')).warnings).toEqual([expect.stringContaining('called.cpp')]);
    for (const [name, text] of Object.entries(DATA)) expect(space.read(`problems/add/data/${name}`)).toBe(text);
    expect(await space.json(['verify'])).toMatchObject([{ sound: true }]);
    expect(await space.judging('add', 'a')).toMatchObject({ verdict: 'WA', limits: { timeMs: 2500 } });
  },
);

test('data that differs from its hash is refused', SLOW, async (context) => {
  needs(context, 'g++');
  const space = library({ 'info.toml': INFO.replace('200_000', '100') });
  expect((await space.bring('library')).error.message).toContain('large_00.in came out differently');
  expect(existsSync(space.path('problems/add'))).toBe(false);
});

test('data that is there already is taken, and the statement is filled in', async () => {
  const made = Object.entries(DATA).map(([name, text]) => [`${name.split('.')[1]}/${name}`, text]);
  const space = library({ ...Object.fromEntries(made), 'gen/large.cpp': 'never built' });
  await space.bring('library');
  expect(space.read('problems/add/statement.md').split(/\n+/).join(' ')).toBe(
    '## Problem Add, up to $2 \\times 10^{5}$. > $A$ $B$ ```input 1 2 ``` ```output 3 ``` ',
  );
});

test('mistakes are named', async () => {
  const mistakes = [
    [INFO.replace("'Add'", "'Add"), 'info.toml:1: This is not valid TOML'],
    [INFO.replace('timelimit', 'time_limit'), '"timelimit" is missing'],
    [INFO.replace('"WA"', '"wrong"'), '"solutions #1 expect"'],
    [INFO.replace('number = 1', 'number = 2'), 'gen/example_01.in'],
    [INFO, 'random.h'],
  ];
  const folders = mistakes.map(([info], at) => under(`set/${at}`, { ...PROBLEM, 'info.toml': info }));
  const { warnings } = await importing(Object.assign({}, ...folders)).bring('set');
  expect(warnings).toEqual(mistakes.map(([, message]) => expect.stringContaining(message)));
});
