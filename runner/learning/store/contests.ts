import type { Contest, ContestSet } from '../../base/model/contest.js';
import { Fault } from '../../base/model/fault.js';
import { contestText } from '../../base/text/contest.js';
import type { Store } from './store.js';

function contestsWhere(store: Store, condition: string): Contest[] {
  const fields = `'number', number, 'set', json(problem_set), 'keys', json(problem_keys), 'startedAt', started_at, 'endsAt', ends_at, 'closed', json(iif(closed, 'true', 'false'))`;
  return store.rows(`SELECT json_object(${fields}) AS item FROM contests WHERE ${condition} ORDER BY number`);
}

/** The contest that is running, or whose time is up but whose report has not been given. */
export function openContest(store: Store): Contest | undefined {
  return contestsWhere(store, 'NOT closed').at(0);
}

export function closedContests(store: Store): Contest[] {
  return contestsWhere(store, 'closed');
}

export function beginContest(store: Store, set: ContestSet, keys: readonly string[], startedAt: number): Contest {
  const endsAt = startedAt + set.durationMs;
  const number = store.write((run) => {
    if (openContest(store)) throw new Fault(contestText.alreadyRunning);
    return run(
      'INSERT INTO contests (problem_set, problem_keys, started_at, ends_at) VALUES (?, ?, ?, ?)',
      JSON.stringify(set),
      JSON.stringify(keys),
      startedAt,
      endsAt,
    );
  });
  return { number, set, keys, startedAt, endsAt, closed: false };
}

export function saveContestEnd(store: Store, { number, endsAt, closed }: Contest): void {
  store.write((run) =>
    run('UPDATE contests SET ends_at = ?, closed = ? WHERE number = ?', endsAt, Number(closed), number),
  );
}

/** How far a contest had come, at a moment given by how long a machine had been switched on. */
export interface ClockMark {
  readonly elapsedMs: number;
  readonly machine: string;
  readonly uptimeMs: number;
}

export function clockMarkOf(store: Store, { number }: Contest): ClockMark | undefined {
  return (
    store.rows<ClockMark | null>('SELECT clock_mark AS item FROM contests WHERE number = ?', number)[0] ?? undefined
  );
}

export function saveClockMark(store: Store, { number }: Contest, mark: ClockMark): void {
  store.write((run) => run('UPDATE contests SET clock_mark = ? WHERE number = ?', JSON.stringify(mark), number));
}
