import { resolve } from 'node:path';
import { LanguageTable } from '../compile/language-table.js';
import { openWorkshop } from '../compile/workshop.js';
import { icpcPackage } from '../exchange/icpc/write.js';
import { problemFolder } from '../exchange/problem-folder.js';
import { snapshot } from '../exchange/snapshot.js';
import { isArchive } from '../exchange/unpack.js';
import { isTaken, publish, writeFolder, writeZip } from '../exchange/write.js';
import { EXPORT_FORMATS, type Imported } from '../model/exchange.js';
import { Fault } from '../model/fault.js';
import type { Text } from '../model/text.js';
import { Materials } from '../prepare/materials.js';
import { loadProblem } from '../problem/load.js';
import { exchangeText } from '../text/exchange.js';
import { practiceText } from '../text/practice.js';
import { findProblem } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';
import { refuseInContest } from './contest-guard.js';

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
  const languages = new LanguageTable(workspace.settings);
  const problem = await loadProblem(findProblem(workspace, request.problem), workspace.cache, languages.extensions);
  refuseInContest(workspace, problem.id);
  const path = resolve(workspace.cwd, request.to ?? `${problem.id}${format === 'pairs' ? '-pairs' : ''}.zip`);
  if (isTaken(path)) throw new Fault(exchangeText.targetExists, { file: path });
  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const materials = new Materials(workshop, problem);
    const unsandboxed = await materials.programs.warning();
    if (unsandboxed) warn(unsandboxed);
    const draft = await snapshot(workshop, materials);
    const files = format === 'icpc' ? await icpcPackage(draft, materials) : problemFolder(draft, '');
    await publish(path, async (partial) => {
      await (isArchive(path) ? writeZip(files, partial, signal) : writeFolder(files, partial));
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
    await workshop.close();
  }
}
