import type { Counterexample, Explanation, Finding } from '../../base/model/explanation.js';
import { isCause } from '../../base/model/explanation.js';
import type { Text } from '../../base/model/text.js';
import { sentences } from '../../base/model/text.js';
import { printable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { casePanels } from './panels.js';
import type { Screen } from './screen.js';
import { fitted } from './width.js';

const COUNTEREXAMPLE_ROWS = 12;

export function findingLines(
  screen: Screen,
  { message, line, sourceLine }: Finding,
  indent = 0,
  file?: string,
): string[] {
  const { paint, options } = screen;
  const [first, ...rest] = screen.paragraph(
    line === undefined ? message : sentences(reportText.atLine(line), message),
    indent + 2,
  );
  const margin = ' '.repeat(indent);
  const link = file && line ? [`${margin}    ${paint.dim(`${screen.path(file)}:${line}`)}`] : [];
  const quoted =
    sourceLine === undefined
      ? []
      : [
          `${margin}    ${paint.dim(`${line} │`)} ${paint.cyan(fitted(printable(sourceLine).replaceAll('\t', ' '), options.columns - indent - 12))}`,
        ];
  return [`${margin}${paint.yellow('•')}${first.slice(indent + 1)}`, ...rest, ...quoted, ...link];
}

export function counterexampleLines(
  screen: Screen,
  counterexample: Counterexample,
  title = reportText.smallestInput(counterexample),
): string[] {
  const { result, evidence } = counterexample;
  return [
    '',
    screen.paint.bold(screen.say(title)),
    ...(result.message ? screen.paragraph(result.message, 2) : []),
    ...casePanels(screen, evidence, COUNTEREXAMPLE_ROWS),
  ];
}

/** `shown` are findings that were printed as they were found. */
export function findingsLines(
  screen: Screen,
  { findings, note, file }: Explanation & { file: string },
  accepted: boolean,
  shown: readonly Finding[] = [],
): string[] {
  const fresh = findings.filter(
    ({ message, line }) => !shown.some((each) => each.message.en === message.en && each.line === line),
  );
  const section = (title: Text | undefined, listed: readonly Finding[]): string[] =>
    listed.length === 0
      ? []
      : [
          ...(title ? ['', screen.paint.bold(screen.paint.yellow(screen.say(title)))] : []),
          ...listed.flatMap((finding) => findingLines(screen, finding, 0, file)),
        ];
  return [
    ...section(shown.length > 0 ? undefined : reportText.why, fresh.filter(isCause)),
    ...section(
      accepted ? reportText.warning : reportText.alsoNote,
      fresh.filter((each) => !isCause(each)),
    ),
    ...(note ? screen.paragraph(note).map(screen.paint.dim) : []),
  ];
}
