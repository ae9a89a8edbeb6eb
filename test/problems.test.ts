import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needs, ROOT, SLOW, workspace } from './support/judge.js';

const PROBLEMS = ['n-queens', 'knight-tour', 'maze', 'sudoku'];
const program = (name) => join(ROOT, 'test', 'programs', 'notes', `${name}.cpp`);

async function countBoards(space, problem, input) {
  const { expected } = await space.json(['run', problem], { input });
  return expected.split('\n\n').filter((board) => board.trim() !== '').length;
}

test('the n-queens reference gives the counts of OEIS A000170', SLOW, async () => {
  const space = workspace();
  const counts = [];
  for (let n = 1; n <= 10; n++) counts.push(await countBoards(space, 'n-queens', `${n}\n`));
  expect(counts).toEqual([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
});

test('the knight-tour reference gives the counts behind OEIS A165134', SLOW, async () => {
  const space = workspace();
  for (let row = 1; row <= 5; row++) {
    for (let column = 1; column <= 5; column++) {
      const corner = row % 4 === 1 && column % 4 === 1;
      const published = corner ? 304 : row === 3 && column === 3 ? 64 : (row + column) % 2 === 0 ? 56 : 0;
      expect(await countBoards(space, 'knight-tour', `5 5 ${row} ${column}\n`), `${row} ${column}`).toBe(published);
    }
  }
});

test.for(PROBLEMS)('%s accepts its example and its reference', SLOW, async (problem) => {
  const space = workspace();
  expect((await space.json([problem, '--no-explain'])).verdict).toBe('AC');
  expect((await space.json([problem, join(ROOT, 'problems', problem, 'reference.ts'), '--no-explain'])).verdict).toBe(
    'AC',
  );
});

test.for(PROBLEMS)('%s accepts a plain C++ solution', async (problem, context) => {
  needs(context, 'g++');
  expect((await workspace().json([problem, program(problem), '--no-explain'])).verdict).toBe('AC');
});

test.for([
  ['n-queens', 'n-queens-short-array', ['WA', 'RE']],
  ['maze', 'maze-wrong-cell', ['TLE', 'MLE']],
  ['maze', 'maze-n-for-m', ['WA']],
])('%s rejects %s', SLOW, async ([problem, name, verdicts], context) => {
  needs(context, 'g++', 'linux');
  expect(verdicts).toContain((await workspace().json([problem, program(name), '--no-explain'])).verdict);
});
