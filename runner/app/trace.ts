import type { Readable } from 'node:stream';
import type { Scratch } from '../base/files/scratch.js';
import type { Explanation } from '../base/model/explanation.js';
import { Fault } from '../base/model/fault.js';
import type { TraceTask } from '../base/model/job.js';
import type { TracedRun } from '../base/model/submission.js';
import { TRACEABLE_LANGUAGES, type Tracing } from '../base/model/trace.js';
import { contestText } from '../base/text/contest.js';
import { traceText } from '../base/text/trace.js';
import { carried, chosenCases } from './chosen-cases.js';
import { runningContestWith } from './contest-clock.js';
import { openEntry } from './entry.js';
import { basisOf, jobOf, type LocalJob, programOf, runLocally } from './local-job.js';
import { isLearnersOwn } from './recording.js';
import { type RunRequest, storeInput } from './run-own-input.js';
import { ownCases } from './workspace/own-cases.js';
import type { Workspace } from './workspace/workspace.js';

export interface TraceRequest extends RunRequest {
  readonly caseName?: string;
  /** Opens the learner's own input. */
  readonly openInput?: () => Readable;
}

/** In a contest, only the samples and the learner's own input can be traced, and the reference says nothing. */
export async function trace(workspace: Workspace, request: TraceRequest, signal: AbortSignal): Promise<TracedRun> {
  const { caseName, openInput } = request;
  if (caseName !== undefined && openInput) throw new Fault(traceText.inputOrCase);
  const { problem, language, source, submission } = await openEntry(workspace, request);
  if (!TRACEABLE_LANGUAGES.includes(language.id)) throw new Fault(traceText.otherLanguage(language.name));
  const heldBack = runningContestWith(workspace, problem) !== undefined;
  if (heldBack && !isLearnersOwn(workspace, problem, submission.file))
    throw new Fault(contestText.ownWorkOnly(problem.id));
  const visible = [...problem.cases, ...ownCases(workspace, problem)].filter(({ sample }) => sample || !heldBack);
  const cases = openInput ? [] : caseName === undefined ? visible : chosenCases(visible, { caseNames: [caseName] });
  const { ownCases: own, paths } = carried(cases);
  const task: TraceTask = {
    kind: 'trace',
    input: openInput && { attachment: 'input' },
    ownCases: own,
    only: cases.map(({ name }) => name),
    isNamed: caseName !== undefined,
    useReference: !heldBack,
  };
  const make = (scratch: Scratch): LocalJob =>
    jobOf(
      basisOf(workspace, problem),
      programOf(workspace, problem, submission.file, source, language, request.sandbox),
      { task, explain: request.explain && !heldBack },
      { attachment: async (name) => (openInput ? storeInput(openInput(), scratch, signal) : paths[Number(name)]) },
    );
  let tracing: Tracing | undefined;
  let explanation: Explanation = { findings: [] };
  for await (const event of runLocally(workspace, make, signal)) {
    if (event.type === 'traced') tracing = event.tracing;
    if (event.type === 'explained') explanation = event.explanation;
  }
  if (!tracing) throw new Error('the job gave no result');
  return { ...submission, ...tracing, ...explanation };
}
