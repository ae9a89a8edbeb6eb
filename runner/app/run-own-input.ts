import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Scratch } from '../base/files/scratch.js';
import type { Explanation } from '../base/model/explanation.js';
import { Fault } from '../base/model/fault.js';
import type { InputRun } from '../base/model/job.js';
import type { OwnRun } from '../base/model/submission.js';
import type { Text } from '../base/model/text.js';
import { MB } from '../base/model/units.js';
import { contestText } from '../base/text/contest.js';
import { boundedInput } from './bounded-input.js';
import { runningContestWith } from './contest-clock.js';
import { openEntry, type Target } from './entry.js';
import type { LocalJob } from './local-job.js';
import { basisOf, jobOf, programOf, runLocally } from './local-job.js';
import { isLearnersOwn } from './recording.js';
import type { Workspace } from './workspace/workspace.js';

export interface RunRequest extends Target {
  readonly explain: boolean;
}

const LARGEST_INPUT = 256 * MB;

/** Gives the path of the copy. */
export async function storeInput(input: Readable, scratch: Scratch, signal: AbortSignal): Promise<string> {
  const path = scratch.newPath();
  await pipeline(input, (chunks) => boundedInput(chunks, LARGEST_INPUT), createWriteStream(path), { signal });
  return path;
}

/** `openInput` is called only once the source has compiled, so that nobody types an input in vain. */
export async function runOwnInput(
  workspace: Workspace,
  request: RunRequest,
  openInput: () => Readable,
  signal: AbortSignal,
): Promise<OwnRun> {
  const { problem, language, source, submission } = await openEntry(workspace, request);
  const heldBack = runningContestWith(workspace, problem) !== undefined;
  if (heldBack && !isLearnersOwn(workspace, problem, submission.file))
    throw new Fault(contestText.ownWorkOnly(problem.id));
  const make = (scratch: Scratch): LocalJob =>
    jobOf(
      basisOf(workspace, problem),
      programOf(workspace, problem, submission.file, source, language, request.sandbox),
      {
        task: { kind: 'run', input: { attachment: 'input' }, useReference: !heldBack },
        explain: request.explain && !heldBack,
      },
      { attachment: () => storeInput(openInput(), scratch, signal) },
    );
  let run: InputRun | undefined;
  let warning: Text | undefined;
  let explanation: Explanation = { findings: [] };
  for await (const event of runLocally(workspace, make, signal)) {
    if (event.type === 'warning') warning = event.text;
    if (event.type === 'ran') run = event.run;
    if (event.type === 'explained') explanation = { ...event.explanation, fix: undefined };
  }
  if (!run) throw new Error('the job gave no result');
  return { ...submission, ...run, ...explanation, heldBack, warning };
}
