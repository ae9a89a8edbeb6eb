import { expect, test } from 'vitest';
import { BUGGY, CORRECT, isExplained } from './support/corpus.js';
import { needs, SLOW, workspace } from './support/judge.js';

test.for(BUGGY)('$file is explained', SLOW, async (entry, context) => {
  needs(context, entry.tool, 'linux');
  const { findings } = await workspace().json(entry.words);
  expect(isExplained(entry, findings), JSON.stringify(findings)).toBe(true);
  expect(findings.length).toBeLessThanOrEqual(3);
});

test.for(CORRECT)('$file raises no finding', SLOW, async (entry, context) => {
  needs(context, entry.tool, 'linux');
  const result = await workspace().json(entry.words);
  expect([result.verdict, result.findings, result.counterexample]).toEqual(['AC', [], undefined]);
});
