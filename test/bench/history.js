import { join } from 'node:path';
import Database from 'libsql';
import { ms, row } from './measure.js';

const ATTEMPTS = 50_000;

/** Copies one real attempt over the whole course and three years, each with a source of its own. */
function fill(file, ids) {
  const database = new Database(file);
  database.exec(`
    CREATE TEMP TABLE numbers AS WITH RECURSIVE each(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM each WHERE n < ${ATTEMPTS})
      SELECT n, printf('%064d', n) AS digest, datetime('now', ((n - ${ATTEMPTS}) * 30) || ' minutes') AS time FROM each;
    INSERT INTO sources (hash, text) SELECT digest, (SELECT text FROM sources LIMIT 1) || n FROM numbers;
    INSERT INTO attempts (id, problem, problem_key, at, day, language, verdict, score, max_score, source_hash, mistake)
      SELECT n, problem, problem, strftime('%Y-%m-%dT%H:%M:%fZ', time), date(time), 'cpp', iif(n % 5, 'WA', 'AC'), 0, 100, digest, iif(n % 5, 'WA', NULL)
      FROM (SELECT *, json_extract('${JSON.stringify(ids)}', '$[' || (n % ${ids.length}) || ']') AS problem FROM numbers);
    INSERT INTO details (attempt, file, cases, score_groups, lesson, job)
      SELECT n, file, cases, score_groups, lesson, job FROM numbers, (SELECT * FROM details LIMIT 1);`);
  database.close();
}

export function longHistory({ root, folder, run, race }) {
  const judging = `judge maze '${join(root, 'test/programs/notes/maze.cpp')}' --no-explain`;
  run(`JUDGE_HOME=long ${judging}`);
  fill(
    join(folder, 'long', 'history.db'),
    JSON.parse(run('judge list --json').stdout).map(({ id }) => id),
  );
  for (const command of ['judge list', 'judge history', 'judge stats', judging]) {
    const [long, none] = race(9, [`JUDGE_HOME=long ${command}`, `JUDGE_HOME=none ${command}`]);
    const target = command === judging ? [''] : ['under +300 ms', long - none < 300];
    row(
      `\`${command.split(' ', 2).join(' ')}\` with 50,000 attempts, against a new history`,
      ms(long),
      ms(none),
      `${long < none ? '' : '+'}${ms(long - none)}`,
      ...target,
    );
  }
}
