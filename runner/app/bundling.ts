import { delimiter, dirname } from 'node:path';
import { Fault } from '../base/model/fault.js';
import { kitText } from '../base/text/kit.js';
import { workspaceText } from '../base/text/workspace.js';
import { readSource } from '../engine/compile/gather.js';
import { joinHeaders } from '../engine/compile/join-headers.js';
import { joinModules } from '../engine/compile/join-modules.js';
import { includeFolders } from '../engine/compile/language-table.js';
import { openEntry, type Target } from './entry.js';
import { programOf } from './local-job.js';
import type { Workspace } from './workspace/workspace.js';

export interface Bundle {
  readonly file: string;
  readonly language: string;
  readonly source: string;
}

/** The solution and the local files that it uses, as the one file that another site takes. */
export async function bundleSolution(workspace: Workspace, target: Target): Promise<Bundle> {
  const { problem, language, source, submission } = await openEntry(workspace, { ...target, mayBeScratch: true });
  const { file, origin } = submission;
  if (origin === 'example') throw new Fault(workspaceText.noSolution(problem.id, '.cpp'));
  const bundle = (joined: string): Bundle => ({ file, language: language.id, source: joined });
  const likely = [dirname(file), workspace.root, ...(process.env.CPLUS_INCLUDE_PATH?.split(delimiter) ?? [])];
  if (language.family === 'c')
    return bundle(
      joinHeaders(file, source, { named: includeFolders(language), likely }, (path) =>
        readSource(path, workspace.settings.encoding),
      ),
    );
  const gathered = programOf(workspace, problem, file, source, language).program.source;
  if (language.family === 'python') return bundle(joinModules(gathered));
  if (Object.keys(gathered.files).length > 1) throw new Fault(kitText.cannotBundle(language.name), { file });
  return bundle(source);
}
