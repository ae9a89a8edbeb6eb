import { posix } from 'node:path';
import type { DeclaredSolution } from '../../../base/model/problem.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { exportText } from '../../../base/text/exporting.js';
import type { Program } from '../../../engine/compile/build.js';
import { mainText } from '../../../engine/compile/gather.js';
import { MissingTool } from '../../../engine/compile/toolchain.js';
import type { Inspection } from '../../verify/inspection.js';
import { UniqueNames } from '../names.js';
import { pathIn } from '../native.js';
import { filesOf } from './validators.js';
import { icpcName } from './write-names.js';
import type { PackageWriter } from './write-package.js';

interface Submission {
  readonly solution: DeclaredSolution;
  readonly program: Program;
  readonly folder: string;
}

const KINDS = { AC: 'AC', WA: 'WA', TLE: 'TLE', MLE: 'RTE', RE: 'RTE', OLE: 'RTE', CE: undefined } as const;
const FOLDERS = new Map([
  ['AC', 'accepted'],
  ['WA', 'wrong_answer'],
  ['TLE', 'time_limit_exceeded'],
  ['RTE', 'run_time_error'],
]);
/** For what the legacy format has no folder for. Its tools skip this one. */
const UNCHECKED = 'other';

/** We declare the first failure, and the format declares every case; `rejected` is all that always follows. */
function folderFor({ verdicts }: DeclaredSolution): string | undefined {
  const kinds = new Set(
    verdicts.flatMap((verdict) => (verdict === 'OLE' && verdicts.length > 1 ? [] : [KINDS[verdict]])),
  );
  if (kinds.has(undefined) || (kinds.has('AC') && kinds.size > 1)) return undefined;
  return (kinds.size === 1 && FOLDERS.get([...kinds].join())) || 'rejected';
}

/** A solution that fails in one way first may fail in another later. */
function ruleOf(folder: string): object {
  const kinds = [...FOLDERS.keys()];
  const required = kinds.filter((kind) => (folder === 'rejected' ? kind !== 'AC' : FOLDERS.get(kind) === folder));
  return { permitted: folder === 'accepted' ? required : kinds, required };
}

async function submissionsOf({ draft }: PackageWriter, { problem, materials }: Inspection): Promise<Submission[]> {
  const reference = problem.reference ? [{ file: problem.reference, verdicts: ['AC'] as const }] : [];
  const submissions: Submission[] = [];
  for (const solution of [...reference, ...problem.solutions]) {
    const folder = folderFor(solution);
    const built = await materials.programs.attempt(solution.file).catch((error: unknown) => {
      if (!(error instanceof MissingTool)) throw error;
    });
    if (folder && built?.program) submissions.push({ solution, folder, program: built.program });
    else draft.warn(exchangeText.leftOut(exchangeText.what.solution(pathIn(problem, solution.file))));
  }
  return submissions;
}

const isScript = ({ program }: Submission): boolean => program.language.family === 'script';

/**
 * A legacy package accepts whatever passes a part of it, so a wrong solution is judged to see whether it does.
 * problemtools limits address space, under which Node cannot start.
 */
async function legacyFolder(submission: Submission, inspection: Inspection, hasOtherRight: boolean): Promise<string> {
  const { solution, program, folder } = submission;
  const { groups, cases } = inspection.problem;
  if (isScript(submission) && (folder !== 'accepted' || hasOtherRight)) return UNCHECKED;
  if (folder === 'accepted') return folder;
  if (groups.length > 0) {
    const { score } = await inspection.judge(solution.file, mainText(program.source), { kind: 'judge' });
    if (score > 0) return 'partially_accepted';
    if ([...groups, ...cases].some(({ points }) => points === 0)) return UNCHECKED;
  }
  return folder === 'rejected' || solution.verdicts.join() === 'OLE' ? UNCHECKED : folder;
}

/** Adds `submissions/`, and returns what is expected of them, as `submissions.yaml` would say it. */
export async function writeSubmissions(writer: PackageWriter, inspection: Inspection): Promise<object> {
  const { draft, files, isLegacy } = writer;
  const submissions = await submissionsOf(writer, inspection);
  const right = submissions.filter(({ folder }) => folder === 'accepted');
  if (right.length === 0) draft.warn(exportText.noAccepted);
  else if (isLegacy && right.every(isScript)) draft.warn(exportText.onlyScripts);
  const rules = Object.fromEntries([...FOLDERS.values()].slice(1).map((folder) => [folder, ruleOf(folder)]));
  const names = new UniqueNames();
  for (const submission of submissions) {
    const { solution, program } = submission;
    const folder = isLegacy ? await legacyFolder(submission, inspection, !right.every(isScript)) : submission.folder;
    const { main, files: own } = filesOf(program);
    const stem = names.take(`${folder}/${icpcName(posix.parse(pathIn(inspection.problem, solution.file)).name)}`);
    // A Java file must keep its class's name.
    const isFolder = own.size > 1 || program.language.family === 'java';
    const path = isFolder ? stem : stem + posix.extname(main);
    for (const [inner, content] of own) files.set(`submissions/${path}${isFolder ? `/${inner}` : ''}`, content);
    const rule = {
      ...(folder === submission.folder ? {} : ruleOf(submission.folder)),
      score: solution.score !== 'partial' && draft.groups.length > 0 ? solution.score : undefined,
      entrypoint: isFolder && main.endsWith('.py') ? main : undefined,
    };
    if (Object.values(rule).some((value) => value !== undefined)) rules[path] = rule;
  }
  return rules;
}
