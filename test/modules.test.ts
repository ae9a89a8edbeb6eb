import { expect, test } from 'vitest';
import { cProgram, exercise, needs, oneCase, workspace } from './support/judge.js';

const TOOLS = { py: 'python3', js: 'node', mjs: 'node', rs: 'rustc', c: 'gcc' };
const X = 'X = 3\n';
const JS = 'module.exports = 3;\n';

test.for([
  ["a package's module", 'a.py', 'from lib import fast\nprint(fast.X)', { 'lib/__init__.py': '', 'lib/fast.py': X }],
  [
    'imports after other statements',
    'a.py',
    'import sys; import h\nif 1: from g import (\n  X)\nprint(h.X * X // 3)',
    { 'h.py': X, 'g.py': X },
  ],
  [
    'relative imports in a package',
    'a.py',
    'import lib.io as m\nprint(m.X)',
    {
      'lib/io/__init__.py': 'from ..core import *\nX = deep.X',
      'lib/core/__init__.py': "__all__ = ['deep']",
      'lib/core/deep.py': X,
    },
  ],
  [
    'a module loaded by its name',
    'a.py',
    "import importlib\nname = '工具'\nprint(importlib.import_module(name).X)",
    { '工具.py': X },
  ],
  [
    'a library above the source',
    'src/a.py',
    "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), '..', 'lib'))\nimport h\nprint(h.X)",
    { 'lib/h.py': X },
  ],
  [
    'a relative search path',
    'a.py',
    "import sys\nsys.path.insert(0, './lib')\nimport h\nprint(h.X)",
    { 'lib/h.py': X },
  ],
  [
    'an own module with the name of a standard one',
    'a.py',
    'import statistics\nprint(statistics.X)',
    { 'statistics.py': X },
  ],
  [
    'a neighbour that is only talked about',
    'a.py',
    'import logging\nstring = 3  # a string\nprint(string)',
    { 'string.py': 'raise SystemExit(1)' },
  ],
  [
    'a computed path',
    'a.js',
    "console.log(require(require('path').join(__dirname, 'lib', 'fast-io')));",
    { 'lib/fast-io.js': JS },
  ],
  [
    'a folder with its own main file',
    'src/a.js',
    'console.log(require(\n`../lib`));',
    {
      'lib/package.json': '{ "main": "./start.js" }',
      'lib/start.js': "module.exports = require('./n.json');",
      'lib/n.json': '3',
    },
  ],
  [
    'a module of a module',
    'a.mjs',
    "import n from './lib/index.mjs'; console.log(n);",
    { 'lib/index.mjs': "export { default } from '../three.cjs';", 'three.cjs': JS },
  ],
  [
    'nested modules',
    'a.rs',
    'mod util; #[path = "other/x.rs"] mod y;\nfn main() { println!("{}", util::inner::N + y::N); }',
    {
      'util.rs': 'pub mod inner;',
      'util/inner.rs': 'pub const N: i32 = include!("../n.txt");',
      'n.txt': '1',
      'other/x.rs': 'pub const N: i32 = 2;',
    },
  ],
  [
    'a header named by a macro',
    'a.c',
    `#define MINE "h.h"\n#include MINE\n${cProgram('printf("%d", N);')}`,
    { 'h.h': '#define N 3' },
  ],
])('%s is found, for %s', async ([, file, source, files], context) => {
  needs(context, TOOLS[file.split('.').at(-1)]);
  const { verdict, compile, cases } = await exercise(file, source, { cases: oneCase('', '3'), files }).verdict();
  expect(verdict, compile.message + cases[0]?.message).toBe('AC');
});

test("another problem's solution never hides the standard library, but can still be imported", async (context) => {
  needs(context, 'python3');
  const space = workspace({
    ...Object.fromEntries(['p', 'queue', 'three'].map((id) => [`problems/${id}/cases.yaml`, oneCase('', '3')])),
    'solutions/queue.py': 'print(input())',
    'solutions/three.py': X,
    'solutions/p.py': 'from queue import Queue\nfrom three import X\nprint(X + Queue().qsize())',
  });
  expect((await space.json(['p', '--no-explain'])).verdict).toBe('AC');
});
