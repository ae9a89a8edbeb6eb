import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { type RunRequest, runOwnInput } from '../app/run-own-input.js';
import { isFolder } from '../document/read.js';
import { Fault } from '../model/fault.js';
import { ownRunJson } from '../report/json.js';
import { ownRunReport } from '../report/own-run.js';
import { fileText } from '../text/file.js';
import { usageText } from '../text/usage.js';
import { type Context, exitCodeFor, print, printJson } from './context.js';

export async function runCommand(
  { workspace, screen, json, signal }: Context,
  request: RunRequest,
  input?: string,
): Promise<number> {
  const file = input === undefined || input === '-' ? undefined : resolve(workspace.cwd, input);
  if (file && isFolder(file)) throw new Fault(fileText.systemError('EISDIR'), { file });
  function openInput(): Readable {
    if (file) return createReadStream(file);
    const keys = process.platform === 'win32' ? 'Ctrl-Z, Enter' : 'Ctrl-D';
    if (process.stdin.isTTY) print(screen.paragraph(usageText.typeInput(keys)), process.stderr);
    return process.stdin;
  }
  const run = await runOwnInput(workspace, request, openInput, signal);
  if (json) printJson(ownRunJson(run, screen.options.locale));
  else print(ownRunReport(screen, run));
  return exitCodeFor(run.verdict);
}
