import { appendFileSync, copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ms, ratioRow, row, writeFiles } from './measure.js';

const SUM =
  '#include <bits/stdc++.h>\nusing namespace std;\nint main() { long long a, b; cin >> a >> b; cout << a + b << endl; }\n';

export function sumProblem(folder, count) {
  const cases = Array.from({ length: count }, (_, index) => ({
    input: `${index} ${7 * index}\n`,
    output: `${8 * index}\n`,
  }));
  const yaml = cases.map(({ input, output }) => `- input: |\n    ${input}  output: |\n    ${output}`).join('');
  const pairs = cases.flatMap(({ input, output }, index) => [
    [`data${count}/${index}.in`, input],
    [`data${count}/${index}.out`, output],
  ]);
  writeFiles(folder, { [`problems/sum${count}/cases.yaml`]: yaml, ...Object.fromEntries(pairs) });
}

const fileLoop = (count) => `for f in data${count}/*.in; do ./sum < $f > got; cmp -s got \${f%.in}.out || exit 1; done`;
const pipeLoop = (count) => `for f in data${count}/*.in; do ./sum < $f | cmp -s - \${f%.in}.out || exit 1; done`;
const judge = (count) => `judge sum${count} sum.cpp --no-explain`;
const oj = (count) => `oj test -c ./sum -d data${count}`;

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
  for (const count of [20, 200, 2000]) sumProblem(folder, count);
  writeFiles(folder, { 'sum.cpp': SUM });
  copyFileSync(join(root, 'test/programs/notes/maze.cpp'), join(folder, 'solutions/maze.cpp'));
  run(`g++ -O2 sum.cpp -o sum && ${judge(20)}`);
  await headersBuilt(cache, 1);
  const hasOj = run('command -v oj || true').stdout !== '';

  const [ours, viaFile, viaPipe, ours2000, theirs] = race(9, [
    judge(200),
    fileLoop(200),
    pipeLoop(200),
    judge(2000),
    ...(hasOj ? [oj(200)] : []),
  ]);
  ratioRow('200 small cases, against a loop that writes each output to a file', ours, viaFile, 0.7);
  ratioRow('The same, against a loop that pipes into `cmp`', ours, viaPipe, 0.7);
  if (hasOj) ratioRow('`oj test` on those, against the first loop', theirs, viaFile);
  ratioRow('2,000 cases, against our 200', ours2000, ours, 10);

  let edits = 0;
  const edit = () => appendFileSync(join(folder, 'sum.cpp'), `int edit${edits++};\n`);
  const compile = 'g++ -O2 sum.cpp -o sum';
  const [changed, compiled, theirsChanged] = race(
    5,
    [judge(20), `${compile} && ${pipeLoop(20)}`, ...(hasOj ? [`${compile} && ${oj(20)}`] : [])],
    edit,
  );
  ratioRow('A changed `<bits/stdc++.h>` source, 20 cases', changed, compiled, 0.5);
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
