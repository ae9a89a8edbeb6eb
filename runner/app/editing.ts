import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isFile } from '../base/document/read.js';
import { rewriteText } from '../base/document/rewrite.js';
import { hashData } from '../base/files/hash.js';
import { writeNewFile } from '../base/files/new-file.js';
import { holds } from '../base/files/paths.js';
import { Fault } from '../base/model/fault.js';
import type { SourceState } from '../base/model/page.js';
import { fileText } from '../base/text/file.js';
import { serverText } from '../base/text/server.js';
import { LARGEST_SOURCE, readSource } from '../engine/compile/gather.js';
import { planSolution } from './practice.js';
import type { Workspace } from './workspace/workspace.js';

/** Refuses a path that a link takes out of the workspace. */
export function confined({ root }: Workspace, file: string): string {
  const existing = [file, dirname(file), root].find(existsSync) ?? root;
  if (!holds(realpathSync(root), realpathSync(existing))) throw new Fault(serverText.outsideWorkspace, { file });
  return file;
}

export function checkSourceSize(bytes: number): void {
  if (bytes > LARGEST_SOURCE) throw new Fault(fileText.sourceTooLarge(bytes, LARGEST_SOURCE));
}

function stateOf(file: string, starter = ''): SourceState {
  const text = isFile(file) ? readSource(file) : undefined;
  return { name: basename(file), text: text ?? starter, version: text === undefined ? null : hashData({ text }) };
}

export async function solutionFile(workspace: Workspace, problem: string, language: string): Promise<string> {
  return confined(workspace, (await planSolution(workspace, problem, language)).file);
}

export async function readSolution(workspace: Workspace, problem: string, language: string): Promise<SourceState> {
  const { file, starter } = await planSolution(workspace, problem, language);
  return stateOf(confined(workspace, file), starter);
}

/** Writes only over the version that the editor last saw. Either way, it returns what the file now holds. */
export async function saveSolution(
  workspace: Workspace,
  problem: string,
  language: string,
  { text, version }: Omit<SourceState, 'name'>,
): Promise<{ saved: boolean; state: SourceState }> {
  checkSourceSize(Buffer.byteLength(text));
  const file = await solutionFile(workspace, problem, language);
  const found = stateOf(file);
  if (found.version === null) return { saved: writeNewFile(file, text), state: stateOf(file) };
  if (found.version !== version) return { saved: false, state: found };
  accessSync(file, constants.W_OK);
  rewriteText(realpathSync(file), text);
  return { saved: true, state: stateOf(file) };
}
