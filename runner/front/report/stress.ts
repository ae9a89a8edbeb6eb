import type { KeptCase } from '../../base/model/catalogue.js';
import type { StressResult } from '../../base/model/submission.js';
import { verbatim } from '../../base/model/text.js';
import { stressText } from '../../base/text/stress.js';
import { counterexampleLines, findingsLines } from './explanation.js';
import { compileErrors, stderrBlock } from './failure.js';
import { indented, panel } from './panels.js';
import type { Screen } from './screen.js';
import { verdictLabel } from './summary.js';

export function stressReport(screen: Screen, result: StressResult, problem: string): string[] {
  const { paint } = screen;
  const { verdict, counterexample, keptAs } = result;
  if (verdict === 'CE')
    return [
      verdictLabel(screen, 'CE'),
      ...compileErrors(screen, result.compile.message),
      ...findingsLines(screen, result, false),
    ];
  const label = counterexample
    ? verdictLabel(screen, verdict)
    : paint.bold(paint.green(screen.say(stressText.survived)));
  return [
    [label, screen.say(stressText.tried(result.inputs, result.seconds)), screen.say(stressText.seed(result.seed))].join(
      paint.dim(' · '),
    ),
    ...(counterexample
      ? [...counterexampleLines(screen, counterexample), ...stderrBlock(screen, counterexample.evidence.stderr, 5)]
      : []),
    ...findingsLines(screen, result, false),
    ...(keptAs ? ['', ...screen.paragraph(stressText.kept(keptAs, problem))] : []),
  ];
}

export function ownCasesReport(screen: Screen, cases: readonly KeptCase[], problem: string): string[] {
  if (cases.length === 0) return screen.paragraph(stressText.noOwnCases(problem));
  const panels = cases.map(({ name, input }) => panel(screen, verbatim(name), input, 8));
  return [
    ...panels.flatMap(([title, ...lines]) => [title, ...indented(lines)]),
    '',
    ...screen.paragraph(stressText.howToRemove(problem)),
  ];
}
