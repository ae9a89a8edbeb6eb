import { expect, test } from 'vitest';
import { exercise, workspace } from './support/judge.js';

test.for([
  ['2\u30002\nS.\n.G\n', /full-width.*space/],
  ['２ 2\nS.\n.G\n', /Chinese keyboard: type 2/],
])("an input with a Chinese keyboard's characters names them, and shows a valid one", async ([input, cause]) => {
  const run = await workspace({ 'solutions/maze.js': '' }).json(['run', 'maze'], { input });
  expect(run).toMatchObject({ checked: false, invalid: expect.stringMatching(cause) });
  expect(run.invalid).toContain('A valid input looks like this');
});

test('an input that crashes the reference is at fault, unless the sample does so too', async () => {
  const run = (reference) =>
    exercise('a.js', '', {
      cases: '- { sample: true, input: "[1]", output: 1 }',
      files: { 'problems/p/reference.js': reference },
    }).json(['run', 'p', 'a.js'], { input: '[' });
  expect(await run("console.log(JSON.parse(require('fs').readFileSync(0))[0])")).toMatchObject({
    invalid: expect.stringMatching(/cannot read this input.*\n\[1\]$/),
  });
  expect((await run('null.length')).verdict).toBe('JE');
});
