import { resolve } from 'node:path';
import { icpcPackage } from '../authoring/exchange/icpc/write.js';
import { problemFolder } from '../authoring/exchange/problem-folder.js';
import { snapshot } from '../authoring/exchange/snapshot.js';
import { isArchive } from '../authoring/exchange/unpack.js';
import { publish, writeFolder, writeZip } from '../authoring/exchange/write.js';
import { isTaken } from '../base/files/whole-file.js';
import { EXPORT_FORMATS, type Imported } from '../base/model/exchange.js';
import { Fault } from '../base/model/fault.js';
import type { Text } from '../base/model/text.js';
import { exchangeText } from '../base/text/exchange.js';
import { practiceText } from '../base/text/practice.js';
import { openExecutor } from '../engine/compile/executor.js';
import { Materials } from '../engine/judge/materials.js';
import { refuseInContest } from './contest-clock.js';
import { openProblem } from './entry.js';
import type { Workspace } from './workspace/workspace.js';
import { languagesOf } from './workspace/workspace.js';

export interface ExportRequest {
  readonly problem: string;
  readonly format?: string;
  /** A `.zip` file, or else a folder. */
  readonly to?: string;
}

export async function exportProblem(
  workspace: Workspace,
  request: ExportRequest,
  signal: AbortSignal,
  warn: (text: Text) => void,
): Promise<Imported> {
  const format = EXPORT_FORMATS.find((each) => each === (request.format ?? 'icpc').toLowerCase());
  if (!format) throw new Fault(practiceText.badFilter('--format', request.format ?? '', EXPORT_FORMATS));
  const languages = languagesOf(workspace);
  const problem = await openProblem(workspace, request.problem);
  refuseInContest(workspace, problem);
  const path = resolve(workspace.cwd, request.to ?? `${problem.id}${format === 'pairs' ? '-pairs' : ''}.zip`);
  if (isTaken(path)) throw new Fault(exchangeText.targetExists, { file: path });
  const executor = await openExecutor(workspace.cache, signal);
  try {
    const materials = new Materials(executor, problem, languages, signal);
    const unsandboxed = await materials.programs.warning();
    if (unsandboxed) warn(unsandboxed);
    const draft = await snapshot(executor, materials, signal);
    const files = format === 'icpc' ? await icpcPackage(draft, materials) : problemFolder(draft, '');
    await publish(path, async (partial) => {
      await (isArchive(path) ? writeZip(files, partial, signal) : writeFolder(files, partial, signal));
      if (isTaken(path)) throw new Fault(exchangeText.targetExists, { file: path });
    });
    return {
      id: problem.id,
      path,
      cases: draft.cases.length,
      solutions: draft.solutions.length,
      warnings: draft.warnings,
    };
  } finally {
    await executor.close();
  }
}
