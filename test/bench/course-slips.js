import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './measure.js';

// Makes one-token slips in the course's C++ solutions. It works on the text alone, and shares nothing with the explainer.

const SWAPS = [
  [' < ', ' <= '],
  [' <= ', ' < '],
  [' > ', ' >= '],
  [' >= ', ' > '],
  [' == ', ' != '],
  [' != ', ' == '],
  [' < ', ' > '],
  [' + ', ' - '],
  [' - ', ' + '],
  [' && ', ' || '],
  [' || ', ' && '],
  [' += ', ' = '],
  [' + 1', ''],
  [' - 1', ''],
  ['= 0', '= 1'],
  ['= 1', '= 0'],
  ['true', 'false'],
  ['false', 'true'],
  ['min(', 'max('],
  ['max(', 'min('],
  ['continue', 'break'],
  ['++', '--'],
  ['long long', 'int'],
];

/** Writes `count` slips of each solution as pairs. Some do not compile or do not fail, and are left out when measured. */
export function writeCourseSlips(root, folder, count, seed) {
  let state = seed;
  function pick(items) {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  }
  for (const id of readdirSync(join(root, 'problems')).filter((name) =>
    existsSync(join(root, 'problems', name, 'cases.yaml')),
  )) {
    const source = readFileSync(join(root, 'problems', id, 'solutions', 'second.cpp'), 'utf8');
    const code = source.replace(/\/\/.*|#.*|"[^"\n]*"/g, (text) => ' '.repeat(text.length));
    const names = [...code.matchAll(/(?<![\w.'\\])[a-z]\w*\b(?![(<.[]| \w)/gi)].filter(
      ([name]) => !/^(std|true|false|cin|cout|endl|else|return|continue|break|auto|nullptr)$/.test(name),
    );
    const tokens = SWAPS.flatMap(([from, to]) =>
      [...code.matchAll(new RegExp(from.replace(/[+|(]/g, '\\$&'), 'g'))].map(({ index }) => [index, from, to]),
    );
    for (let made = 0; made < count; made++) {
      const name = pick(names);
      const near = names.filter(
        (other) => other[0] !== name[0] && other.index < name.index && other.index > name.index - 200,
      );
      const [index, from, to] = made % 2 === 0 && near.length > 0 ? [name.index, name[0], pick(near)[0]] : pick(tokens);
      const buggy = source.slice(0, index) + to + source.slice(index + from.length);
      writeFiles(join(folder, id, 'pairs'), { [`${made}.buggy.cpp`]: buggy, [`${made}.fixed.cpp`]: source });
    }
  }
}
