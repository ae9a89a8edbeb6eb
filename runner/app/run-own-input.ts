import { createWriteStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { openWorkshop } from '../compile/workshop.js';
import { subjectOf } from '../explain/cached.js';
import { explain } from '../explain/explain.js';
import { inputOf } from '../explain/subject.js';
import { judgeCase } from '../judge/judge-case.js';
import { overallVerdict } from '../judge/tally.js';
import { Fault } from '../model/fault.js';
import type { OwnRun } from '../model/judgement.js';
import { MB } from '../model/units.js';
import { Materials } from '../prepare/materials.js';
import { contestText } from '../text/contest.js';
import type { Workspace } from '../workspace/workspace.js';
import { boundedInput } from './bounded-input.js';
import { contestOver } from './contest-guard.js';
import { openEntry, type Target } from './entry.js';
import { explanationOf } from './explanation.js';
import { isLearnersOwn } from './recording.js';
import { buildEntry } from './sandboxing.js';

export interface RunRequest extends Target {
  readonly explain: boolean;
}

const LARGEST_INPUT = 256 * MB;
const LARGEST_TO_VALIDATE = 16 * MB;

/** `openInput` is called only once the source has compiled, so that nobody types an input in vain. */
export async function runOwnInput(
  workspace: Workspace,
  request: RunRequest,
  openInput: () => Readable,
  signal: AbortSignal,
): Promise<OwnRun> {
  const entry = await openEntry(workspace, request);
  const { problem, languages, source, submission } = entry;
  const heldBack = contestOver(workspace, problem.id) !== undefined;
  const explaining = request.explain && !heldBack;
  if (heldBack && !isLearnersOwn(workspace, entry)) throw new Fault(contestText.ownWorkOnly(problem.id));
  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const whole = new Materials(workshop, problem);
    const { program, ...compile } = await buildEntry(workspace, workshop, whole, entry, request);
    if (!program) {
      const explanation = explaining && (await explanationOf(entry, compile.message, undefined, []));
      return { ...submission, verdict: 'CE', compile, stderr: '', findings: [], ...explanation };
    }
    const path = workshop.scratch.newPath();
    await pipeline(openInput(), (chunks) => boundedInput(chunks, LARGEST_INPUT), createWriteStream(path), { signal });
    const trial = { workshop, program, materials: whole, transcribe: true };
    const testCase = { name: 'input', sample: false, input: { path }, throwaway: false };
    const model = statSync(path).size <= LARGEST_TO_VALIDATE ? await trial.materials.inputModel() : undefined;
    const invalid = await model?.validate(await inputOf(trial, testCase));
    // The reference owes no answer to an input that breaks the rules, and a mismatch would mean nothing.
    const materials =
      invalid || heldBack ? new Materials(workshop, { ...problem, reference: undefined }) : trial.materials;
    const run = await judgeCase({ ...trial, materials }, testCase);
    const { result, transcript, evidence, outcome } = run;
    const explained = explaining && !invalid;
    const { findings = [] } = explained
      ? await explain(subjectOf(trial, source, compile.message.en, [{ testCase, run }]), null)
      : {};
    const shown = { result, transcript, comparison: evidence?.comparison, stderr: outcome?.stderr ?? '' };
    return {
      ...submission,
      verdict: overallVerdict([result]),
      compile,
      invalid,
      heldBack,
      warning: await whole.programs.warning(),
      interactive: problem.interactor !== undefined,
      findings,
      ...shown,
    };
  } finally {
    await workshop.close();
  }
}
