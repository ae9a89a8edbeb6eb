import { basename, dirname, join, resolve } from 'node:path';
import { LanguageTable } from '../compile/language-table.js';
import { MissingTool } from '../compile/toolchain.js';
import { openWorkshop, type Workshop } from '../compile/workshop.js';
import { placed } from '../judge/judge-case.js';
import { Fault } from '../model/fault.js';
import type { VerifyEvent } from '../model/verification.js';
import { Materials } from '../prepare/materials.js';
import { loadCourse } from '../problem/course.js';
import { loadProblem } from '../problem/load.js';
import { scaffoldProblem } from '../problem/scaffold.js';
import { problemText } from '../text/problem.js';
import { verifyText } from '../text/verify.js';
import type { Inspection } from '../verify/data-rules.js';
import { updateHashes } from '../verify/update-hashes.js';
import { verifyProblem } from '../verify/verify.js';
import { findProblem, isProblemId, type ProblemFolder } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';
import { inCourseOrder } from './catalogue.js';
import { refuseInContest } from './contest-guard.js';
import { sandboxWarning } from './sandboxing.js';

/** Returns the new problem's folder. */
export function newProblem(workspace: Workspace, idOrPath: string): string {
  const folder = /[\\/]/.test(idOrPath) ? resolve(workspace.cwd, idOrPath) : join(workspace.root, 'problems', idOrPath);
  const id = /[\\/]/.test(idOrPath) ? basename(folder) : idOrPath;
  if (!isProblemId(id)) throw new Fault(problemText.badId(id));
  scaffoldProblem(folder);
  return folder;
}

async function* verifyOne(
  workshop: Workshop,
  place: ProblemFolder,
  inCourse: boolean,
  update: boolean,
): AsyncGenerator<VerifyEvent> {
  const inspect = async (): Promise<Inspection> => {
    const problem = await loadProblem(place, workshop.cache, workshop.languages.extensions);
    return { workshop, problem, materials: new Materials(workshop, problem), notes: [] };
  };
  if (update) await updateHashes(await inspect());
  const inspection = await inspect();
  yield* sandboxWarning(inspection.materials);
  yield { type: 'verified', verification: await verifyProblem(inspection, inCourse) };
}

export async function* verify(
  workspace: Workspace,
  named: readonly string[],
  update: boolean,
  signal: AbortSignal,
): AsyncGenerator<VerifyEvent> {
  const all = await inCourseOrder(workspace);
  const own = all.filter(({ folder }) => dirname(folder) === join(workspace.root, 'problems'));
  const places = named.length > 0 ? named.map((each) => findProblem(workspace, each)) : own.length > 0 ? own : all;
  for (const { id } of places) refuseInContest(workspace, id);
  const { shelf, chapters } = await loadCourse(workspace);
  const course = chapters.flatMap((chapter) => chapter.problems);
  const languages = new LanguageTable(workspace.settings);
  const unreadable = (problem: string, fault: Fault): VerifyEvent => ({
    type: 'verified',
    verification: { problem, faults: [{ rule: 'files', message: placed(fault) }], unchecked: [], notes: [] },
  });
  for (const place of places) {
    yield { type: 'started', problem: place.id };
    const workshop = await openWorkshop(workspace.cache, languages, signal);
    try {
      yield* verifyOne(workshop, place, course.includes(place.id) && dirname(place.folder) === shelf, update);
    } catch (error) {
      if (!(error instanceof Fault) || error instanceof MissingTool) throw error;
      yield unreadable(place.id, error);
    } finally {
      await workshop.close();
    }
  }
  const absent = named.length > 0 ? [] : course.filter((id) => !all.some((place) => place.id === id));
  for (const id of absent) yield unreadable(id, new Fault(verifyText.notInCourse));
}
