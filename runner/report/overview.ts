import type { Listing } from '../model/catalogue.js';
import type { Checkup } from '../model/language.js';
import { doctorText } from '../text/doctor.js';
import { reportText } from '../text/report.js';
import type { Screen } from './screen.js';
import { table } from './width.js';

export function problemTable(screen: Screen, listings: readonly Listing[]): string[] {
  const { paint } = screen;
  const header = reportText.listColumns.map((each) => paint.dim(screen.say(each)));
  const rows = listings.map(({ id, title, tags }) => [
    paint.bold(screen.word(id)),
    screen.word(title[screen.options.locale]),
    screen.word(tags.join(', ')),
  ]);
  return [...table([header, ...rows]), '', ...screen.paragraph(reportText.listHint)];
}

export function checkupReport(screen: Screen, { languages, measures, workspace, cache }: Checkup): string[] {
  const { paint } = screen;
  const header = doctorText.columns.map((each) => paint.dim(screen.say(each)));
  const rows = languages.map(({ id, name, timeFactor, state, detail }) => [
    screen.word(name),
    screen.word(id),
    (state === 'works' ? paint.green : state === 'broken' ? paint.red : paint.yellow)(
      screen.say(doctorText.states[state]),
    ),
    `×${timeFactor}`,
    state === 'works' || state === 'untested' ? screen.say(detail).replace(/ \([^()]*\)/g, '') : '',
  ]);
  const troubles = languages.filter(({ state }) => state === 'missing' || state === 'broken');
  return [
    ...table([header, ...rows]),
    '',
    ...troubles.flatMap(({ name, state, detail }) => [
      ...(state === 'broken' ? [paint.bold(screen.word(name))] : []),
      ...screen.paragraph(detail),
    ]),
    ...screen.paragraph(measures ? doctorText.measures : doctorText.plain),
    screen.say(doctorText.folders(workspace, cache)),
  ];
}
