import type { KeptCase } from '../../base/model/catalogue.js';
import type { Counterexample } from '../../base/model/explanation.js';
import type { StressResult } from '../../base/model/submission.js';
import { verbatim } from '../../base/model/text.js';
import { reportText } from '../../base/text/report.js';
import { stressText } from '../../base/text/stress.js';
import { counterexampleLines, findingsLines } from './explanation.js';
import { compileErrors, stderrBlock } from './failure.js';
import { wholeText } from './own-run.js';
import { indented, panel } from './panels.js';
import type { Screen } from './screen.js';
import { verdictLabel } from './summary.js';

const MOST_ROWS = 12;

function bruteForceLines(screen: Screen, { transcript: { input, expected = '', actual } }: Counterexample): string[] {
  const texts = [
    [reportText.input, input],
    [stressText.bruteForceOutput, expected],
    [reportText.actual, actual],
  ] as const;
  return [
    '',
    screen.paint.bold(screen.say(stressText.whereBruteForceFails)),
    ...texts.flatMap(([title, text]) => indented(panel(screen, title, wholeText(text), MOST_ROWS))),
  ];
}

export function stressReport(
  screen: Screen,
  result: StressResult,
  problem: string,
  target: readonly string[],
): string[] {
  const { paint } = screen;
  const { verdict, counterexample, keptAs, savedAs, strain, bruteForceIsWrong } = result;
  if (verdict === 'CE')
    return [
      verdictLabel(screen, 'CE'),
      ...compileErrors(screen, result.compile.message),
      ...findingsLines(screen, result, false),
    ];
  const label = bruteForceIsWrong
    ? paint.bold(paint.yellow(screen.say(stressText.blameBruteForce)))
    : counterexample
      ? verdictLabel(screen, verdict)
      : paint.bold(paint.green(screen.say(stressText.survived)));
  return [
    [label, screen.say(stressText.tried(result.inputs, result.seconds)), screen.say(stressText.seed(result.seed))].join(
      paint.dim(' · '),
    ),
    ...(counterexample && bruteForceIsWrong
      ? bruteForceLines(screen, counterexample)
      : counterexample
        ? [
            ...counterexampleLines(screen, counterexample, strain && stressText.strained(strain)),
            ...stderrBlock(screen, counterexample.evidence.stderr, 5),
          ]
        : []),
    ...findingsLines(screen, result, false),
    ...(keptAs ? ['', ...screen.paragraph(stressText.kept(keptAs, problem))] : []),
    ...(savedAs
      ? ['', screen.say(stressText.saved) + screen.command(['run', ...target, '--input', screen.relative(savedAs)])]
      : []),
    ...result.advice.flatMap((text) => screen.paragraph(text).map(paint.dim)),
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
