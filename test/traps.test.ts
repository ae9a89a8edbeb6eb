import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exercise, needs, oneCase, ROOT, SLOW, workspace } from './support/judge.js';

// Well-known traps of C and C++. Each body is on line 5, and its globals on line 3.

const source = (body, globals) =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${globals}\nint main() {\n${body}\n}\n`;
const EQUAL_VALUES = `40\n${'5 '.repeat(40)}\n`;

test.for([
  [
    '= for ==',
    'int a; cin >> a; if (a = 3) puts("yes"); else puts("no");',
    '',
    ['3', 'yes', '4', 'no'],
    5,
    /write `==`/,
  ],
  [
    '%d for a long long',
    'long long a; cin >> a; printf("%d", a);',
    '',
    ['5000000000', '5000000000'],
    5,
    /`%d`.*`%lld`/,
  ],
  ['%I64d', 'long long a; cin >> a; printf("%I64d", a);', '', ['5', '5'], 5, /`%I64d`.*`%lld`/],
  [
    'an int that reads too much',
    'int a; cin >> a; cout << a;',
    '',
    ['5000000000', '5000000000'],
    5,
    /int here is too small/,
  ],
  [
    'a hidden global',
    'int n; cin >> n; show();',
    'int n; void show() { cout << n; }',
    ['4', '4', '7', '7'],
    5,
    /new `n`/,
  ],
  [
    'a loose comparator',
    'int n; cin >> n; vector<int> a(n); for (int &x : a) cin >> x; sort(a.begin(), a.end(), by); cout << a[0];',
    'bool by(int a, int b) { return a <= b || b < -9; }',
    [`5000\n${'5 '.repeat(5000)}\n`, '5', EQUAL_VALUES, '5'],
    3,
    /false for equal/,
  ],
  ['while (scanf(…))', 'int a; while (scanf("%d", &a)) printf("%d\\n", a);', '', ['1 2', '1\n2'], 5, /scanf gives -1/],
  [
    'integer division',
    'int a, b; cin >> a >> b; double half = (a + b) / 2; cout << half;',
    '',
    ['1 2', '1.5', '2 2', '2'],
    5,
    /fraction is dropped/,
  ],
  [
    'fclose too early',
    'ios::sync_with_stdio(false); int a; cin >> a; cout << a; fclose(stdout);',
    '',
    ['1', '1'],
    5,
    /`fclose`/,
  ],
  [
    'a missing reset',
    'for (int n, x; cin >> n;) { while (n--) { cin >> x; sum += x; } cout << sum << endl; }',
    'int sum;',
    ['1 4 2 1 1', '4\n2'],
    5,
    /round before/,
  ],
  [
    'a slip under a loop macro',
    'int n, sum = 0; cin >> n; rep(i, 1, n - 1) sum += i; cout << sum;',
    '#define rep(i, a, b) for (int i = a; i <= b; i++)',
    ['3', '6', '5', '15'],
    5,
    /off by one/,
  ],
])('%s is the cause, and the only one', SLOW, async ([, body, globals, data, line, message], context) => {
  needs(context, 'g++', 'linux');
  const cases = data.flatMap((input, index) =>
    index % 2 === 0 ? [{ input: `${input}\n`, output: data[index + 1] }] : [],
  );
  const { findings } = await exercise('a.cpp', source(body, globals), { cases: JSON.stringify(cases) }).json([
    'p',
    'a.cpp',
  ]);
  expect(findings[0]).toMatchObject({ role: 'cause', line, message: expect.stringMatching(message) });
  expect(findings.filter(({ kind }) => kind === 'format' || kind === 'out-of-bounds')).toEqual([]);
});

test('abs on a real number is named in C', SLOW, async (context) => {
  needs(context, 'gcc', 'linux');
  const program =
    '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { double x; scanf("%lf", &x); x = abs(x); printf("%.1f", x); }';
  expect(
    (await exercise('a.c', program, { cases: oneCase('-1.5', '1.5') }).json(['p', 'a.c'])).findings[0].message,
  ).toContain('fabs');
});

test.for([
  ['n-queens', 'test/programs/notes/n-queens.cpp', /\n.* = (false|0);(?=\n +\})/, /not undone/],
  ['maze-path', 'problems/maze-path/solutions/not-reversed.cpp', /^/, /backwards|step is missing/],
])('a step that is left out of %s is found', SLOW, async ([problem, file, step, message], context) => {
  needs(context, 'g++', 'linux');
  const space = workspace({ 'a.cpp': readFileSync(join(ROOT, file), 'utf8').replace(step, '') });
  const { findings } = await space.json([problem, 'a.cpp']);
  expect(findings[0]).toMatchObject({ role: 'cause', message: expect.stringMatching(message) });
  expect(JSON.stringify(findings)).not.toContain('≥');
});

test('a missing flush is waiting and not an endless loop, on one case too', SLOW, async (context) => {
  needs(context, 'g++', 'linux');
  const { findings } = await workspace().json([
    'guess-number',
    join(ROOT, 'problems/guess-number/solutions/no-flush.cpp'),
    '--case',
    'seven-of-ten',
  ]);
  expect(findings.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['idle']));
  expect(findings.map(({ kind }) => kind)).not.toContain('endless-loop');
});

test('a program with its size built in is told that it reads nothing', SLOW, async (context) => {
  needs(context, 'g++', 'linux');
  const tour = readFileSync(join(ROOT, 'test/programs/notes/knight-tour.cpp'), 'utf8').replace(
    /cin.*/,
    'n = m = 5, r = c = 1;',
  );
  expect((await workspace({ 'a.cpp': tour }).json(['knight-tour', 'a.cpp'])).findings).toMatchObject([
    { kind: 'unread-input', role: 'cause' },
  ]);
});
