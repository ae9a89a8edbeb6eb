import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { openEntry } from '../runner/app/entry.js';
import { basisOf, jobOf, programOf } from '../runner/app/local-job.js';
import { openWorkspace } from '../runner/app/workspace/workspace.js';
import { Slots } from '../runner/engine/process/slots.js';
import { BUNDLE_DEFINES } from './support/defines.js';
import { cleanEnvironment, cProgram, needs, ROOT, SHARED_CACHE, SUM_C, workspace } from './support/judge.js';
import { serving } from './support/server.js';

vi.stubEnv('JUDGE_CACHE', SHARED_CACHE);

const PROBLEM = {
  'problems/p/problem.yaml': 'groups: [{ name: easy, points: 30 }, { name: hard, points: 70 }]',
  'problems/p/cases.yaml': '- { name: a, group: easy, input: 1 2 }\n- { name: b, group: hard, inputFile: b.in }\n',
  'problems/p/b.in': '7 0\n',
  'problems/p/reference.c': `#include "lib/empty.h"\n${SUM_C}`,
  'problems/p/lib/empty.h': '',
  'problems/p/statement.md': 'Add.',
};

async function jobIn(space, file, task) {
  const opened = await openWorkspace(space.root);
  const { problem, source, language, submission } = await openEntry(opened, { problem: 'p', file });
  return jobOf(basisOf(opened, problem), programOf(opened, problem, submission.file, source, language), {
    task,
    explain: true,
  }).job;
}

test('a job sent as JSON to a process with no workspace gets the same judgement', async (context) => {
  needs(context, 'gcc', 'linux');
  const space = workspace({
    ...PROBLEM,
    'judge.yaml': 'languages:\n  c:\n    flags: -DZERO=0\n',
    'lib/add.h': '#define ADD(a, b) ((a * b + b * b) / b + ZERO)\n',
    'solutions/p.c': `#include "../lib/add.h"\n${cProgram('volatile int a, b; scanf("%d%d", &a, &b);\nprintf("%d", ADD(a, b));')}`,
  });
  await space.run(['cases', 'p', '--add'], { input: '0 4\n' });
  const here = await space.json(['p']);
  const sent = JSON.stringify(
    await jobIn(space, undefined, { kind: 'judge', ownCases: [{ name: 'mine-1', input: { text: '0 4\n' } }] }),
  );
  for (const path of [space.base, ROOT, process.execPath]) expect(sent).not.toContain(path);

  const elsewhere = join(space.base, 'elsewhere');
  mkdirSync(elsewhere);
  cpSync(space.path('problems/p'), join(elsewhere, 'copy'), { recursive: true });
  rmSync(space.root, { recursive: true });
  const outfile = join(ROOT, 'node_modules', '.cache', 'job-process.mjs');
  const entryPoints = [join(ROOT, 'test/support/job-process.ts')];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    define: BUNDLE_DEFINES,
  });
  const { stdout } = await execa(process.execPath, [outfile, join(elsewhere, 'copy')], {
    cwd: elsewhere,
    input: sent,
    env: cleanEnvironment(),
  });
  const [{ judgement }, { explanation }] = stdout
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type === 'judged' || type === 'explained');

  const essence = ({ verdict, score, groups, cases }, findings) => [
    verdict,
    score,
    groups,
    cases.map((each) => [each.name, each.verdict]),
    findings.map(({ kind, line }) => [kind, line]),
  ];
  expect(essence(judgement, explanation.findings)).toEqual(essence(here, here.findings));
  expect(here).toMatchObject({ verdict: 'RE', score: 30, findings: [{ kind: 'division-by-zero', line: 10 }] });
});

test.for([
  ['a case', { 'problems/p/cases.yaml': PROBLEM['problems/p/cases.yaml'].replace('1 2', '1 3') }, true],
  ['a data file', { 'problems/p/b.in': '8 0\n' }, true],
  ['a limit', { 'problems/p/problem.yaml': `timeLimit: 2s\n${PROBLEM['problems/p/problem.yaml']}` }, true],
  ["the reference's header", { 'problems/p/lib/empty.h': '\n' }, true],
  ['the statement', { 'problems/p/statement.md': 'Add them.' }, false],
  ['a stray file', { 'problems/p/notes.txt': 'Mine.' }, false],
])('the content hash and a change to %s', async ([, change, differs]) => {
  const space = workspace({ ...PROBLEM, 'a.c': SUM_C });
  const hash = async () => (await jobIn(space, 'a.c', { kind: 'judge' })).problem.hash;
  const before = await hash();
  space.write(change);
  expect((await hash()) !== before).toBe(differs);
});

test("however many requests come, the page's server runs one case on each core", async (context) => {
  needs(context, 'gcc');
  const space = workspace({ 'problems/p/cases.yaml': '- { sample: true, input: "", output: "" }\n'.repeat(3) });
  const note = (sign) =>
    `{ FILE *log = fopen(${JSON.stringify(space.path('log'))}, "a"); fputc('${sign}', log); fclose(log); }`;
  space.write({ 'solutions/p.c': cProgram(`${note('+')} usleep(50000); ${note('-')}`) });
  const { send, address } = await serving(space, ['web', '--port', '0', '--no-open']);
  const path = `/${address.searchParams.get('token')}/api/problems/p/submit`;
  const submit = () => send('POST', path, {}, JSON.stringify({ language: 'c', samples: true }));
  await submit();
  const replies = await Promise.all(Array.from({ length: 3 * availableParallelism() }, submit));
  for (const { text } of replies) expect(JSON.parse(text.trim().split('\n').at(-1)).judgement.verdict).toBe('AC');
  let running = 0;
  const atOnce = [...space.read('log')].map((sign) => (sign === '+' ? ++running : --running));
  expect(Math.max(...atOnce)).toBe(availableParallelism());
});

test('slots go to whoever asked first, and one who gives up holds nobody back', async () => {
  const [slots, order, impatient, { signal }] = [new Slots(2), [], new AbortController(), new AbortController()];
  const release = await slots.take(1, signal);
  const all = slots.take(2, impatient.signal).catch(() => order.push('gave up'));
  const one = slots.take(1, signal).then(() => order.push('one'));
  await Promise.resolve();
  expect([order, slots.waiting]).toEqual([[], 2]);
  impatient.abort();
  await Promise.all([all, one]);
  release();
  expect([order.sort(), slots.waiting]).toEqual([['gave up', 'one'], 0]);
});
