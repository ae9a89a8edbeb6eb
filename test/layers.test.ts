import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/judge.js';

const RUNNER = join(ROOT, 'runner');
/** The order is that of the table in docs/architecture.md, so the page cannot drift from the code. */
const LAYERS = [...readFileSync(join(ROOT, 'docs', 'architecture.md'), 'utf8').matchAll(/^\| `(\w+)\/`/gm)].map(
  (match) => match[1],
);

const imports = readdirSync(RUNNER, { recursive: true })
  .filter((file) => /\.[jt]sx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join(RUNNER, file), 'utf8').matchAll(/(?:^(?:import|export|\}) .*from |import\()'([^']+)'/gm)].map(
      ([, target]) => ({ file, layer: file.split(sep)[0], target }),
    ),
  );

test('every folder is a documented layer', () => {
  expect(readdirSync(RUNNER).sort()).toEqual(LAYERS.toSorted());
});

test('a folder imports only folders named before it', () => {
  const rank = (target) => LAYERS.indexOf(/^(?:\.\.\/)+(\w+)\//.exec(target)?.[1]);
  expect(imports.filter(({ layer, target }) => rank(target) > LAYERS.indexOf(layer))).toEqual([]);
});

test('only process/ starts programs, and the pure folders do no I/O', () => {
  const layersUsing = (pattern) =>
    new Set(imports.filter(({ target }) => pattern.test(target)).map(({ layer }) => layer));
  expect(layersUsing(/^(execa|node:child_process)$/)).toEqual(new Set(['process', 'bootstrap']));
  expect(
    [...layersUsing(/^node:(fs|net|os)/)].filter((layer) => ['model', 'text', 'compare', 'input'].includes(layer)),
  ).toEqual([]);
});

test('the page imports only types and messages', () => {
  const own = readdirSync(join(RUNNER, 'web'));
  const outside = imports
    .filter(({ layer }) => layer === 'web')
    .flatMap(({ target }) => /^(?:\.\.\/)+(\w+)\/|^(node):/.exec(target)?.slice(1).join('') ?? [])
    .filter((folder) => !own.includes(folder));
  expect(new Set(outside)).toEqual(new Set(['model', 'text']));
});
