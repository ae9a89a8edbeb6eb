import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { rewriteText } from '../base/document/rewrite.js';
import { hashData, hashOf } from '../base/files/hash.js';
import { holds, portablePath } from '../base/files/paths.js';
import { isFile } from '../base/files/read.js';
import { writeNewFile } from '../base/files/whole-file.js';
import { Fault } from '../base/model/fault.js';
import type { Replaced, SourceState } from '../base/model/page.js';
import { fileText } from '../base/text/file.js';
import { serverText } from '../base/text/server.js';
import { LARGEST_SOURCE, readSource } from '../engine/compile/gather.js';
import { planSolution } from './practice.js';
import type { Replacement } from './start-again.js';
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

function stateOf({ settings }: Workspace, file: string, starter = ''): SourceState {
  const text = isFile(file) ? readSource(file, settings.encoding) : undefined;
  return { name: basename(file), text: text ?? starter, version: text === undefined ? null : hashData({ text }) };
}

export async function solutionFile(workspace: Workspace, problem: string, language: string): Promise<string> {
  return confined(workspace, (await planSolution(workspace, problem, language)).file);
}

export async function readSolution(workspace: Workspace, problem: string, language: string): Promise<SourceState> {
  const { file, starter } = await planSolution(workspace, problem, language);
  return stateOf(workspace, confined(workspace, file), starter);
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
  const found = stateOf(workspace, file);
  if (found.version === null) return { saved: writeNewFile(file, text), state: stateOf(workspace, file) };
  if (found.version !== version) return { saved: false, state: found };
  rewriteText(file, text, workspace.settings.encoding);
  return { saved: true, state: stateOf(workspace, file) };
}

export function replacedIn({ root }: Workspace, { language, kept }: Replacement): Replaced {
  return { language, kept: kept && portablePath(root, kept) };
}

/** Tells this workspace's drafts from another's in a browser's storage, without giving its path away. */
export function workspaceId({ root }: Workspace): string {
  return hashOf(root).slice(0, 16);
}
