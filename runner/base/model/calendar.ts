import { DAY_MS } from './units.js';

const WEEKS = 26;

/** Half a year of days up to `today`, as YYYY-MM-DD: a row for each weekday, from Monday. */
export function calendarRows(today: string): string[][] {
  const end = Date.parse(today);
  const start = end - (((new Date(end).getUTCDay() + 6) % 7) + 7 * (WEEKS - 1)) * DAY_MS;
  return Array.from({ length: 7 }, (_, weekday) =>
    Array.from({ length: WEEKS }, (_, week) => start + (7 * week + weekday) * DAY_MS)
      .filter((time) => time <= end)
      .map((time) => new Date(time).toISOString().slice(0, 10)),
  );
}

/** From 0 for a day with no attempts to 4 for ten or more. */
export function activityLevel(attempts: number): number {
  return [1, 3, 6, 10].filter((least) => attempts >= least).length;
}
