import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDescription } from '../runner/engine/input/description.js';
import { generate, parsePins } from '../runner/engine/input/generate.js';
import { describedModel } from '../runner/engine/input/model.js';
import { Random } from '../runner/engine/input/random.js';

const parse = (source) => parseDescription(source, { file: 'problem.yaml', line: 10 });
const modelOf = (source) => describedModel(parse(source));

const DESCRIPTIONS = {
  dependent: 'n: 1..1e18, l: -5..n, r: l..n',
  arrays: 'n: 0..30\na: array n of -9..9 sorted\nb: array n of 1..40 distinct\np: permutation of 0..n-1',
  strings: 's: string 1..30 of "a-c", k: 1..3',
  grids: 'n: 2..9, m: 1..9\ng: grid n by m of ".#" with one "ST"\nh: grid m by n of 0..1\nrequire h[1][1] = 1',
  tree: 'n: 1..30\nt: tree on n weights 1..9',
  graph: 'n: 1..12, m: n-1..n*(n-1)/2\ne: graph on n with m edges connected',
  dag: 'n: 2..12, m: 0..30\ne: graph on n with m edges acyclic multi',
  blocks:
    't: 1..4\nrepeat t:\n  n: 1..6, q: 1..4\n  a: array n of 0..5\n  repeat q:\n    l: 1..n, r: 1..n\n    require l <= r',
  untilEnd: 'repeat 1..9 until end:\n  a: 0..9, b: 0..9',
};

test.for(Object.entries(DESCRIPTIONS))(
  '%s: generated and shrunk inputs are valid, and shrinking ends',
  async ([, source]) => {
    const model = modelOf(source);
    const property = fc.asyncProperty(fc.nat(), fc.nat(12), async (seed, size) => {
      let input = await model.generate(seed, 0, size);
      expect(await model.generate(seed, 0, size)).toBe(input);
      for (const seen = new Set(); input !== undefined; ) {
        expect(await model.validate(input), input).toBeUndefined();
        expect(seen.has(input)).toBe(false);
        seen.add(input);
        const simpler = [];
        for await (const each of model.shrink(input)) if (simpler.push(each) > seed % 3) break;
        input = simpler.at(-1);
      }
    });
    await fc.assert(property, { seed: 20261225, numRuns: 40 });
  },
);

test.for([
  [
    'n: 1..99\na: array n of 0..999',
    '6\n5 700 3 800 2 1\n',
    (text) => /\b[1-9]\d\d\b.*\b[1-9]\d\d\b/.test(text),
    '2\n100 100\n',
  ],
  ['n: 1..9, m: 1..9\ng: grid n by m of ".#"', '3 4\n....\n..#.\n....\n', (text) => text.includes('#'), '1 1\n#\n'],
  ['n: 1..9\nt: tree on n weights 0..9', '5\n1 2 0\n2 3 0\n3 4 7\n4 5 0\n', (text) => / 7\n/.test(text), '2\n1 2 7\n'],
  ['q: 1..9\nrepeat q:\n  x: 0..9', '4\n1\n2\n7\n3\n', (text) => /\n7/.test(text), '1\n7\n'],
])('shrinking reaches the least failing input (%#)', async ([source, start, fails, least]) => {
  const model = modelOf(source);
  const smaller = async (input) => {
    for await (const each of model.shrink(input)) if (fails(each)) return smaller(each);
    return input;
  };
  expect(await smaller(start)).toBe(least);
});

test.for([
  ['n: 1..5', '6', /from 1 to 5/],
  ['n: 1..5', '05', /cannot be in n/],
  ['n: 1..5', '1 2', /should have ended/],
  ['a: array 3 of 1..5 sorted', '1 3 2', /ascending/],
  ['p: permutation of 1..3', '1 1 2', /repeat/],
  ['g: grid 1 by 2 of "." with one "S"', 'SS', /exactly one/],
  ['t: tree on 4', '1 2 2 3 3 1', /reach every node/],
  ['e: graph on 2 with 2 edges', '1 2 2 1', /repeated edge/],
  ['e: graph on 2 with 2 edges acyclic', '1 2 2 1', /cycle/],
  ['a: array 2 of 0..9\nrequire 1 < sum(a) < 5', '4 4', /must hold/],
])('%j refuses %j', async ([source, input, message]) => {
  expect((await modelOf(source).validate(input)).en).toMatch(message);
});

test.for([
  ['n: 1..5\na: aray n of 1..5', 11, /Did you mean "array"/],
  ['n 1..5', 10, /needs ":"/],
  ['n: 1..m', 10, /"m" is not described/],
  ['repeat 3:\nn: 1..5', 10, /indented/],
])('%j is refused at its line', ([source, line, message]) => {
  expect(() => parse(source)).toThrow(
    expect.objectContaining({ place: { file: 'problem.yaml', line }, message: expect.stringMatching(message) }),
  );
});

test('any line is a description or a clear fault, never a crash', () => {
  const word = fc.constantFrom(
    ...'n m : .. , ( ) [ ] 1 - ^ min array grid tree graph of on by with edges "a" repeat require until'.split(' '),
    '\n',
    '\n  ',
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12, size: 'max' }), (words) => {
      try {
        expect(parse(`n: 1..3\n${words.join(' ')}`).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error.place.line).toBeGreaterThan(9);
      }
    }),
    { seed: 20261225, numRuns: 2000 },
  );
});

test('a recipe has its sizes at their most, and keeps its pins', () => {
  const description = parse('n: 1..1000, m: 1..7\na: array n of 0..99\ng: grid 1 by m of ".#"');
  expect(generate(description, new Random(1), { pins: parsePins(description, 'n=3, a=5, g="#"', expect.fail) })).toBe(
    '3 7\n5 5 5\n#######\n',
  );
});
