import { type RunRequest, runOwnInput } from '../../app/run-own-input.js';
import { usageText } from '../../base/text/usage.js';
import { ownRunJson } from '../report/json.js';
import { ownRunReport } from '../report/own-run.js';
import { type Context, exitCodeFor, print, printJson, warn } from './context.js';
import { inputOpener } from './input.js';

export async function runCommand(context: Context, request: RunRequest, input?: string): Promise<number> {
  const { workspace, screen, json, signal } = context;
  const run = await runOwnInput(workspace, request, inputOpener(context, input, usageText.typeInput), signal);
  if (run.warning) warn(screen, run.warning);
  if (json) printJson(ownRunJson(run, screen.options.locale));
  else print(ownRunReport(screen, run));
  return exitCodeFor(run.verdict);
}
