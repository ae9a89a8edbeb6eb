import { readFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../base/document/encoding.js';
import { withBytes } from '../base/files/read.js';
import type { KeptCase } from '../base/model/catalogue.js';
import { Fault } from '../base/model/fault.js';
import { checksAlone } from '../base/model/problem.js';
import { MB } from '../base/model/units.js';
import { stressText } from '../base/text/stress.js';
import { excerpt } from '../engine/compare/excerpt.js';
import { boundedInput } from './bounded-input.js';
import { openProblem } from './entry.js';
import { keepOwnCase, ownCases, removeOwnCase } from './workspace/own-cases.js';
import type { Workspace } from './workspace/workspace.js';

/** Removes the named cases, all or none, and lists those that are left. */
export async function manageOwnCases(
  workspace: Workspace,
  idOrPath: string,
  remove: readonly string[],
): Promise<KeptCase[]> {
  const problem = await openProblem(workspace, idOrPath);
  const cases = ownCases(workspace, problem);
  const unknown = remove.find((name) => !cases.some((each) => each.name === name));
  if (unknown !== undefined) throw new Fault(stressText.noOwnCase(unknown, idOrPath));
  for (const each of cases) if (remove.includes(each.name)) removeOwnCase(each);
  return ownCases(workspace, problem).map(({ name, input }) => ({
    name,
    file: input.path,
    input: withBytes(input, excerpt),
  }));
}

const LARGEST_OWN_CASE = 16 * MB;

async function typedText(stream: Readable): Promise<string> {
  return decodeText(await buffer(boundedInput(stream, LARGEST_OWN_CASE)));
}

/** Without `openAnswer`, the answer may follow the input after a line of three dashes. */
export async function addOwnCase(
  workspace: Workspace,
  idOrPath: string,
  openInput: () => Readable,
  openAnswer?: () => Readable,
): Promise<{ name: string; byReference: boolean }> {
  const problem = await openProblem(workspace, idOrPath);
  const typed = await typedText(openInput());
  const divider = openAnswer ? undefined : [...typed.matchAll(/^---[ \t]*(\n|$)/gm)].at(-1);
  const input = typed.slice(0, divider?.index);
  const answer = openAnswer ? await typedText(openAnswer()) : divider && typed.slice(divider.index + divider[0].length);
  if (answer === undefined && !problem.reference && !problem.interactor && !checksAlone(problem))
    throw new Fault(stressText.needsAnswer);
  const same = ownCases(workspace, problem).find((each) => readFileSync(each.input.path, 'utf8') === input);
  if (same) throw new Fault(stressText.keptAlready(same.name, idOrPath));
  const name = keepOwnCase(workspace, problem, input, problem.interactor ? (answer ?? '') : answer);
  return { name, byReference: problem.reference !== undefined && !problem.interactor };
}
