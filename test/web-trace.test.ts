import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { browsing, eventually, viewing } from './support/browser.js';
import { exercise, needs, ROOT, SLOW, workspace } from './support/judge.js';

const program = (name) => readFileSync(join(ROOT, 'test/programs/notes', name), 'utf8');
const textOf = (page, selector) => eventually(() => page.locator(selector).first().textContent());

test('a few clicks lead from a wrong distance to the line that wrote the wrong cell', async (context) => {
  needs(context, 'g++');
  const space = workspace({ 'solutions/maze.cpp': program('maze-wrong-cell.cpp') });
  const { page, press, sees, editor } = await browsing(context, space, '#/problem/maze');
  await editor.waitFor();
  await press(/^Submit Ctrl/);
  await sees('Smallest failing input found');
  await page.getByRole('button', { name: 'Step through' }).last().click();
  await page.locator('.printed .wrong', { hasText: '-1' }).first().click();
  await textOf(page, '.listing .current').toContain('printf("%d ", dist[r][c])');
  await page.locator('.uses .named').click();
  await textOf(page, '.listing .current').toContain('memset');
  await page.locator('.writer').last().click();
  await textOf(page, '.listing .current').toContain('dist[ny][ny] = dist[x][y] + 1');
  expect(await page.locator('.cells .fresh').count()).toBe(1);

  const position = await page.locator('output').textContent();
  await page.reload();
  await sees(position);
  await page.goBack();
  await editor.waitFor();
  expect(space.read('solutions/maze.cpp')).toBe(program('maze-wrong-cell.cpp'));
});

test('the file steps by keyboard, and its tree of calls grows, folds and jumps', SLOW, async (context) => {
  needs(context, 'g++');
  const space = workspace({ 'solutions/n-queens.cpp': program('n-queens.cpp') });
  await space.run(['trace', 'n-queens', '--html', 'trace.html']);
  expect(space.read('trace.html')).not.toContain(space.path('solutions'));
  const page = await viewing(context, space.path('trace.html'));
  const rows = () => eventually(() => page.locator('.tree > div').count());
  await rows().toBe(1);
  await page.keyboard.press('ArrowRight');
  await textOf(page, 'output').toMatch(/^Step 2 of/);
  await page.keyboard.press('End');
  await rows().toBeGreaterThan(10);
  await page.locator('.tree .fold').nth(1).click();
  await rows().toBe(2);
  await page.locator('.tree').getByText('place(1)').click();
  await textOf(page, '.did').toContain('place(1) begins');
  await page.keyboard.press('Home');
  await page.keyboard.press('Space');
  await textOf(page, 'output').toMatch(/^Step ([3-9]|\d\d+) of/);
});

test('markup in a program, its values and its output stays text', SLOW, async (context) => {
  needs(context, 'python3');
  const markup = '</script><!--<img/src=x>';
  const space = exercise('a.py', `tag = "${markup}"\nprint(tag)\n`);
  await space.run(['trace', 'p', 'a.py', '--html', 'trace.html']);
  const page = await viewing(context, space.path('trace.html'));
  await page.getByRole('button', { name: 'Last step' }).click();
  for (const selector of ['.listing', '.single', '.printed']) await textOf(page, selector).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
});
