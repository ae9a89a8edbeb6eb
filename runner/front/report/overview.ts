import type { ProblemSummary } from '../../base/model/catalogue.js';
import { withheld } from '../../base/model/catalogue.js';
import type { Checkup } from '../../base/model/language.js';
import { doctorText } from '../../base/text/doctor.js';
import { kitText } from '../../base/text/kit.js';
import { practiceText } from '../../base/text/practice.js';
import { tagName } from '../../base/text/tags.js';
import type { Screen } from './screen.js';
import { fitted, table, widthOf } from './width.js';

export function problemRows(screen: Screen, listings: readonly ProblemSummary[]): string[] {
  const { paint, options } = screen;
  const marks = { new: ' ', attempted: paint.yellow('…'), solved: paint.green('✓') };
  const rows = listings.map(({ id, title, difficulty, status }) => [
    `${marks[status]} ${paint.bold(screen.word(id))}`,
    screen.word(title[options.locale]),
    '*'.repeat(difficulty ?? 0),
  ]);
  const tags = listings.map((each) =>
    [...(each.samplesPassed ? [kitText.samplesPassed] : []), ...withheld(each).tags.map(tagName)]
      .map((text) => text[options.locale])
      .join(', '),
  );
  const lines = table(rows.map((row) => [...row, '|'])).map((line) => line.slice(0, -1));
  return lines.map((line, index) =>
    (line + paint.dim(fitted(screen.word(tags[index]), Math.max(12, options.columns - widthOf(line))))).trimEnd(),
  );
}

export function problemTable(screen: Screen, listings: readonly ProblemSummary[]): string[] {
  if (listings.length === 0) return screen.paragraph(practiceText.noneMatch);
  const chapterOf = ({ chapter }: ProblemSummary): string => screen.say(chapter ?? practiceText.otherProblems);
  const lines = problemRows(screen, listings).flatMap((row, index) => {
    const chapter = chapterOf(listings[index]);
    if (index > 0 && chapterOf(listings[index - 1]) === chapter) return [row];
    const members = listings.filter((each) => chapterOf(each) === chapter);
    const solved = members.filter(({ status }) => status === 'solved').length;
    return [...(index > 0 ? [''] : []), `${screen.paint.bold(chapter)} ${solved}/${members.length}`, row];
  });
  return [...lines, '', ...screen.paragraph(practiceText.listHint)];
}

export function checkupReport(
  screen: Screen,
  { languages, measures, sandbox, warnings, workspace, cache }: Checkup,
): string[] {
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
    ...screen.paragraph(sandbox.detail),
    ...warnings.flatMap((text) => screen.paragraph(text)).map(paint.yellow),
    screen.say(doctorText.folders(workspace, cache)),
  ];
}
