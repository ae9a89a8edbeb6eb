import { appendFileSync, copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execaSync } from 'execa';
import { stringify } from 'yaml';
import { ms, ratioRow, row, writeFiles } from './measure.js';

/** Writes the cases twice: as a problem, and as files for the shell's loops. */
function writeProblem(folder, name, cases) {
  const pairs = cases.flatMap(({ input, output }, index) => [
    [`data/${name}/${index}.in`, input],
    [`data/${name}/${index}.out`, output],
  ]);
  writeFiles(folder, { [`problems/${name}/cases.yaml`]: stringify(cases), ...Object.fromEntries(pairs) });
}

export function sumProblem(folder, count) {
  const cases = Array.from({ length: count }, (_, index) => ({
    input: `${index} ${7 * index}\n`,
    output: `${8 * index}\n`,
  }));
  writeProblem(folder, `sum${count}`, cases);
}

/** Seeded grids of every size that the course's maze allows, each with what the compiled solution prints for it. */
function mazeCases(folder, count) {
  let state = 1;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return Array.from({ length: count }, () => {
    const [rows, columns] = [1 + below(20), 1 + below(20)];
    const cell = (row, column) => (row + column === 0 || below(4) > 0 ? 1 : 0);
    const grid = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => cell(row, column)).join(' '),
    );
    const input = `${rows} ${columns}\n${grid.join('\n')}\n`;
    return { input, output: execaSync(join(folder, 'maze'), { input, stripFinalNewline: false }).stdout };
  });
}

const eachCase = (count, check) => `for f in data/maze${count}/*.in; do ${check} || exit 1; done`;
const fileLoop = (count) => eachCase(count, `./maze < $f > got; cmp -s got \${f%.in}.out`);
const pipeLoop = (count) => eachCase(count, `./maze < $f | cmp -s - \${f%.in}.out`);
const judge = (count) => `judge maze${count} maze.cpp --no-explain`;
const oj = (count) => `oj test -c ./maze -d data/maze${count}`;

export async function headersBuilt(cache, count) {
  const folder = join(cache, 'headers');
  const built = () =>
    existsSync(folder) && readdirSync(folder).filter((key) => existsSync(join(folder, key, 'stamp'))).length >= count;
  for (let waited = 0; !built(); waited++) {
    if (waited > 600) throw new Error('the precompiled header was not built');
    await setTimeout(200);
  }
}

export async function speed({ root, folder, cache, run, race }) {
  for (const name of ['maze.cpp', 'solutions/maze.cpp'])
    copyFileSync(join(root, 'test/programs/notes/maze.cpp'), join(folder, name));
  const compile = 'g++ -O2 maze.cpp -o maze';
  run(compile);
  const cases = mazeCases(folder, 2000);
  for (const count of [20, 200, 2000]) writeProblem(folder, `maze${count}`, cases.slice(0, count));
  run(judge(20));
  await headersBuilt(cache, 1);
  const hasOj = run('command -v oj || true').stdout !== '';

  const [ours, viaFile, viaPipe, ours2000, theirs] = race(9, [
    judge(200),
    fileLoop(200),
    pipeLoop(200),
    judge(2000),
    ...(hasOj ? [oj(200)] : []),
  ]);
  ratioRow('200 mazes, built, against a loop that writes each output to a file', ours, viaFile, 0.35);
  ratioRow('The same, against a loop that pipes into `cmp`', ours, viaPipe, 0.7);
  if (hasOj) ratioRow('`oj test` on those, against the first loop', theirs, viaFile);
  ratioRow('2,000 cases, against our 200', ours2000, ours, 10);

  let edits = 0;
  const edit = () => appendFileSync(join(folder, 'maze.cpp'), `int edit${edits++};\n`);
  const [changed, compiled, theirsChanged] = race(
    9,
    [judge(20), `${compile} && ${pipeLoop(20)}`, ...(hasOj ? [`${compile} && ${oj(20)}`] : [])],
    edit,
  );
  ratioRow('An edited source and 20 mazes, against `g++ -O2` and the piped loop', changed, compiled, 0.3);
  if (hasOj) ratioRow('`g++` and `oj test` on those', theirsChanged, compiled);

  const [maze, bare] = race(31, ['judge maze --no-explain', 'node -e 0']);
  row(
    '`judge maze`, nothing changed, against `node -e 0`',
    ms(maze),
    ms(bare),
    `+${ms(maze - bare)}`,
    'at most +100 ms',
    maze - bare <= 100,
  );
}
