import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { oneCase, SLOW, workspace } from './support/judge.js';
import { under, zipped } from './support/packages.js';

const TITLES = { sum: '求和', 'big-sum': '{ en: Large Numbers, zh: 大数加法 }', tree: '树', 'tree-2': '第二棵树' };
const ORDER = ['--problems', 'sum,big-sum,tree'];

/** Each problem wants its own id, so a file that is given to the wrong one fails. */
const solving = (id) => `console.log('${id}');`;
const sources = (files) => Object.fromEntries(Object.entries(files).map(([name, id]) => [name, solving(id)]));

function school(files) {
  const problems = Object.entries(TITLES).flatMap(([id, title]) => [
    [`problems/${id}/cases.yaml`, oneCase('', id)],
    [`problems/${id}/problem.yaml`, `title: ${title}`],
  ]);
  const space = workspace({ ...Object.fromEntries(problems), ...files });
  const grade = (...words) => space.json(['grade', '--no-sandbox', ...words]);
  async function readings(...words) {
    const rows = (await grade(...words)).filter(({ file }) => file);
    const told = ({ student, problem, verdict, readBy, message }) =>
      problem ? `${student} ${problem} ${verdict} ${readBy}` : message;
    return Object.fromEntries(rows.map((row) => [row.file, told(row)]));
  }
  return { ...space, grade, readings };
}

/** `rows` give, for each file, its student, problem and basis, or else words of the reason for not judging it. */
async function expectReadings(rows, words, folder = 'class') {
  const files = Object.entries(rows).map(([file, row]) => [file, Array.isArray(row) ? row[1] : 'sum']);
  const expected = Object.entries(rows).map(([file, row]) => [
    file,
    Array.isArray(row) ? `${row[0]} ${row[1]} AC ${row[2]}` : expect.stringContaining(row),
  ]);
  const space = school(under(folder, sources(Object.fromEntries(files))));
  expect(await space.readings('class', ...words)).toEqual(Object.fromEntries(expected));
}

test('files are judged under the names that students give them', SLOW, () =>
  expectReadings(
    {
      'ann/big_sum.js': ['ann', 'big-sum', 'name'],
      'ann/sum.js.txt': ['ann', 'sum', 'name'],
      'ann/TREE.JS': ['ann', 'tree', 'exact'],
      'bob/big-sum(1).js': ['bob', 'big-sum', 'name'],
      'bob/sum - 副本.js': ['bob', 'sum', 'name'],
      'bob/Copy of tree.js.js': ['bob', 'tree', 'name'],
      'cat/sum/main.js': ['cat', 'sum', 'folder'],
      'cat/sum/gen.js': 'not plainly the solution',
      'cat/BigSum/a.js': ['cat', 'big-sum', 'folder'],
      'cat/T3/whatever.js': ['cat', 'tree', 'order'],
      'dan/solutions/sum.js': ['dan', 'sum', 'name'],
      'dan/dan/tree/tree.js': ['dan', 'tree', 'name'],
      'eve/第一次作业/T1.js': ['eve', 'sum', 'order'],
      'eve/B.js': ['eve', 'big-sum', 'order'],
      'eve/第三题.js': ['eve', 'tree', 'order'],
      'fay/01.js': ['fay', 'sum', 'order'],
      'fay/2-big-sum final.js': ['fay', 'big-sum', 'name'],
      'fay/第 3 题（2）.js': ['fay', 'tree', 'order'],
      'gus/my things/Large numbers.js': ['gus', 'big-sum', 'title'],
      '张三/张三求和.js': ['张三', 'sum', 'title'],
      '张三/2024001_张三_tree.js': ['张三', 'tree', 'name'],
      '2024002/2024002李四sum (2).js': ['2024002', 'sum', 'name'],
      'Ann_tree_v2.js': 'more plainly',
      '2024003_王五_big_sum.js': ['2024003+王五', 'big-sum', 'name'],
      '2024003+王五+求和.js': ['2024003+王五', 'sum', 'title'],
      'tree-Li Ming.js': ['Li Ming', 'tree', 'name'],
      'zoe_T2.js': ['zoe', 'big-sum', 'order'],
    },
    ORDER,
  ),
);

test('a name that could mislead is not judged, and the report says why', () =>
  expectReadings(
    {
      'ann/sum.js': ['ann', 'sum', 'exact'],
      'ann/sum (3).js': 'more plainly',
      'ann/old/tree.js': 'old copies',
      'ann/bob_tree.js': '"bob"',
      'ann/tree-2.js': 'not in --problems',
      'ann/tree (2).js': 'not in --problems',
      'bob/ann/tree.js': 'old copies',
      'cat/prefix_sum.js': '"prefix"',
      'cat/sum_3.js': '"3"',
      'cat/T1_tree.js': 'tree or sum',
      'cat/sum/tree.js': 'tree or sum',
      'cat/T4.js': 'not among the 3',
      'cat/main.js': 'fits no problem',
      'dan/0.js': 'not among the 3',
      'dan/1.js': 'counting from 0',
      '二班/2024001_sum.js': '"2024001"',
      '二班/2024002_tree.js': '"2024002"',
      'std_sum.js': "no student's folder",
      'eve_sum_2.js': "no student's folder",
      'big_sum.js': "no student's folder",
    },
    ORDER,
  ));

test('numbers and letters need an order that cannot be misread', async () => {
  await expectReadings(
    {
      'a/sum.js': ['a', 'sum', 'exact'],
      'b/T1.js': 'needs an order',
      'b/T2/tree.js': ['b', 'tree', 'name'],
      'c/A.js': 'needs an order',
    },
    [],
  );
  const space = school({ 'problems/2/cases.yaml': oneCase('', '2'), 'class/a/T2.js': solving('2') });
  expect((await space.grade('class', '--problems', '2,sum')).error.message).toContain('in another order');
});

test.for([
  ['a wrapped class', 'class/hw/hw', { 'ann/big_sum.js': ['ann', 'big-sum', 'name'] }],
  ['a wrapped flat class', 'class/hw', { 'ann_sum.js': ['ann', 'sum', 'name'], 'bob_sum.js': ['bob', 'sum', 'name'] }],
  ['a lone student', 'class', { 'ann/solutions/sum.js': ['ann', 'sum', 'name'] }],
  ["a lone student's folders", 'class', { 'ann/T1/main.js': ['ann', 'sum', 'order'] }],
  ["a lone student's numbered files", 'class', { 'ann/1_sum.js': ['ann', 'sum', 'name'] }],
  ['numbered flat files', 'class/hw', { '1_sum.js': ['1', 'sum', 'name'], '2_sum.js': ['2', 'sum', 'name'] }],
  [
    'folders by problem',
    'class/hw',
    { 'sum/ann.js': ['ann', 'sum', 'folder'], 'sum/bob.js': ['bob', 'sum', 'folder'] },
  ],
  [
    'folders that are also problems',
    'class',
    { 'sum/tree.js': ['sum', 'tree', 'exact'], 'sum/ann.js': 'fits no', 'sum/bob.js': 'fits no' },
  ],
  ['students by number', 'class/hw', { '1/Sum (2).js': ['1', 'sum', 'name'], '2/求和.js': ['2', 'sum', 'title'] }],
])('the students are found in %s', ([, folder, rows]) => expectReadings(rows, ORDER, folder));

test('with one problem set, a file need not name it', async () => {
  const only = (student) => [student, 'sum', 'only-problem'];
  await expectReadings({ 'ann.js': only('ann'), '张三.js': only('张三'), 'std.js': 'no student' }, [
    '--problems',
    'sum',
  ]);
  await expectReadings({ 'ann/main.js': only('ann'), 'bob/big_sum.js': 'not in --problems' }, ['--problems', 'sum']);
});

test("a LemonLime contest's students are those in source/", async () => {
  const space = school({
    'class/noip/noip.cdf': '{}',
    ...under(
      'class/noip',
      sources({ 'data/sum/sum.js': 'sum', 'source/ann/sum/sum.js': 'sum', 'source/bob/sum.js': 'no' }),
    ),
  });
  expect((await space.run(['grade', 'class', '--no-sandbox'])).stdout).toMatch(
    /sum\n1 +ann +100 +100 AC\n2 +bob +0 +0 WA\n\n.*found in noip\/source\//,
  );
});

test("students' own zips are opened, also within the class's zip", SLOW, async () => {
  const files = {
    'ann.zip': zipped({ ...sources({ 'ann/sum.js': 'sum' }), '__MACOSX/ann/._sum.js': '' }),
    'bob/作业.zip': zipped(sources({ 'tree.js.txt': 'tree' })),
    'cat/sum.js': solving('sum'),
    'cat/sum.zip': zipped(sources({ 'sum.js': 'no' })),
    'dan.zip': 'damaged',
    'eve_sum (1).zip': zipped(sources({ 'main.js': 'sum' })),
  };
  const space = school({ ...under('class', files), 'class.zip': zipped(under('class', files)) });
  for (const source of ['class', 'class.zip'])
    expect(await space.readings(source)).toEqual({
      'ann.zip/ann/sum.js': 'ann sum AC name',
      'bob/作业.zip/tree.js.txt': 'bob tree AC name',
      'cat/sum.js': 'cat sum AC exact',
      'cat/sum.zip/sum.js': expect.stringContaining('judged instead'),
      'eve_sum (1).zip/main.js': 'eve sum AC folder',
      'dan.zip': expect.stringContaining('archive'),
    });
});

test('of two copies the later saved counts, and neither if they were saved together', async () => {
  const space = school(
    under('class', sources({ 'a/sum(1).js': 'no', 'a/sum(2).js': 'sum', 'b/sum(1).js': 'sum', 'b/sum(2).js': 'sum' })),
  );
  for (const file of ['a/sum(1).js', 'b/sum(1).js', 'b/sum(2).js']) utimesSync(space.path(`class/${file}`), 1, 1);
  expect(await space.readings('class')).toEqual({
    'a/sum(2).js': 'a sum AC name',
    'a/sum(1).js': expect.stringContaining('later saved'),
    'b/sum(1).js': expect.stringContaining('none is plainly the last'),
    'b/sum(2).js': expect.stringContaining('none is plainly the last'),
  });
});

test('the lines that the report offers make a map, and every report says how files were read', SLOW, async () => {
  const odd = 'ann/<b>: #"1\u001b.js';
  const space = school(
    under(
      'class',
      sources({ [odd]: 'sum', 'late.js': 'sum', 'bob/one.js': 'tree', 'bob/sum.txt': 'sum', 'bob/x.js': '' }),
    ),
  );
  const { stderr } = await space.run(['grade', 'class', '--no-sandbox']);
  const offered = stderr.split('\n').filter((line) => /^"(ann|late|bob\/sum)/.test(line));
  const filled = offered.join('\n').replaceAll('PROBLEM', 'sum').replace('STUDENT', 'cat').replace('.cpp', '.js');
  space.write({ 'map.yaml': `${filled}\none: tree\nbob\\x.js: skip\n` });
  const words = ['class', '--map', 'map.yaml'];
  expect(await space.readings(...words, '--csv', 'out.csv', '--html', 'out.html')).toEqual({
    [odd]: 'ann sum AC map',
    'late.js': 'cat sum AC map',
    'bob/one.js': 'bob tree AC map',
    'bob/sum.txt': 'bob sum AC map',
    'bob/x.js': 'The map skips it.',
  });
  expect(space.read('out.csv')).toMatch(/How files were read\r\n[\s\S]*late\.js → sum/);
  expect(space.read('out.html')).toMatch(/late\.js<.*cat&#39;s sum, by the map/);
  expect(space.read('out.html')).not.toContain('ann/<b>');
  expect((await space.run(['grade', '--no-sandbox', ...words])).stdout).toContain(
    "bob/sum.txt: bob's sum, by the map; judged as .js.",
  );
});

test.for([
  ['ann/x.js: smu', 'Did you mean "sum"'],
  ['ann/x.js: PROBLEM', 'Replace PROBLEM'],
  ['late.js: STUDENT/sum', 'Replace STUDENT'],
  ['late.js: sum', 'whose'],
  ['ann/y.js: sum', 'Did you mean "ann/x.js"'],
  ['ann/notes: sum', 'sum.cpp'],
  ['x：sum', 'ASCII colon'],
])('the map line `%s` is an error that gives the remedy', async ([line, remedy]) => {
  const space = school({
    'class/ann/x.js': '',
    'class/ann/notes': '',
    'class/late.js': '',
    'map.yaml': `# Mine\n${line}`,
  });
  const { stderr, exitCode } = await space.run(['grade', 'class', '--map', 'map.yaml']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('map.yaml:2: ')]);
  expect(stderr).toContain(remedy);
});
