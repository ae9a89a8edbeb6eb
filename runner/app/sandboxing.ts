import { dirname } from 'node:path';
import { type Build, build } from '../compile/build.js';
import type { Workshop } from '../compile/workshop.js';
import type { Warning } from '../model/judgement.js';
import type { Materials } from '../prepare/materials.js';
import { holds, type Sandbox } from '../process/sandbox.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Entry, Target } from './entry.js';

/** The sandbox that was asked for, or the one that an imported problem's own solution gets. */
export async function sandboxFor(
  workspace: Workspace,
  workshop: Workshop,
  { problem, programs }: Materials,
  { submission }: Entry,
  { sandbox }: Target,
): Promise<Sandbox | undefined> {
  if (!sandbox) return holds(problem.folder, submission.file) ? programs.sandbox() : undefined;
  return (await import('../compile/confinement.js')).openSandbox(workshop, [
    workspace.root,
    problem.folder,
    dirname(submission.file),
  ]);
}

export async function buildEntry(
  workspace: Workspace,
  workshop: Workshop,
  materials: Materials,
  entry: Entry,
  target: Target,
): Promise<Build> {
  const sandbox = await sandboxFor(workspace, workshop, materials, entry, target);
  return build(workshop, entry.submission.file, entry.source, entry.language, sandbox);
}

export async function* sandboxWarning({ programs }: Materials): AsyncGenerator<Warning> {
  const text = await programs.warning();
  if (text) yield { type: 'warning', text };
}
