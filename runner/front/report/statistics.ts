import { activityLevel, calendarRows } from '../../base/model/calendar.js';
import type { Statistics } from '../../base/model/history.js';
import type { Text } from '../../base/model/text.js';
import { historyText, mistakeName } from '../../base/text/history.js';
import { tagName } from '../../base/text/tags.js';
import { indented } from './panels.js';
import type { Screen } from './screen.js';
import { table } from './width.js';

const SHADES = '·░▒▓█';
const MOST_TAGS = 12;
const MOST_MISTAKES = 5;

function calendar(screen: Screen, { days, today }: Statistics): string[] {
  const weekdays = screen.say(historyText.weekdays).split(' ');
  const all = calendarRows(today);
  const rows = all.map((row, weekday) =>
    [weekdays[weekday], ...row.map((day) => SHADES[activityLevel(days[day] ?? 0)])].join(' '),
  );
  return [
    screen.paint.bold(screen.say(historyText.calendar(all[0][0], today))),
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
    .map((each) => [
      screen.word(tagName(each.tag)[screen.options.locale]),
      bar(each.solved, each.total),
      `${each.solved}/${each.total}`,
    ]);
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
