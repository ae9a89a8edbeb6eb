import type { Inspection } from '../authoring/verify/inspection.js';
import type { JudgeTask } from '../base/model/job.js';
import type { Judgement } from '../base/model/judgement.js';
import type { Problem } from '../base/model/problem.js';
import { readProblemProgram } from '../engine/prepare/problem-program.js';
import type { JobHost } from './jobs/host.js';
import { judgementOf, runJob } from './jobs/run-job.js';
import { basisOf, jobOf, localProgram } from './local-job.js';
import type { Workspace } from './workspace/workspace.js';

/** A problem with the means to judge its own programs. */
export function inspect(workspace: Workspace, host: JobHost, problem: Problem, signal: AbortSignal): Inspection {
  const basis = basisOf(workspace, problem);
  const materials = host.materialsFor(basis.job, basis.supplies);
  const isImported = problem.imported !== undefined;
  async function judge(file: string, text: string, task: JudgeTask): Promise<Judgement> {
    const { source, language } = readProblemProgram(problem, materials.languages, file, text);
    const program = localProgram(source, {
      language: language.id,
      sandbox: isImported ? 'where-possible' : 'off',
      newestStandard: isImported,
    });
    const { job, supplies } = jobOf(basis, program, { task, explain: false });
    return (await judgementOf(runJob(job, supplies, host, signal))).judgement;
  }
  return { executor: host.executor, problem, materials, signal, notes: [], judge };
}
