import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tally } from '../runner/engine/judge/tally.js';

/** Each row is a case: its groups, its verdict, and more about it. */
function tallied(groups, rows) {
  const cases = rows.map(([names, , { points, own } = {}], index) => ({
    name: `${index}`,
    groups: names.split(' ').filter(Boolean),
    points,
    own,
  }));
  const tally = new Tally({
    groups: groups.map((group) => ({ needs: [], ...group })),
    cases: cases.filter(({ own }) => !own),
  });
  for (const [index, [, verdict, { credit, own, inputBytes = 9 } = {}]] of rows.entries()) {
    const evidence = verdict === 'AC' || verdict === 'SKIPPED' ? undefined : { stderr: `${index}` };
    if (verdict)
      tally.add({
        testCase: cases[index],
        run: { result: { name: `${index}`, verdict, own }, credit, inputBytes, evidence },
      });
  }
  return { ...tally.summary(), isScoring: (names) => tally.isScoring({ groups: names.split(' ') }) };
}

test('without groups it is all or nothing, and the first failure is the verdict', () => {
  expect(
    tallied(
      [],
      [
        ['', 'AC'],
        ['', 'AC'],
      ],
    ),
  ).toMatchObject({ verdict: 'AC', score: 100, maxScore: 100 });
  expect(
    tallied(
      [],
      [
        ['', 'AC'],
        ['', 'TLE'],
        ['', 'WA'],
        ['', 'SKIPPED'],
      ],
    ),
  ).toMatchObject({ verdict: 'TLE', score: 0 });
  expect(new Tally({ groups: [], cases: [] }).summary('CE')).toMatchObject({ verdict: 'CE', score: 0 });
});

test("the learner's own case changes the verdict but not the score", () => {
  expect(
    tallied(
      [],
      [
        ['', 'AC'],
        ['', 'WA', { own: true }],
      ],
    ),
  ).toMatchObject({ verdict: 'WA', score: 100 });
});

test('the smallest failure is kept, and the earlier of two that are as small', () => {
  const rows = [
    ['', 'WA', { inputBytes: 5 }],
    ['', 'AC', { inputBytes: 1 }],
    ['', 'RE', { inputBytes: 3 }],
    ['', 'WA', { inputBytes: 3 }],
  ];
  expect(tallied([], rows).smallestFailure).toMatchObject({ result: { name: '2' }, inputBytes: 3 });
});

test.for([
  ['all', 0],
  ['sum', 37.5],
  ['until-failure', 15],
  ['min', 30],
  ['max', 60],
])('a group of 60 scored by %s gives %d for AC, half, half, half', ([scoring, score]) => {
  const half = ['g', 'WA', { credit: { share: 0.5 } }];
  expect(tallied([{ name: 'g', points: 60, scoring }], [['g', 'AC'], half, half, half]).score).toBe(score);
});

test("a case's own points come first, and the other cases share the rest", () => {
  const rows = [
    ['g', 'WA', { points: 40 }],
    ['g', 'AC'],
    ['g', 'WA'],
  ];
  expect(tallied([{ name: 'g', points: 100, scoring: 'sum' }], rows).score).toBe(30);
});

test('a failed group closes those that need it, and only open groups are still worth running', () => {
  const groups = [
    { name: 'a', points: 10, scoring: 'sum' },
    { name: 'b', points: 20, needs: ['a'] },
    { name: 'c', points: 30, needs: ['b'] },
    { name: 'd', points: 40 },
  ];
  const result = tallied(groups, [
    ['a', 'AC'],
    ['a', 'WA'],
    ['b', 'AC'],
    ['c', 'AC'],
    ['d', 'AC'],
  ]);
  expect(result.groups.map(({ score }) => score)).toEqual([5, 0, 0, 40]);
  expect(['a', 'b', 'c', 'd', 'b d'].map(result.isScoring)).toEqual([true, false, false, true, true]);
});

test('a score is partial only once every case has been judged', () => {
  const groups = [{ name: 'g', points: 10, scoring: 'sum' }];
  const half = ['g', 'AC', { credit: { share: 0.5 } }];
  expect(tallied(groups, [half, ['g', 'AC']])).toMatchObject({ verdict: 'AC', score: 7.5, partial: true });
  expect(tallied(groups, [half, ['g']])).toMatchObject({ score: 2.5, partial: false });
});

test('mending a case never lowers the score, and mending all gives full marks', () => {
  const scoring = fc.constantFrom('all', 'sum', 'until-failure', 'min', 'max');
  const verdicts = fc.array(fc.constantFrom('AC', 'WA', 'TLE'), { minLength: 3, maxLength: 9 });
  fc.assert(
    fc.property(fc.tuple(scoring, scoring, scoring), verdicts, fc.nat(), (scorings, given, pick) => {
      const groups = scorings.map((each, index) => ({
        name: `${index}`,
        points: 10 * index + 7,
        scoring: each,
        needs: index === 2 ? ['0'] : [],
      }));
      const score = (mend) =>
        tallied(
          groups,
          given.map((verdict, index) => [`${index % 3}`, mend(index) ? 'AC' : verdict]),
        ).score;
      expect(score((index) => index === pick % given.length)).toBeGreaterThanOrEqual(score(() => false));
      expect(score(() => true)).toBe(51);
    }),
    { seed: 1 },
  );
});
