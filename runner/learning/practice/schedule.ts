import type { Attempt } from '../../base/model/history.js';
import { DAY_MS } from '../../base/model/units.js';

export interface Schedule {
  readonly failures: number;
  readonly lastFailure: number;
  readonly solved: boolean;
  /** Null once it has been solved again at every interval. */
  readonly dueAt: number | null;
}

const INTERVAL_DAYS = [1, 3, 7, 14, 30, 60];

/**
 * A failed problem is due at once. Each time it is solved when due, the wait grows; a failure starts it over.
 * Sending a source that was accepted before is not solving it again. `attempts` are the oldest first.
 */
export function schedules(attempts: readonly Attempt[]): Schedule[] {
  const states = new Map<string, Schedule & { stage: number }>();
  const accepted = new Set<string>();
  for (const { id, problemKey, at, verdict, sourceHash } of attempts) {
    const state = states.get(problemKey);
    const time = Date.parse(at);
    if (verdict !== 'AC') {
      states.set(problemKey, {
        failures: (state?.failures ?? 0) + 1,
        lastFailure: id,
        solved: false,
        dueAt: time,
        stage: 0,
      });
      continue;
    }
    const isFresh = accepted.size < accepted.add(`${problemKey} ${sourceHash}`).size;
    if (!state || (state.solved && (!isFresh || state.dueAt === null || time < state.dueAt))) continue;
    const days = INTERVAL_DAYS.at(state.stage);
    states.set(problemKey, {
      ...state,
      solved: true,
      dueAt: days === undefined ? null : time + days * DAY_MS,
      stage: state.stage + 1,
    });
  }
  return [...states.values()].sort((left, right) => (left.dueAt ?? Infinity) - (right.dueAt ?? Infinity));
}
