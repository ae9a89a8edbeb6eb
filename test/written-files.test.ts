import { appendFileSync, lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import {
  cleanEnvironment,
  exercise,
  JUDGE,
  needs,
  needsNamespaces,
  SLOW,
  SUM_C,
  SUM_CASES,
  workspace,
} from './support/judge.js';
import { zipOf } from './support/packages.js';

const graded = (files) =>
  workspace({ 'problems/p/cases.yaml': SUM_CASES, 'class/ann/p.c': SUM_C, 'a.c': SUM_C, ...files });

test.for([
  ['--junit', ['p', 'a.c', '--no-explain'], '<?xml version="1.0"?>\n<fps version="1.2"></fps>\n'],
  ['--csv', ['grade', 'class', '--no-sandbox'], '\ufeffRank,Student,p,Total,Remarks\n1,ann,100,100,good\n'],
  ['--html', ['grade', 'class', '--no-sandbox'], '<!doctype html>\n<!-- Written by judge grade. -->\n<p>Mine</p>'],
  ['--markdown', ['review'], '<!-- Written by judge review. -->\nMy notes'],
])('%s replaces only an unchanged report of ours', async ([flag, words, theirs], context) => {
  needs(context, 'gcc');
  const space = graded({ theirs });
  const write = async (file) => (await space.run([...words, flag, file])).exitCode;
  expect([await write('theirs'), space.read('theirs')]).toEqual([2, theirs]);
  expect([await write('ours'), await write('ours')]).toEqual([0, 0]);
  appendFileSync(space.path('ours'), 'A remark.\n');
  expect([await write('ours'), space.read('ours')]).toEqual([2, expect.stringContaining('A remark.')]);
});

test('our JUnit file is known without a record, and is written through a link', async (context) => {
  needs(context, 'gcc');
  const space = graded({ 'wrong.c': SUM_C.replace('+', '-') });
  await space.run(['p', 'wrong.c', '--no-explain', '--junit', 'real.xml'], {
    env: { JUDGE_CACHE: space.path('other') },
  });
  symlinkSync('real.xml', space.path('link.xml'));
  expect((await space.run(['p', 'a.c', '--no-explain', '--junit', 'link.xml'])).exitCode).toBe(0);
  expect([lstatSync(space.path('link.xml')).isSymbolicLink(), space.read('real.xml')]).toEqual([
    true,
    expect.stringContaining('failures="0"'),
  ]);
});

test('on a full disk a file is absent and not empty, and the message names the disk', async (context) => {
  needsNamespaces(context);
  needs(context, 'gcc');
  const space = graded();
  await space.run(['p', 'a.c', '--no-explain']);
  const commands = [
    'start maze',
    'history --restore 1',
    'review --markdown solutions/notes.md',
    'new solutions/mine',
    'export p --to solutions/p.zip',
  ];
  const script = `head -c 65536 /dev/zero > solutions/filler 2>/dev/null; ${commands.map((words) => `"$@" ${words}`).join('; ')}; ls -A solutions`;
  const small = ['--dev-bind', '/', '/', '--size', '8192', '--tmpfs', space.path('solutions')];
  const { stdout, stderr } = await execa('bwrap', [...small, 'sh', '-c', script, 'sh', process.execPath, JUDGE], {
    cwd: space.root,
    env: cleanEnvironment(),
  });
  expect([stdout, stderr.split('\n')]).toEqual([
    'filler',
    commands.map(() => expect.stringMatching(/solutions\/.*: The disk is full/)),
  ]);
});

test('a result that cannot be printed is an error', async (context) => {
  needs(context, 'linux');
  const { exitCode, stderr } = await execa('sh', ['-c', '"$@" list > /dev/full', 'sh', process.execPath, JUDGE], {
    cwd: workspace().root,
    env: cleanEnvironment(),
    reject: false,
  });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('could not be printed')]);
});

test('a damaged file in a zip is unreadable, and not a wrong answer', async (context) => {
  needs(context, 'gcc');
  const damaged = (entries, from, to) => Buffer.from(zipOf(entries).toString('latin1').replace(from, to), 'latin1');
  const space = graded({
    'class.zip': damaged(
      [
        { name: 'ann/p.c', content: SUM_C },
        { name: 'bob/p.c', content: SUM_C },
      ],
      'a + b',
      'a - b',
    ),
    'pairs.zip': damaged(
      [
        { name: '1.in', content: '1 2' },
        { name: '1.out', content: 'three' },
      ],
      'three',
      'thre3',
    ),
  });
  expect(await space.json(['grade', 'class.zip', '--no-sandbox'])).toMatchObject([
    { student: 'bob', verdict: 'AC' },
    { student: 'ann', verdict: 'MISSING' },
    { student: 'ann', verdict: 'IGNORED', message: expect.stringMatching(/read/) },
  ]);
  expect((await space.json(['import', 'pairs.zip'])).error.message).toMatch(/damaged/);
});

test('an interrupted import stops before it has written everything, and leaves nothing', SLOW, async () => {
  const pairs = Array.from({ length: 10_000 }, (_, index) => [
    [`data/${index}.in`, '1\n'],
    [`data/${index}.out`, '1\n'],
  ]);
  const space = workspace({ ...Object.fromEntries(pairs.flat()), 'problems/.keep': '' });
  const importing = space.run(['import', 'data']);
  const written = () => readdirSync(space.path('problems'), { recursive: true }).length;
  await vi.waitFor(() => expect(written()).toBeGreaterThan(10), { timeout: 100_000, interval: 5 });
  importing.kill('SIGTERM');
  let most = 0;
  const counting = setInterval(() => {
    try {
      most = Math.max(most, written());
    } catch {
      // It is being removed.
    }
  }, 20);
  const { exitCode } = await importing.finally(() => clearInterval(counting));
  expect([exitCode, written(), most < 20_000]).toEqual([130, 1, true]);
});

test.for([
  ['comment lines', '#\n'.repeat(4_000_000)],
  ['fewer comment lines', '# a\n'.repeat(500_000)],
  ['values', `- [${'a,'.repeat(19_000)}]\n`.repeat(200)],
])('a YAML file of too many %s is refused', SLOW, async ([, filler]) => {
  const { error } = await exercise('a.js', '', { cases: SUM_CASES + filler }).verdict();
  expect(error.message).toContain('too many lines, values or comments');
});

test('entities in a statement stay text, and ordinary text is shown as it is', async () => {
  const title = 'A\u00a0B 👩‍💻';
  const space = exercise('a.js', '', {
    info: `title: ${title}`,
    files: {
      'problems/p/statement.md': `Red &#27;[32m &#x9b; [a](&#27;x) 1 &lt; 2 ${title}\n\n| &#7; |\n|-|\n| **&#27;** |`,
    },
  });
  const { stdout } = await space.run(['show', 'p']);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect([stdout.split(title).length, stdout]).toEqual([3, expect.stringContaining('1 < 2')]);
  expect((await space.run(['list'])).stdout).toContain(title);
});
