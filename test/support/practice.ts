import Database from 'libsql';
import { workspace } from './judge.js';

/** Each case wants its own input back; a solution gets the listed inputs wrong. */
export const wrongOn = (...inputs) =>
  `const text = require('fs').readFileSync(0, 'utf8').trim();\nconsole.log(${JSON.stringify(inputs)}.includes(text) ? 'no' : text);\n`;

const CASES =
  '- { name: open, sample: true, input: a, output: a }\n- { name: secret-b, group: one, input: b, output: b }\n- { name: secret-c, group: two, input: c, output: c }\n';
const INFO =
  'tags: [mine]\ndifficulty: 2\nhints: [first, second]\ninput: \'s: string 1 of "a-c"\'\ngroups: [{ name: one, points: 30 }, { name: two, points: 70 }]\n';

/** A workspace with two small problems, `p` and `q`. */
export function practice(files = {}) {
  const problem = (id) => ({
    [`problems/${id}/cases.yaml`]: CASES,
    [`problems/${id}/problem.yaml`]: INFO,
    [`problems/${id}/editorial.md`]: 'Print it **back**.',
    [`problems/${id}/reference.js`]: `${wrongOn()}// reference\n`,
  });
  const space = workspace({ ...problem('p'), ...problem('q'), ...files });
  const save = (id, source) => space.write({ [`solutions/${id}.js`]: source });
  function attempt(id, source, ...words) {
    save(id, source);
    return space.json([id, '--no-explain', ...words]);
  }
  /** Changes the database behind the judge's back, mostly to let time pass. */
  function sql(statement) {
    const database = new Database(space.path('.judge/history.db'));
    database.exec(statement);
    database.close();
  }
  return { ...space, save, attempt, sql };
}

/** A right solution that writes FILE.waiting, and answers only once FILE exists. */
export const waitingFor = (file, source = wrongOn()) => `const fs = require('fs'), file = ${JSON.stringify(file)};
fs.writeFileSync(file + '.waiting', '');
while (!fs.existsSync(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
${source}`;
