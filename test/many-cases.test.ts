import { expect, test } from 'vitest';
import { cProgram, exercise, needs } from './support/judge.js';

// A problem with 100 cases has the C++ library linked into its solutions. That must change nothing but the speed.

const casesOf = (count) => '- { input: "3\\n", output: "6" }\n'.repeat(count);
const IS_STATIC =
  'std::string line; std::ifstream maps("/proc/self/maps"); while (getline(maps, line)) if (line.find("libstdc++") != line.npos) return 1;';
const program = (top, body) =>
  `#include <fstream>\n#include <iostream>\n${top}\nint main() { int n; std::cin >> n; ${body} std::cout << 2 * n; }\n`;
const verdictWith = async (count, source, files) =>
  (await exercise('a.cpp', source, { cases: casesOf(count), files }).verdict(['--case', '1'])).verdict;

test('the number of cases in the problem chooses how to link, whichever of them run', async (context) => {
  needs(context, 'g++', 'linux');
  expect([await verdictWith(100, program('', IS_STATIC)), await verdictWith(99, program('', IS_STATIC))]).toEqual([
    'AC',
    'RE',
  ]);
});

test.for([
  [
    'a write past the last array',
    'long long a[4];',
    'for (int i = 0; i < 3 * n; i++) ((volatile long long *)a)[i] = -1;',
    'AC',
  ],
  [
    "its own function with a C library's name",
    'extern "C" int isatty(int) { return 7; }',
    'try { throw n; } catch (int) {}',
    'AC',
  ],
  ['an unused function that calls a missing one', 'void missing(); void unused() { missing(); }', '', 'CE'],
])('%s gets the verdict of an ordinary link', async ([, top, body, verdict], context) => {
  needs(context, 'g++', 'linux');
  expect(await verdictWith(100, program(top, body))).toBe(verdict);
});

test('a machine without the static library links as usual', async (context) => {
  needs(context, 'g++', 'linux');
  const files = {
    'judge.yaml': 'languages:\n  cpp:\n    tool: ./cc',
    cc: '#!/bin/sh\ncase "$*" in *-static*) echo "/usr/bin/ld: cannot find -lstdc++" >&2; exit 1;; esac\nexec g++ "$@"',
  };
  expect(await verdictWith(100, program('', ''), files)).toBe('AC');
});

test('a short input is still a file: it has a size, and can be read twice or reopened', async (context) => {
  needs(context, 'gcc', 'linux');
  const source = cProgram(
    'fseek(stdin, 0, SEEK_END); long size = ftell(stdin); rewind(stdin); printf("%ld", getchar() - 48 + size + (fgetc(fopen("/dev/stdin", "r")) == 51));',
  );
  expect((await exercise('a.c', source, { cases: casesOf(1) }).verdict()).verdict).toBe('AC');
});
