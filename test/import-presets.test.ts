import { expect, test } from 'vitest';
import { SLOW } from './support/judge.js';
import { echoing, importing, under } from './support/packages.js';

const hydro = (checker) => `type: DEFAULT\nchecker_type: testlib\nchecker: ${checker}`;

test.for([
  ['acmp', '1000.5', ['1000.5000014', '1.0005e3'], ['1000.500002', '1000.5 1', 'nan']],
  ['rcmp', '1 2', ['1.000001'], ['1 2', '2']],
  ['rncmp', '1000 2', ['1000.000015\n2'], ['1000.00002 2', '1000']],
  ['uncmp', '3 -1 3', ['3\n3 -1'], ['3 -1 -1', '03 -1 3', '3 -1']],
  ['caseicmp', 'Case 1: 5', ['Case  1:\n5'], ['case 1: 5', 'Case 1: 05']],
  ['casencmp', 'Case 1: 5 6', ['Case 1: 5\n6'], ['Case 1: 5']],
  ['casewcmp', 'Case 1: a b', ['Case 1: a  b'], ['Case 1: A b']],
  ['pointscmp', '5', ['6', '105'], ['5', '5.5']],
  ['pointsinfo', '5', [], ['5', '6']],
])("Hydro's preset %s", SLOW, async ([name, answer, right, wrong]) => {
  const space = importing(under('p', { ...echoing(answer, [...right, ...wrong]), 'config.yaml': hydro(name) }));
  await space.bring('p');
  expect(await space.verdictsOfEcho('p')).toEqual([...right.map(() => 'AC'), ...wrong.map(() => 'WA')]);
});

test('presets that surprise say so, and a misspelt one is named', async () => {
  const problems = ['acmp', 'pointscmp', 'rncnp'].map((name) =>
    under(`set/${name}`, { ...echoing('1 2', ['']), 'config.yaml': hydro(name), 'spj.cc': '' }),
  );
  const { warnings } = await importing(Object.assign({}, ...problems)).bring('set');
  const expected = ['some answers have more', 'Left out: spj.cc', 'only demonstrates', 'Left out: spj.cc', '"rncmp"'];
  expect(warnings).toEqual(expected.map((text) => expect.stringContaining(text)));
});

test.for([
  ['standard', '1 2\n3', ['\n 1  2\n\n\n3 '], ['1\n2 3', '1 2 3']],
  ['identical', 'a b', ['a b\n'], ['a b \n', 'a b\n\n']],
  ['easy', 'Ab c', ['c\nBa'], ['abcc']],
  ['rstripped', 'a\nb', ['a  \nb\n'], [' a\nb\n', 'a\nb\n\n']],
  ['sorted', '1 2\n3', ['3\n1  2'], ['2 1\n3']],
  ['{ name: sorted, args: { split_on: whitespace } }', '1 2\n3', ['3 2 1'], ['3 2 2']],
  ['{ name: floats, args: { precision: 2 } }', 'x 1000\n0', ['x 1009\n0.01'], ['x 1000 0', 'X 1000\n0', 'x nan\n0']],
  ['floatsabs', '1000', ['1000.0000009'], ['1000.0001']],
  ['floatsrel', '0.001', ['0.0010000009'], ['0.0010001']],
  ['linecount', 'a\nb', [' a\n\nb'], ['a\nc', 'a\nb\nc']],
  ['{ name: linematches, args: { point_distribution: [1, 3] } }', 'a\nb', ['a\nb', 'x\nb'], ['x\ny', 'a']],
])("DMOJ's checker %s", SLOW, async ([checker, answer, right, wrong]) => {
  const space = importing(under('p', { ...echoing(answer, [...right, ...wrong]), 'init.yml': `checker: ${checker}` }));
  await space.bring('p');
  expect(await space.verdictsOfEcho('p')).toEqual([...right.map(() => 'AC'), ...wrong.map(() => 'WA')]);
});
