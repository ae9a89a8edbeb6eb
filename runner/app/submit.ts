import { openWorkshop } from '../compile/workshop.js';
import { receiptFor } from '../contest/disclosure.js';
import type { Pace } from '../judge/judge-cases.js';
import { Fault } from '../model/fault.js';
import type { JudgingEvent } from '../model/judgement.js';
import type { Case } from '../model/problem.js';
import { Materials } from '../prepare/materials.js';
import { contestText } from '../text/contest.js';
import { problemText } from '../text/problem.js';
import { ownCases } from '../workspace/own-cases.js';
import type { Workspace } from '../workspace/workspace.js';
import { contestOver } from './contest-guard.js';
import { openEntry, type Target } from './entry.js';
import { judgeEntry, judgeQuietly } from './judging.js';
import { isLearnersOwn, record, recordExplanation } from './recording.js';
import { sandboxFor, sandboxWarning } from './sandboxing.js';

export interface SubmitRequest extends Target, Pace {
  readonly caseNames: readonly string[];
  readonly samples?: boolean;
  readonly explain: boolean;
  /** The text to judge, in place of the file's. */
  readonly uploaded?: string;
}

function chosenCases(all: readonly Case[], { caseNames, samples }: SubmitRequest): readonly Case[] {
  const names = all.map((each) => each.name);
  const unknown = caseNames.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Fault(problemText.noSuchCase(unknown, names));
  const cases = all.filter(
    (each) => (caseNames.length === 0 || caseNames.includes(each.name)) && (!samples || each.sample),
  );
  if (cases.length === 0) throw new Fault(problemText.noSamples);
  return cases;
}

/** A run of chosen cases is not a submission: it is not recorded, and costs nothing in a contest. */
export async function* submit(
  workspace: Workspace,
  request: SubmitRequest,
  signal: AbortSignal,
): AsyncGenerator<JudgingEvent> {
  const submittedAt = Date.now();
  const entry = await openEntry(workspace, request, request.uploaded);
  const { problem, languages, submission } = entry;
  const contest = contestOver(workspace, problem.id, submittedAt);
  const isWhole = request.caseNames.length === 0 && !request.samples;
  const isOwn = isLearnersOwn(workspace, entry);
  if (contest && !isOwn) throw new Fault(contestText.ownWorkOnly(problem.id));
  const all = [...problem.cases, ...ownCases(workspace, problem)];
  const visible = contest ? all.filter((each) => each.sample) : all;
  const cases = contest && isWhole ? problem.cases : chosenCases(visible, request);
  yield { type: 'started', submission, caseCount: cases.length };

  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const materials = new Materials(workshop, problem);
    yield* sandboxWarning(materials);
    const setup = { materials, sandbox: await sandboxFor(workspace, workshop, materials, entry, request) };
    if (contest && isWhole) {
      const { judgement } = await judgeQuietly(workshop, entry, cases, { jobs: request.jobs }, setup);
      const { unrecorded } = record(workspace, entry, judgement, submittedAt, contest);
      if (unrecorded) throw new Fault(unrecorded.text, unrecorded.place);
      return yield { type: 'received', receipt: receiptFor(contest.set.rule, judgement) };
    }
    const judging = yield* judgeEntry(workshop, entry, cases, request, setup);
    // Recorded before it is shown, so that a verdict that was seen is never lost.
    const judgement =
      isWhole && isOwn ? record(workspace, entry, judging.judgement, submittedAt, undefined) : judging.judgement;
    yield { type: 'judged', judgement };
    const explanation = request.explain && !contest && (await judging.explain());
    yield { type: 'finished', judgement: recordExplanation(workspace, { ...judgement, ...explanation }) };
  } finally {
    await workshop.close();
  }
}
