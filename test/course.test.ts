import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { needs, ROOT, SLOW, workspace } from './support/judge.js';

const COURSE = parse(readFileSync(join(ROOT, 'problems', 'course.yaml'), 'utf8')).flatMap(
  (chapter) => chapter.problems,
);

test('the packaged problems are the course, listed in its order', async () => {
  expect((await workspace().json(['list'])).map((each) => each.id)).toEqual(COURSE);
});

test.for(COURSE)('%s is sound', SLOW, async (problem, context) => {
  needs(context, 'g++', 'linux');
  expect(await workspace().json(['verify', problem])).toMatchObject([{ problem, faults: [] }]);
});
