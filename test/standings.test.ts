import { expect, test } from 'vitest';
import { RULES } from '../runner/base/model/contest.js';
import { disclosedResult, receiptFor } from '../runner/learning/contest/disclosure.js';
import { CONTEST_RULES, isSolved } from '../runner/learning/contest/rules.js';
import { parseDuration } from '../runner/learning/contest/sets.js';
import { concealed, rank } from '../runner/learning/contest/standings.js';

const MINUTE = 60_000;

/** A story is attempts such as `a:WA@10:30+0`: problem, verdict, minute, and the score of each group. */
function entrant(rule, story, number = 1) {
  const startedAt = number * 1e9;
  const attempts = story
    .split(' ')
    .filter(Boolean)
    .map((word) => {
      const [problem, verdict, minute, scores = '0'] = word.split(/[:@]/);
      const groups = scores.split('+').map((score, index) => ({ name: `${index}`, score: Number(score) }));
      const score = groups.reduce((total, group) => total + group.score, 0);
      return {
        problemKey: `./${problem}`,
        verdict,
        at: new Date(startedAt + minute * MINUTE).toISOString(),
        score,
        groups,
      };
    });
  return { contest: { number, startedAt, keys: ['./a', './b'], set: { rule, problems: ['a', 'b'] } }, attempts };
}

function ranked(rule, stories, untilMinute = 300) {
  const entrants = stories.map((story, index) => entrant(rule, story, index + 1));
  return rank(entrants[0].contest, entrants, untilMinute * MINUTE);
}

test.for([
  ['a:AC@10.9', 1, 10],
  ['a:WA@1 a:TLE@2 a:AC@30', 1, 70],
  ['a:CE@1 a:JE@2 a:AC@30', 1, 30],
  ['a:AC@5 a:WA@6 a:AC@7', 1, 5],
  ['a:WA@1 a:WA@2 b:AC@40', 1, 40],
  ['a:AC@10 b:WA@15 b:AC@20 c:AC@25', 2, 50],
  ['', 0, 0],
])('ICPC: "%s" solves %i with a penalty of %i', ([story, score, penalty]) => {
  expect(ranked('icpc', [story])).toMatchObject([{ score, penalty }]);
});

test('ICPC ranks by problems solved, then penalty, then the earlier last AC; equals share a rank', () => {
  const stories = ['a:AC@1', 'a:AC@10 b:AC@50', 'a:AC@30 b:AC@30', 'a:AC@5 b:AC@20', 'b:AC@1'];
  expect(ranked('icpc', stories).map((each) => [each.contest, each.rank])).toEqual([
    [4, 1],
    [3, 2],
    [2, 3],
    [1, 4],
    [5, 4],
  ]);
});

test.for([
  ['ioi', 70],
  ['strict-ioi', 100],
  ['oi', 30],
])('%s gives %i for groups of 0+70 and then 30+0, whatever the judge itself failed at', ([rule, score]) => {
  expect(ranked(rule, ['a:WA@1:0+70 a:WA@2:30+0 a:JE@3:0+0'])).toMatchObject([
    { score, penalty: 0, problems: [{ attempts: 2 }, { attempts: 0, score: 0 }] },
  ]);
});

test('each entrant stands as they did at the same minute of their own contest', () => {
  const scores = (minute) =>
    ranked('ioi', ['a:WA@5:40', 'a:AC@20:100'], minute).map((each) => [each.contest, each.score]);
  expect([scores(10), scores(20)]).toEqual([
    [
      [1, 40],
      [2, 0],
    ],
    [
      [2, 100],
      [1, 40],
    ],
  ]);
});

test('concealed standings give away neither a score nor the order', () => {
  const hide = (story) => concealed(ranked('oi', [story, 'a:WA@1:50']));
  expect(hide('a:AC@1:100')).toEqual(hide('a:WA@1:0'));
});

test('only under OI rules does a later failure undo an AC', () => {
  const { attempts } = entrant('oi', 'a:AC@1:100 a:WA@2 a:JE@3');
  expect(RULES.filter((rule) => !isSolved(CONTEST_RULES[rule], attempts))).toEqual(['oi']);
});

test.for([
  ['icpc', 'WA', null],
  ['ioi', 'WA', 70],
  ['strict-ioi', 'WA', 70],
  ['oi', 'HIDDEN', null],
])('%s shows %s and a score of %s, in a receipt and in the history alike', ([rule, verdict, score]) => {
  const judgement = { verdict: 'WA', score: 70, groups: [], compile: {}, cases: [{ name: 'secret' }] };
  const receipt = receiptFor(CONTEST_RULES[rule], {}, judgement);
  expect([receipt.verdict, receipt.scored?.score ?? null]).toEqual([verdict, score]);
  expect(JSON.stringify(receipt)).not.toContain('secret');
  expect(disclosedResult(CONTEST_RULES[rule], judgement)).toEqual({ verdict, score });
  expect(receiptFor(CONTEST_RULES[rule], {}, { ...judgement, verdict: 'JE' }).verdict).toBe('JE');
});

test.for([
  ['90m', 90],
  ['1h 30min', 90],
  ['7d', 10_080],
  ['1 day 2h', 1560],
  ['２天', 2880],
  ['15d', undefined],
  ['90', undefined],
])('the duration %s is %s minutes', ([typed, minutes]) => {
  expect(parseDuration(typed)).toBe(minutes && minutes * MINUTE);
});
