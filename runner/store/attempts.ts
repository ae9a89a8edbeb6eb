import {
  type Attempt,
  type AttemptDetail,
  type Lesson,
  localDay,
  type Statistics,
  type Status,
} from '../model/history.js';
import { hashData } from '../workspace/hash.js';
import type { Store } from './store.js';

const FIELDS = `'id', id, 'problem', problem, 'at', at, 'language', language, 'verdict', verdict, 'score', score,
  'maxScore', max_score, 'sourceHash', source_hash, 'contest', contest`;
/** A contest's attempts count as practice only once it is over, so that nothing leaks what its rules hide. */
const SETTLED = `verdict <> 'JE' AND (contest IS NULL OR contest IN (SELECT number FROM contests WHERE closed))`;

export type NewAttempt = Omit<AttemptDetail, 'id' | 'sourceHash'>;

function mistakeOf(verdict: Attempt['verdict'], lesson: Lesson): string | null {
  return lesson.findings.at(0)?.kind ?? (verdict === 'AC' ? null : verdict);
}

export function recordAttempt(store: Store, attempt: NewAttempt): number {
  const { problem, at, language, verdict, score, maxScore, contest, file, source, cases, groups, lesson } = attempt;
  const hash = hashData({ text: source });
  return store.write((run) => {
    run('INSERT OR IGNORE INTO sources VALUES (?, ?)', hash, source);
    const values = [
      problem,
      at,
      localDay(new Date(at)),
      language,
      verdict,
      score,
      maxScore,
      hash,
      contest,
      mistakeOf(verdict, lesson),
    ];
    const id = run('INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
    run(
      'INSERT INTO details VALUES (?, ?, ?, ?, ?)',
      id,
      file,
      JSON.stringify(cases),
      JSON.stringify(groups),
      JSON.stringify(lesson),
    );
    return id;
  });
}

export function recordLesson(store: Store, { id, verdict }: Pick<Attempt, 'id' | 'verdict'>, lesson: Lesson): void {
  store.write((run) => {
    run('UPDATE attempts SET mistake = ? WHERE id = ?', mistakeOf(verdict, lesson), id);
    run('UPDATE details SET lesson = ? WHERE attempt = ?', JSON.stringify(lesson), id);
  });
}

/** The newest first. */
export function listAttempts(store: Store, problem?: string, limit = -1): Attempt[] {
  const [where, parameters] = problem === undefined ? ['', []] : ['WHERE problem = ?', [problem]];
  return store.rows(
    `SELECT json_object(${FIELDS}) AS item FROM attempts ${where} ORDER BY id DESC LIMIT ?`,
    ...parameters,
    limit,
  );
}

function details(store: Store, condition: string, value: string | number): AttemptDetail[] {
  return store.rows(
    `SELECT json_object(${FIELDS}, 'file', file, 'source', text, 'cases', json(cases), 'groups', json(score_groups), 'lesson', json(lesson)) AS item
     FROM attempts JOIN details ON attempt = id JOIN sources ON hash = source_hash WHERE ${condition}`,
    value,
  );
}

export function attemptById(store: Store, id: number): AttemptDetail | undefined {
  return details(store, 'id = ?', id).at(0);
}

export function lastAttempt(store: Store, problem: string): AttemptDetail | undefined {
  return details(store, `problem = ? AND verdict NOT IN ('CE', 'JE') ORDER BY id DESC LIMIT 1`, problem).at(0);
}

export function attemptsInContest(store: Store, contest: number): AttemptDetail[] {
  return details(store, 'contest = ? ORDER BY at, id', contest);
}

/** The oldest first, and without compile errors, which teach nothing about the problem. */
export function practiceAttempts(store: Store): Attempt[] {
  return store.rows(
    `SELECT json_object(${FIELDS}) AS item FROM attempts WHERE ${SETTLED} AND verdict <> 'CE' ORDER BY id`,
  );
}

export function statuses(store: Store): Map<string, Status> {
  const status = `CASE WHEN max(verdict = 'AC') THEN 'solved' ELSE 'attempted' END`;
  return new Map(
    store.rows<[string, Status]>(
      `SELECT json_array(problem, ${status}) AS item FROM attempts WHERE ${SETTLED} GROUP BY problem`,
    ),
  );
}

export function activity(store: Store): Pick<Statistics, 'days' | 'mistakes'> {
  return {
    days: Object.fromEntries(
      store.rows<[string, number]>(
        `SELECT json_array(day, count(*)) AS item FROM attempts WHERE ${SETTLED} GROUP BY day`,
      ),
    ),
    mistakes: store.rows(
      `SELECT json_object('kind', mistake, 'count', count(*)) AS item FROM attempts
       WHERE mistake IS NOT NULL AND ${SETTLED} GROUP BY mistake ORDER BY count(*) DESC, mistake`,
    ),
  };
}

export function hintsShown(store: Store, problem: string): number {
  return store.rows<number>('SELECT shown AS item FROM hints WHERE problem = ?', problem).at(0) ?? 0;
}

/** Counts one more hint as shown, and returns how many have been. */
export function takeHint(store: Store, problem: string, available: number): number {
  store.write((run) =>
    run('INSERT INTO hints VALUES (?, 1) ON CONFLICT DO UPDATE SET shown = min(shown + 1, ?)', problem, available),
  );
  return hintsShown(store, problem);
}
