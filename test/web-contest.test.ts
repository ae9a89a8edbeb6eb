import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { browsing, eventually } from './support/browser.js';
import { SLOW, workspace } from './support/judge.js';
import { practice, waitingFor, wrongOn } from './support/practice.js';

const ROUND = { 'round.yaml': 'title: Round\nduration: 1h\nproblems: [p]' };
const begin = (space, ...words) => space.run(['contest', 'start', 'round.yaml', ...words]);
const END = 'UPDATE contests SET ends_at = started_at + 1 WHERE NOT closed';

test('a contest has its clock and scoreboard, and ends with a report', SLOW, async (context) => {
  const space = workspace({ 'solutions/big-sum.js': 'console.log(0)' });
  const { page, press, sees, editor } = await browsing(context, space, '#/contest');
  await page.getByRole('form', { name: 'First steps' }).getByRole('button', { name: 'Start' }).click();
  await sees(/0:59:\d\d left/);
  await page
    .getByRole('link', { name: /big-sum/ })
    .first()
    .click();
  await editor.waitFor();
  await press(/^Submit Ctrl/);
  await sees('WA Wrong answer');
  expect(await page.locator('.cases, .panel').count()).toBe(0);
  await page.getByRole('link', { name: 'See the scoreboard' }).click();
  await sees('1 attempt');
  // Only the first case to start is slow, which is enough time to leave the page.
  const started = JSON.stringify(space.path('started'));
  space.write({
    'solutions/maze.js': `try { require('fs').mkdirSync(${started}); setTimeout(() => {}, 700); } catch {}`,
  });
  await page.getByRole('link', { name: /maze/ }).first().click();
  await sees('setTimeout');
  await press(/^Submit Ctrl/);
  await page.getByRole('link', { name: 'Contest' }).click();
  await eventually(() => page.getByText('1 attempt').count()).toBe(2);
  page.once('dialog', (dialog) => dialog.accept());
  await press('Finish now');
  await sees('Why big-sum got WA');
});

test('a contest that starts and ends under an open tab holds back, and then gives back, and leaves the work alone', async (context) => {
  const space = practice({ ...ROUND, 'solutions/p.js': 'null.length;' });
  const { page, editor, follow, press, pickTab, sees, lacks, type } = await browsing(context, space, '#/problem/p');
  await press(/^Submit Ctrl/);
  await page.locator('.line-note').first().waitFor();
  await begin(space);
  await sees('held back until it ends');
  await lacks(/secret-b|is null/);
  await page.reload();
  await pickTab('Statement');
  await sees('Time limit');
  await lacks('mine');
  await follow('Course');
  await sees('In the running contest');
  expect(await page.getByText('mine', { exact: true }).locator('visible=true').count()).toBe(1);
  await follow('p p');
  await pickTab('Result');
  await lacks(/secret-b|is null/);

  await type('console.log("anything")');
  await press('Your own input');
  await page.getByRole('textbox', { name: 'Your own input' }).fill('b');
  await page.keyboard.press('Control+Enter');
  await sees('It ran to the end');
  await lacks(/\bAC\b/);

  await type('// one');
  space.sql(END);
  await sees('The contest is over');
  await page.keyboard.insertText(' two');
  expect([
    await editor.textContent(),
    await page.getByRole('textbox', { name: 'Your own input' }).inputValue(),
  ]).toEqual(['// one two', 'b']);
  await eventually(() => space.read('solutions/p.js')).toBe('// one two');
  await page.reload();
  await follow('Read the report');
  await sees('Report of contest 1');
  await lacks('The contest is over');
});

test('a submission counts through a reload, and one judged after the end is in the report', SLOW, async (context) => {
  const space = practice({
    ...ROUND,
    'problems/p/problem.yaml': 'timeLimit: 100s',
    'problems/p/cases.yaml': '- { input: a, output: a }',
  });
  await begin(space);
  const { page, follow, press, sees } = await browsing(context, space, '#/problem/p');
  async function submitWaiting(gate, source) {
    space.save('p', waitingFor(space.path(gate), source));
    await sees(gate);
    await press(/^Submit Ctrl/);
    await eventually(() => existsSync(space.path(`${gate}.waiting`))).toBe(true);
  }
  space.save('p', '');
  await page.getByLabel('Programming language').selectOption('javascript');
  await submitWaiting('first-gate', wrongOn('a'));
  await page.reload();
  await page.locator('.activity').waitFor();
  expect(await page.getByRole('button', { name: 'Stop' }).count()).toBe(0);
  space.write({ 'first-gate': '' });
  await sees('WA Wrong answer');

  await submitWaiting('second-gate', 'null.length');
  space.sql(`UPDATE contests SET ends_at = ${Date.now()}`);
  await follow('Contest');
  space.write({ 'second-gate': '' });
  await sees('Why p got WA');
  await sees('A value here is null');
});

test('the views follow the clock, and every report stays', SLOW, async (context) => {
  const space = practice(ROUND);
  await begin(space);
  await space.attempt('p', wrongOn());
  await space.run(['contest', 'finish']);
  space.sql(`UPDATE attempts SET at = strftime('%Y-%m-%dT%H:%M:%fZ', at, '+10 minutes')`);
  await begin(space, '--rule', 'oi');
  await space.attempt('p', wrongOn('b'));
  const { follow, sees, lacks, server, openTab } = await browsing(context, space, '#/history');
  await sees('Hidden');
  space.sql(`UPDATE contests SET ends_at = ${Date.now()} WHERE NOT closed`);
  await sees('WA');
  await lacks('Hidden');

  await begin(space);
  const board = await openTab(`${server.address.href}#/contest`);
  await board.sees('Scoreboard');
  await board.lacks('10′');
  space.sql('UPDATE contests SET started_at = started_at - 660000 WHERE NOT closed');
  await board.sees('10′');
  await follow('Contest');
  await board.page.getByRole('link', { name: 'Round' }).last().click();
  await board.sees('Report of contest 1');
});
