import type { Excerpt, Transcript } from '../../base/model/judgement.js';
import type { OwnRun } from '../../base/model/submission.js';
import { wasChecked } from '../../base/model/submission.js';
import { contestText } from '../../base/text/contest.js';
import { kitText } from '../../base/text/kit.js';
import { printable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { stressText } from '../../base/text/stress.js';
import { findingsLines } from './explanation.js';
import { compileErrors } from './failure.js';
import { comparisonPanels, indented, panel } from './panels.js';
import type { Screen } from './screen.js';
import { heading, usage, verdictLabel } from './summary.js';

/** The learner asked to see the output, so it may run well past one screen. */
const MOST_ROWS = 200;

export function wholeText(text: string): Excerpt {
  const lines =
    text === '' ? [] : printable(text.replaceAll('\r\n', '\n').replaceAll('\t', ' ')).replace(/\n$/, '').split('\n');
  return {
    firstLine: 1,
    lines: lines.slice(0, MOST_ROWS).map((line) => line.slice(0, 1000)),
    continues: lines.length > MOST_ROWS,
  };
}

function outputs(
  screen: Screen,
  { expected, actual }: Transcript,
  { comparison, invalid, heldBack, interactive, byChecker, problem }: OwnRun,
): string[] {
  if (interactive && !invalid) return indented(panel(screen, reportText.dialogue, wholeText(actual), MOST_ROWS));
  const unchecked = byChecker ? stressText.onlyChecker : problem === '' ? kitText.scratch : reportText.noReference;
  if (expected === undefined)
    return [
      ...indented(panel(screen, reportText.actual, wholeText(actual), MOST_ROWS)),
      ...screen
        .paragraph(invalid ? reportText.invalidInput(invalid) : heldBack ? contestText.answerHeldBack : unchecked)
        .map(screen.paint.yellow),
    ];
  return comparisonPanels(
    screen,
    comparison ?? { expected: wholeText(expected), actual: wholeText(actual), cellByCell: false },
    MOST_ROWS,
  );
}

function wholeStderr(screen: Screen, stderr: string): string[] {
  if (stderr.trim() === '') return [];
  const text = printable(stderr.replaceAll('\r\n', '\n')).trimEnd();
  return [...indented([screen.paint.bold(screen.say(reportText.stderr))]), screen.paint.dim(text.replace(/^/gm, '  '))];
}

export function ownRunReport(screen: Screen, run: OwnRun): string[] {
  const { result, transcript } = run;
  const unchecked = run.verdict === 'AC' && !wasChecked(run);
  const top = [...heading(screen, run), ...(unchecked ? [] : [verdictLabel(screen, run.verdict)])];
  if (!result) return [...top, ...compileErrors(screen, run.compile.message), ...findingsLines(screen, run, false)];
  return [
    ...top,
    ...usage(screen, run, [result]),
    ...(result.message ? screen.paragraph(result.message) : []),
    ...(transcript ? ['', ...outputs(screen, transcript, run)] : []),
    ...wholeStderr(screen, run.stderr),
    ...findingsLines(screen, run, run.verdict === 'AC'),
  ];
}
