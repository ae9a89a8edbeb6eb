import type { VNode } from 'preact';
import { activityLevel, calendarRows } from '../../../base/model/calendar.js';
import type { Statistics } from '../../../base/model/history.js';
import type { Text } from '../../../base/model/text.js';
import { historyText, mistakeName } from '../../../base/text/history.js';
import { pageText } from '../../../base/text/page.js';
import { tagName } from '../../../base/text/tags.js';
import { Await, useLoaded } from '../loading.js';
import { Bar } from '../parts.js';
import { say } from '../preferences.js';

function Calendar({ days, today }: Statistics): VNode {
  const rows = calendarRows(today);
  const weekdays = say(historyText.weekdays).split(' ');
  return (
    <section class="card">
      <div class="heading">
        <h2>{say(historyText.calendar(rows[0][0], today))}</h2>
        <span class="legend muted">
          {say(pageText.less)}{' '}
          {[0, 1, 2, 3, 4].map((level) => (
            <i class={`level-${level}`} />
          ))}{' '}
          {say(pageText.more)}
        </span>
      </div>
      <table class="calendar">
        <tbody>
          {rows.map((row, weekday) => (
            <tr>
              <th scope="row">{weekdays[weekday]}</th>
              {row.map((day) => (
                <td
                  class={`level-${activityLevel(days[day] ?? 0)}`}
                  title={say(pageText.attemptsOn(day, days[day] ?? 0))}
                >
                  {days[day]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Chart({
  title,
  rows,
  tone,
}: {
  title: Text;
  rows: readonly (readonly [name: string, share: number, figure: string])[];
  tone: string;
}): VNode {
  return (
    <section class="card">
      <h2>{say(title)}</h2>
      {rows.length === 0 && <p class="muted">{say(pageText.noMistakes)}</p>}
      <ul class="chart">
        {rows.map(([name, share, figure]) => (
          <li>
            <span>{name}</span>
            <Bar share={share} tone={tone} />
            <span class="muted">{figure}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Figures(statistics: Statistics): VNode {
  const { solved, problems, attempts, days, tags, mistakes } = statistics;
  const totals = [
    [`${solved} / ${problems}`, pageText.solvedCount],
    [attempts, pageText.attemptCount],
    [Object.keys(days).length, pageText.dayCount],
  ] as const;
  return (
    <>
      <div class="columns">
        {totals.map(([figure, name]) => (
          <p class="card total">
            <strong>{figure}</strong> {say(name)}
          </p>
        ))}
      </div>
      <Calendar {...statistics} />
      <div class="columns">
        <Chart
          title={historyText.byTag}
          tone="good"
          rows={tags.map(({ tag, solved, total }) => [say(tagName(tag)), solved / total, `${solved}/${total}`])}
        />
        <Chart
          title={historyText.mistakes}
          tone="warn"
          rows={mistakes.map(({ kind, count }) => [say(mistakeName(kind)), count / mistakes[0].count, `${count}`])}
        />
      </div>
    </>
  );
}

export function ProgressView(): VNode {
  return (
    <>
      <h1>{say(pageText.sections.progress)}</h1>
      <Await loaded={useLoaded<Statistics>('statistics')}>{(statistics) => <Figures {...statistics} />}</Await>
    </>
  );
}
