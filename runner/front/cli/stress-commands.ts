import { addOwnCase, manageOwnCases } from '../../app/own-cases.js';
import { type StressRequest, stress } from '../../app/stress.js';
import { sentences } from '../../base/model/text.js';
import { reportText } from '../../base/text/report.js';
import { stressText } from '../../base/text/stress.js';
import { usageText } from '../../base/text/usage.js';
import { stressJson } from '../report/json.js';
import { ownCasesReport, stressReport } from '../report/stress.js';
import { heading } from '../report/summary.js';
import { type Context, EXIT, exitCodeFor, print, printJson, warn } from './context.js';
import { inputOpener } from './input.js';
import { Progress } from './progress.js';
import { targetWords } from './target-words.js';

export async function stressCommand(
  { workspace, screen, json, signal }: Context,
  request: StressRequest,
): Promise<number> {
  const progress = json ? undefined : new Progress(screen);
  let exitCode: number = EXIT.error;
  try {
    for await (const event of stress(workspace, request, signal)) {
      if (event.type === 'started') {
        if (!json) print(heading(screen, event.submission));
        progress?.show(screen.say(reportText.compiling));
      } else if (event.type === 'warning') {
        progress?.clear();
        warn(screen, event.text);
      } else if (event.type === 'finished') {
        progress?.clear();
        const { result } = event;
        if (json) printJson(stressJson(result, screen.options.locale));
        else
          print(
            stressReport(
              screen,
              result,
              request.file === undefined && result.origin === 'named' ? result.problem : request.problem,
              targetWords(screen, request, result),
            ),
          );
        exitCode = exitCodeFor(result.verdict);
      } else {
        progress?.show(
          screen.say(event.type === 'tried' ? stressText.tried(event.inputs, event.seconds) : stressText.shrinking),
        );
      }
    }
  } finally {
    progress?.clear();
  }
  return exitCode;
}

export async function casesCommand(
  { workspace, screen, json }: Context,
  problem: string,
  remove: readonly string[],
): Promise<number> {
  const cases = await manageOwnCases(workspace, problem, remove);
  if (json) printJson(cases.map(({ name, file }) => ({ name, file })));
  else print(ownCasesReport(screen, cases, problem));
  return EXIT.done;
}

export async function addCaseCommand(
  context: Context,
  problem: string,
  input?: string,
  output?: string,
): Promise<number> {
  const { workspace, screen, json } = context;
  const openInput = inputOpener(context, input, output === undefined ? stressText.typeCase : usageText.typeInput);
  const openAnswer = output === undefined ? undefined : inputOpener(context, output, usageText.typeInput);
  const { name, byReference } = await addOwnCase(workspace, problem, openInput, openAnswer);
  if (json) printJson({ name });
  else
    print(
      screen.paragraph(sentences(stressText.kept(name, problem), ...(byReference ? [stressText.byReference] : []))),
    );
  return EXIT.done;
}
