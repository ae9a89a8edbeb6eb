import type { Counterexample, Explanation, Finding } from '../../base/model/explanation.js';
import { sentences } from '../../base/model/text.js';
import { printable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { casePanels } from './panels.js';
import type { Screen } from './screen.js';
import { fitted } from './width.js';

const COUNTEREXAMPLE_ROWS = 12;

export function findingLines(screen: Screen, { message, line, sourceLine }: Finding, indent = 0): string[] {
  const { paint, options } = screen;
  const [first, ...rest] = screen.paragraph(
    line === undefined ? message : sentences(reportText.atLine(line), message),
    indent + 2,
  );
  const margin = ' '.repeat(indent);
  const quoted =
    sourceLine === undefined
      ? []
      : [
          `${margin}    ${paint.dim(`${line} │`)} ${paint.cyan(fitted(printable(sourceLine).replaceAll('\t', ' '), options.columns - indent - 12))}`,
        ];
  return [`${margin}${paint.yellow('•')}${first.slice(indent + 1)}`, ...rest, ...quoted];
}

export function counterexampleLines(screen: Screen, { result, evidence }: Counterexample): string[] {
  return [
    '',
    screen.paint.bold(screen.say(reportText.smallestInput(result.verdict))),
    ...(result.message ? screen.paragraph(result.message, 2) : []),
    ...casePanels(screen, evidence, COUNTEREXAMPLE_ROWS),
  ];
}

export function findingsLines(screen: Screen, { findings, note }: Explanation, accepted: boolean): string[] {
  const title = screen.paint.bold(screen.paint.yellow(screen.say(accepted ? reportText.warning : reportText.why)));
  return [
    ...(findings.length > 0 ? ['', title, ...findings.flatMap((finding) => findingLines(screen, finding))] : []),
    ...(note ? screen.paragraph(note).map(screen.paint.dim) : []),
  ];
}
