import { expect, test } from 'vitest';
import { at, workspace } from './support/judge.js';
import { practice, wrongOn } from './support/practice.js';

async function contest(rule) {
  const space = practice({ 'round.yaml': `title: Round\nrule: ${rule}\nduration: 1h\nproblems: [p, q]\n` });
  const begin = () => space.json(['contest', 'start', 'round.yaml']);
  const pass = (minutes) =>
    space.sql(`UPDATE contests SET started_at = started_at - ${minutes * 60_000}, ends_at = ends_at - ${minutes * 60_000};
      UPDATE attempts SET at = strftime('%Y-%m-%dT%H:%M:%fZ', at, '-${minutes} minutes')`);
  await begin();
  return { ...space, begin, pass, status: () => space.json(['contest', 'status']) };
}

test('ICPC: WA, CE, then AC at minute 37 costs 57, and only verdicts are shown', async () => {
  const space = await contest('icpc');
  const rejected = await space.attempt('p', wrongOn('c'));
  expect(rejected).toMatchObject({ verdict: 'WA', exitCode: 1, score: null, cases: [], findings: [] });
  expect(JSON.stringify(rejected)).not.toContain('secret');
  await space.attempt('p', '(');
  await space.attempt('p', wrongOn('a'), '--samples');
  await space.attempt('q', wrongOn('a'));
  space.pass(37);
  await space.attempt('p', wrongOn());
  await space.attempt('p', wrongOn('a'));
  expect(await space.status()).toMatchObject({ running: true, score: 1, penalty: 57 });
  expect((await space.run(['contest', 'status'])).stdout).toMatch(/0:22:\d\d left[\s\S]*You +1 +57 +\+1 37′ +-1/);
});

test.for([
  ['ioi', 70],
  ['strict-ioi', 100],
  ['oi', 30],
])('%s: scores of 70 and then 30 give %i', async ([rule, score]) => {
  const space = await contest(rule);
  const first = await space.attempt('p', wrongOn('b'));
  await space.attempt('p', wrongOn('c'));
  expect(first).toMatchObject(
    rule === 'oi' ? { verdict: 'HIDDEN', score: null, exitCode: 0 } : { verdict: 'WA', score: 70, cases: [] },
  );
  expect((await space.json(['contest', 'finish'])).score).toBe(score);
});

test('OI: no command gives the result away', async () => {
  const space = await contest('oi');
  await space.attempt('p', wrongOn('b'), '--junit', 'report.xml');
  await space.attempt('q', wrongOn());
  expect(space.read('report.xml')).not.toMatch(/secret|<failure/);
  expect((await space.json(['history'])).map(({ verdict, score }) => [verdict, score])).toEqual(
    Array(2).fill(['HIDDEN', null]),
  );
  expect(await space.json(['list', '--tag', 'mine'])).toMatchObject([{ status: 'new' }, { status: 'new' }]);
  expect([await space.json(['review']), (await space.json(['stats'])).attempts, (await space.status()).score]).toEqual([
    [],
    0,
    null,
  ]);
});

test('help is held back for its problems, and for no others', async () => {
  const space = await contest('icpc');
  space.write({ 'solutions/p.js': wrongOn('b'), 'brute.js': wrongOn() });
  for (const words of [
    ['hint', 'p'],
    ['editorial', 'p', '--yes'],
    ['stress', 'p'],
    ['stress', 'p', '--against', 'problems/p/reference.js'],
    ['verify', 'p'],
    ['p', '--case', 'secret-b'],
    ['p', 'problems/p/reference.js'],
  ]) {
    const { exitCode, stdout, stderr } = await space.run(words);
    expect([exitCode, stdout + stderr], words.join(' ')).toEqual([2, expect.not.stringContaining('secret-c')]);
  }
  expect(await space.json(['run', 'p'], { input: 'b' })).not.toHaveProperty('expected');
  expect(await space.json(['stress', 'p', '--against', 'brute.js'])).toHaveProperty('counterexample');
  expect((await space.run(['hint', 'maze'])).exitCode).toBe(0);
  expect((await space.begin()).error.message).toContain('A contest is running');
});

test('the first command after time is up gives the report, once, from the stored sources', async () => {
  const space = await contest('icpc');
  await space.attempt('p', '\nnull.length;');
  await space.attempt('q', wrongOn());
  space.save('p', wrongOn());
  space.pass(61);
  const late = await space.json(['p', '--no-explain']);
  expect(late.printedError).toMatch(
    /time of your contest is up[\s\S]*Timeline[\s\S]*Why p got RE[\s\S]*Line 2: A value here is null[\s\S]*To upsolve: p\n/,
  );
  expect(late.cases).toHaveLength(3);
  expect(await space.status()).toMatchObject({ running: false, score: 1, printedError: '' });
});

test('a repeated set has the earlier attempt as a rival, at the same minute', async () => {
  const space = await contest('icpc');
  space.pass(10);
  await space.attempt('p', wrongOn());
  await space.run(['contest', 'finish']);
  const scores = ({ standings }) => standings.map((each) => `${each.contest}:${each.score}`);
  expect(scores(await space.begin())).toEqual(['2:0', '1:0']);
  space.pass(15);
  expect(scores(await space.status())).toEqual(['1:1', '2:0']);
});

test('every shipped set starts, and a draw takes unsolved problems that match', async () => {
  const sets = await workspace().json(['contest', 'list']);
  expect(sets.length).toBeGreaterThanOrEqual(3);
  for (const { id, problems } of sets)
    expect(await workspace().json(['contest', 'start', id])).toMatchObject({ running: true, problems });
  const space = practice();
  await space.attempt('p', wrongOn());
  expect((await space.json(['contest', 'start', '--random', '2', '--tag', 'mine'])).error.message).toContain('Only 1');
  expect(
    await space.json(['contest', 'start', '--random', '1', '--tag', 'mine', '--duration', '1h30m', '--rule', 'OI']),
  ).toMatchObject({ problems: ['q'], durationMs: 5_400_000, rule: 'oi' });
});

test('contest time never runs backwards', async () => {
  const space = await contest('icpc');
  const later = (minutes) => ({ env: at(Date.now() + minutes * 60_000) });
  space.save('p', wrongOn());
  space.save('q', wrongOn());
  await space.run(['p'], later(-30));
  await space.run(['contest', 'status'], later(10));
  await space.run(['q'], later(-30));
  const { penalty, timeline } = await space.json(['contest', 'finish'], later(-60));
  expect([penalty, timeline.map(({ elapsedMs }) => Math.floor(elapsedMs / 60_000))]).toEqual([10, [0, 10]]);
});

test('every failure that cost something is explained, and every report can be read again', async () => {
  const space = await contest('icpc');
  for (const source of ['null.length', '(', wrongOn()]) await space.attempt('p', source);
  const { explanations } = await space.json(['contest', 'finish']);
  expect(explanations.map(({ verdict }) => verdict)).toEqual(['RE', 'CE']);
  expect(explanations[0].findings[0]).toMatchObject({ line: 1 });
  await space.begin();
  const first = () => space.json(['contest', 'report', '1']);
  expect([(await first()).explanations, (await space.run(['show', 'p'])).stdout]).toEqual([
    [],
    expect.not.stringContaining('mine'),
  ]);
  await space.run(['contest', 'finish']);
  expect([(await first()).explanations, (await space.json(['contest', 'report'])).contest]).toEqual([explanations, 2]);
  expect((await space.json(['contest', 'report', '3'])).error.message).toContain('no contest 3');
});
