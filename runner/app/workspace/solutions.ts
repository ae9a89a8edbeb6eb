import { join } from 'node:path';
import { packaged } from '../../base/files/installation.js';
import { sameName, sourcesNamed } from '../../base/files/names.js';
import { namesIn } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import type { SubmissionInfo } from '../../base/model/submission.js';
import { languageText } from '../../base/text/language.js';
import { workspaceText } from '../../base/text/workspace.js';
import type { Workspace } from './workspace.js';

export type Solution = Pick<SubmissionInfo, 'file' | 'origin'>;

/** Languages that other judges take, and that are not built in here. */
const OTHER_LANGUAGES = ['.kt', '.pas', '.pp', '.dpr', '.cs', '.rb', '.hs', '.php', '.scala', '.swift', '.lua', '.nim'];

export function findSolution(workspace: Workspace, problem: string, extensions: readonly string[]): Solution {
  const folder = join(workspace.root, 'solutions');
  const own = sourcesNamed(folder, problem, extensions);
  if (own.length > 0) return { file: own[0], origin: own.length > 1 ? 'newest' : 'only' };

  // Judging the example now would say AC to a learner who believes it was their file.
  const misnamed = namesIn(folder).find((name) => extensions.some((each) => sameName(name, `${problem}${each}.txt`)));
  if (misnamed) throw new Fault(workspaceText.savedAsText(misnamed.slice(0, -4)), { file: join(folder, misnamed) });

  const [foreign] = sourcesNamed(folder, problem, OTHER_LANGUAGES);
  if (foreign) throw new Fault(languageText.unknownExtension(extensions), { file: foreign });

  const [example] = [join(folder, 'examples'), packaged('solutions', 'examples')].flatMap((each) =>
    sourcesNamed(each, problem, extensions),
  );
  if (!example)
    throw new Fault(workspaceText.noSolution(problem, extensions.includes('.cpp') ? '.cpp' : (extensions[0] ?? '')));
  return { file: example, origin: 'example' };
}
