import type { Counterexample, Explanation, Finding } from '../model/judgement.js';
import { sentences, verbatim } from '../model/text.js';
import { reportText } from '../text/report.js';
import { casePanels } from './panels.js';
import type { Screen } from './screen.js';
import { fitted } from './width.js';

const COUNTEREXAMPLE_ROWS = 12;

export function findingLines(screen: Screen, { message, line, sourceLine }: Finding): string[] {
  const { paint, options } = screen;
  const [first, ...rest] = screen.paragraph(
    line === undefined ? message : sentences(reportText.atLine(line), message),
    2,
  );
  const quoted =
    sourceLine === undefined
      ? []
      : [
          `    ${paint.dim(`${line} │`)} ${paint.cyan(fitted(screen.say(verbatim(sourceLine)).replaceAll('\t', ' '), options.columns - 12))}`,
        ];
  return [`${paint.yellow('•')}${first.slice(1)}`, ...rest, ...quoted];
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
