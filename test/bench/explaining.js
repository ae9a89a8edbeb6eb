import { join } from 'node:path';
import { BUGGY, CORRECT, isExplained } from '../support/corpus.js';
import { median, ms, row } from './measure.js';
import { headersBuilt } from './speed.js';

const solution = (root) => `'${join(root, 'test/programs/notes/maze.cpp')}'`;

export function stressRate({ root, run }) {
  const { inputs, seconds } = JSON.parse(run(`judge stress maze ${solution(root)} --seconds 5 --seed 1 --json`).stdout);
  const rate = Math.round(inputs / seconds);
  row('`judge stress maze`, C++', `${inputs} inputs`, '', `${rate} a second`, 'at least 300', rate >= 300);
}

export async function explanations({ root, cache, run }) {
  run(`judge maze ${solution(root)}`);
  await headersBuilt(cache, 2);
  const timed = (command) => {
    const start = performance.now();
    return { document: JSON.parse(run(`${command} || true`).stdout), took: performance.now() - start };
  };
  const extra = [];
  const findingsOf = ({ words }) => {
    const command = `judge ${words.map((word) => `'${word}'`).join(' ')} --json`;
    timed(`${command} --no-explain --samples`);
    const [bare, explained] = [timed(`${command} --no-explain`), timed(command)];
    extra.push(explained.took - bare.took);
    return explained.document.findings;
  };
  const missed = BUGGY.filter((entry) => !isExplained(entry, findingsOf(entry)));
  const alarmed = CORRECT.filter((entry) => findingsOf(entry).length > 0);
  const explained = BUGGY.length - missed.length;
  row(
    'Buggy programs explained, at the right line where there is one',
    `${explained} of ${BUGGY.length}`,
    '',
    missed.map((each) => each.file).join(' '),
    '90%',
    explained >= 0.9 * BUGGY.length,
  );
  row(
    'Correct programs with a finding',
    `${alarmed.length} of ${CORRECT.length}`,
    '',
    alarmed.map((each) => each.file).join(' '),
    'none',
    alarmed.length === 0,
  );
  row(
    'Time added by explaining',
    `median ${ms(median(extra))}`,
    '',
    `most ${ms(Math.max(...extra))}; ${extra.filter((each) => each > 3000).length} over 3 s`,
    'about 3 s',
  );
}
