import { type RunRequest, runOwnInput } from '../../app/run-own-input.js';
import { Fault } from '../../base/model/fault.js';
import { kitText } from '../../base/text/kit.js';
import { usageText } from '../../base/text/usage.js';
import { ownRunJson } from '../report/json.js';
import { ownRunReport } from '../report/own-run.js';
import { type Context, exitCodeFor, print, printJson, warn } from './context.js';
import { inputOpener } from './input.js';
import { withPerson } from './person.js';

export async function runCommand(context: Context, request: RunRequest, input?: string): Promise<number> {
  const { workspace, screen, json, signal } = context;
  if (request.live && input !== undefined) throw new Fault(kitText.liveOrInput);
  const openInput = inputOpener(context, input, usageText.typeInput);
  const isTyped = input === undefined && process.stdin.isTTY;
  const run = await withPerson(context, kitText.youAreTheJudge, (person) =>
    runOwnInput(
      workspace,
      { ...request, wholeStderr: true, person: request.live || isTyped ? person : undefined },
      openInput,
      signal,
    ),
  );
  if (run.warning) warn(screen, run.warning);
  if (json) printJson(ownRunJson(run, screen.options.locale));
  else print(ownRunReport(screen, run));
  return exitCodeFor(run.verdict);
}
