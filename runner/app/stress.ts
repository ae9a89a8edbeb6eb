import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { Fault } from '../base/model/fault.js';
import type { Hunt } from '../base/model/job.js';
import type { Problem } from '../base/model/problem.js';
import type { StressEvent, StressResult } from '../base/model/submission.js';
import { contestText } from '../base/text/contest.js';
import { stressText } from '../base/text/stress.js';
import { readSource } from '../engine/compile/gather.js';
import { runningContestWith } from './contest-clock.js';
import { openEntry, type Target } from './entry.js';
import { basisOf, jobOf, programOf, runLocally } from './local-job.js';
import { isLearnersOwn } from './recording.js';
import { keepOwnCase } from './workspace/own-cases.js';
import type { Workspace } from './workspace/workspace.js';
import { languagesOf } from './workspace/workspace.js';

export interface StressRequest extends Target {
  readonly against?: string;
  readonly seconds?: number;
  readonly seed?: number;
  readonly explain: boolean;
}

const DEFAULT_SECONDS = 10;

/** A case is kept only if the problem's own reference, where there is one, also calls the program wrong on it. */
function keep(
  workspace: Workspace,
  problem: Problem,
  { counterexample, bruteForceIsWrong }: Hunt,
): Pick<StressResult, 'keptAs' | 'note'> {
  if (!counterexample) return {};
  if (bruteForceIsWrong) return { note: stressText.bruteForceIsWrong };
  const { input, expected = '', complete } = counterexample.transcript;
  if (!complete && !problem.reference) return { note: stressText.tooLargeToKeep };
  try {
    return { keptAs: keepOwnCase(workspace, problem, input, complete ? expected : undefined) };
  } catch (error) {
    return { note: stressText.notKept(error instanceof Error ? error.message : '') };
  }
}

export async function* stress(
  workspace: Workspace,
  request: StressRequest,
  signal: AbortSignal,
): AsyncGenerator<StressEvent> {
  const { problem, language, source, submission } = await openEntry(workspace, request);
  const bruteForce = request.against === undefined ? undefined : resolve(workspace.cwd, request.against);
  const inContest = runningContestWith(workspace, problem) !== undefined;
  const isOwnWork =
    bruteForce !== undefined && [submission.file, bruteForce].every((file) => isLearnersOwn(workspace, problem, file));
  if (inContest && !isOwnWork) throw new Fault(contestText.heldBack(problem.id));
  if (request.sandbox && bruteForce) throw new Fault(stressText.againstUnsandboxed);
  if (!problem.input) throw new Fault(stressText.noDescription, { file: problem.folder });
  if (!bruteForce && !problem.reference && !problem.interactor) throw new Fault(stressText.noReference);
  const { seed = randomInt(1, 1_000_000), seconds = DEFAULT_SECONDS } = request;
  yield { type: 'started', submission, seed };

  const against =
    bruteForce === undefined
      ? undefined
      : programOf(workspace, problem, bruteForce, readSource(bruteForce), languagesOf(workspace).ofFile(bruteForce));
  const local = jobOf(
    basisOf(workspace, problem),
    programOf(workspace, problem, submission.file, source, language, request.sandbox),
    {
      task: { kind: 'stress', seed, seconds, against: against?.program, useReference: !inContest },
      explain: request.explain && !inContest,
    },
    { againstFolder: against?.folder },
  );
  let result: StressResult | undefined;
  for await (const event of runLocally(workspace, () => local, signal)) {
    if (event.type === 'warning' || event.type === 'tried' || event.type === 'shrinking') yield event;
    // A kept case is answered by the reference, which a contest holds back.
    if (event.type === 'hunted')
      result = {
        ...submission,
        ...event.hunt,
        ...(!inContest && keep(workspace, problem, event.hunt)),
        seed,
        findings: [],
      };
    if (event.type === 'explained' && result)
      result = { ...result, findings: event.explanation.findings, explained: event.explanation.explained };
  }
  if (result) yield { type: 'finished', result };
}
