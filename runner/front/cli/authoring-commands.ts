import { basename } from 'node:path';
import { newProblem, verify } from '../../app/authoring.js';
import type { Verification } from '../../base/model/verification.js';
import { problemText } from '../../base/text/problem.js';
import { verifyText } from '../../base/text/verify.js';
import { verificationJson } from '../report/json.js';
import { verificationLines } from '../report/verification.js';
import { type Context, EXIT, print, printJson, warn } from './context.js';
import { Progress } from './progress.js';

export function newCommand({ workspace, screen, json }: Context, problem: string): number {
  const folder = newProblem(workspace, problem);
  if (json) printJson({ id: basename(folder), path: folder });
  else print(screen.paragraph(problemText.made(screen.relative(folder), problem)));
  return EXIT.done;
}

export async function verifyCommand(
  { workspace, screen, json, signal }: Context,
  problems: readonly string[],
  update: boolean,
): Promise<number> {
  const progress = json ? undefined : new Progress(screen);
  const all: Verification[] = [];
  try {
    for await (const event of verify(workspace, problems, update, signal)) {
      progress?.clear();
      if (event.type === 'started') progress?.show(screen.say(verifyText.verifying(event.problem)));
      else if (event.type === 'warning') warn(screen, event.text);
      else all.push(event.verification);
      if (event.type === 'verified' && !json) print(verificationLines(screen, event.verification));
    }
  } finally {
    progress?.clear();
  }
  if (json) printJson(all.map((each) => verificationJson(each, screen.options.locale)));
  return all.some((each) => each.faults.length > 0) ? EXIT.failed : EXIT.done;
}
