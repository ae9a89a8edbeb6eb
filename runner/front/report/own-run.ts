import type { Excerpt, Transcript } from '../../base/model/judgement.js';
import type { OwnRun } from '../../base/model/submission.js';
import { wasChecked } from '../../base/model/submission.js';
import { contestText } from '../../base/text/contest.js';
import { printable } from '../../base/text/printable.js';
import { reportText } from '../../base/text/report.js';
import { findingsLines } from './explanation.js';
import { compileErrors, stderrBlock } from './failure.js';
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
  { comparison, invalid, heldBack, interactive }: OwnRun,
): string[] {
  if (interactive && !invalid) return indented(panel(screen, reportText.dialogue, wholeText(actual), MOST_ROWS));
  if (expected === undefined)
    return [
      ...indented(panel(screen, reportText.actual, wholeText(actual), MOST_ROWS)),
      ...screen
        .paragraph(
          invalid ? reportText.invalidInput(invalid) : heldBack ? contestText.answerHeldBack : reportText.noReference,
        )
        .map(screen.paint.yellow),
    ];
  return comparisonPanels(
    screen,
    comparison ?? { expected: wholeText(expected), actual: wholeText(actual), cellByCell: false },
    MOST_ROWS,
  );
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
    ...stderrBlock(screen, run.stderr, MOST_ROWS),
    ...findingsLines(screen, run, run.verdict === 'AC'),
  ];
}
