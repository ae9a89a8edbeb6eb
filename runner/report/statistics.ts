import type { Statistics } from '../model/history.js';
import type { Text } from '../model/text.js';
import { historyText, mistakeName } from '../text/history.js';
import { indented } from './panels.js';
import type { Screen } from './screen.js';
import { table } from './width.js';

const WEEKS = 26;
const DAY_MS = 24 * 3_600_000;
const MOST_TAGS = 12;
const MOST_MISTAKES = 5;

function shade(count: number): string {
  return count === 0 ? '·' : count <= 2 ? '░' : count <= 5 ? '▒' : count <= 9 ? '▓' : '█';
}

function calendar(screen: Screen, { days, today }: Statistics): string[] {
  const end = Date.parse(today);
  const start = end - (((new Date(end).getUTCDay() + 6) % 7) + 7 * (WEEKS - 1)) * DAY_MS;
  const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
  const rows = screen
    .say(historyText.weekdays)
    .split(' ')
    .map((name, weekday) => {
      const times = Array.from({ length: WEEKS }, (_, week) => start + (7 * week + weekday) * DAY_MS).filter(
        (time) => time <= end,
      );
      return `${name} ${times.map((time) => shade(days[dayAt(time)] ?? 0)).join(' ')}`;
    });
  return [
    screen.paint.bold(screen.say(historyText.calendar(dayAt(start), today))),
    ...indented([...rows, screen.paint.dim(screen.say(historyText.legend))]),
  ];
}

export function statisticsReport(screen: Screen, statistics: Statistics): string[] {
  const { paint } = screen;
  const { solved, problems, attempts, days, tags, mistakes } = statistics;
  const bar = (done: number, total: number): string =>
    paint.green('█'.repeat(Math.round((12 * done) / total))) +
    paint.dim('░'.repeat(12 - Math.round((12 * done) / total)));
  const tagRows = tags
    .slice(0, MOST_TAGS)
    .map((each) => [screen.word(each.tag), bar(each.solved, each.total), `${each.solved}/${each.total}`]);
  const mistakeRows = mistakes
    .slice(0, MOST_MISTAKES)
    .map(({ kind, count }) => [screen.say(mistakeName(kind)), String(count)]);
  const section = (title: Text, rows: string[][]): string[] =>
    rows.length === 0 ? [] : ['', paint.bold(screen.say(title)), ...indented(table(rows))];
  return [
    screen.say(historyText.totals(solved, problems, attempts, Object.keys(days).length)),
    ...section(historyText.byTag, tagRows),
    ...section(historyText.mistakes, mistakeRows),
    '',
    ...calendar(screen, statistics),
  ];
}
