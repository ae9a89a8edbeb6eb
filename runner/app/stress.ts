import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { openWorkshop } from '../compile/workshop.js';
import { subjectOf } from '../explain/cached.js';
import { explain } from '../explain/explain.js';
import type { Trial } from '../judge/judge-case.js';
import { overallVerdict } from '../judge/tally.js';
import { Fault } from '../model/fault.js';
import type { StressEvent, StressResult } from '../model/judgement.js';
import type { Problem } from '../model/problem.js';
import { Materials } from '../prepare/materials.js';
import { hunt } from '../stress/hunt.js';
import { type Minimised, minimise } from '../stress/minimise.js';
import { caseOf, rejudge } from '../stress/search.js';
import { contestText } from '../text/contest.js';
import { stressText } from '../text/stress.js';
import { keepOwnCase } from '../workspace/own-cases.js';
import type { Workspace } from '../workspace/workspace.js';
import { contestOver } from './contest-guard.js';
import { openEntry, type Target } from './entry.js';
import { explanationOf } from './explanation.js';
import { isLearnersOwn } from './recording.js';
import { buildEntry, sandboxWarning } from './sandboxing.js';

export interface StressRequest extends Target {
  readonly against?: string;
  readonly seconds?: number;
  readonly seed?: number;
  readonly explain: boolean;
}

const DEFAULT_SECONDS = 10;
const SHRINKING_MS = 5000;
/** A brute force is for small inputs. */
const LARGEST_FOR_BRUTE_FORCE = 10;

/** A case is kept only if the problem's own reference, where there is one, also calls the program wrong on it. */
async function keep(
  workspace: Workspace,
  problem: Problem,
  trial: Trial,
  { counterexample }: Minimised,
): Promise<Pick<StressResult, 'keptAs' | 'note'>> {
  const { input, expected = '', complete } = counterexample.transcript;
  if (problem.reference && trial.materials.problem.reference !== problem.reference) {
    const { result } = await rejudge({ ...trial, materials: new Materials(trial.workshop, problem) }, input);
    if (result.verdict === 'AC') return { note: stressText.bruteForceIsWrong };
  }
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
  const entry = await openEntry(workspace, request);
  const { problem, languages, source, submission } = entry;
  const reference = request.against === undefined ? problem.reference : resolve(workspace.cwd, request.against);
  const inContest = contestOver(workspace, problem.id) !== undefined;
  const isHonest =
    reference !== undefined &&
    [submission.file, reference].every((file) =>
      isLearnersOwn(workspace, { ...entry, submission: { ...submission, file } }),
    );
  if (inContest && !isHonest) throw new Fault(contestText.heldBack(problem.id));
  const explaining = request.explain && !inContest;
  if (request.sandbox && request.against) throw new Fault(stressText.againstUnsandboxed);
  if (!problem.input) throw new Fault(stressText.noDescription, { file: problem.folder });
  if (!reference && !problem.interactor) throw new Fault(stressText.noReference);
  const seed = request.seed ?? randomInt(1, 1_000_000);
  yield { type: 'started', submission, seed };

  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const materials = new Materials(workshop, { ...problem, reference });
    yield* sandboxWarning(materials);
    const { program, ...compile } = await buildEntry(workspace, workshop, materials, entry, request);
    const [model] = await Promise.all([materials.inputModel(), materials.reference?.program()]);
    let result: StressResult = { ...submission, verdict: 'CE', compile, seed, inputs: 0, seconds: 0, findings: [] };
    if (!program || !model) {
      const explanation = explaining && (await explanationOf(entry, compile.message, undefined, []));
      return yield { type: 'finished', result: { ...result, ...explanation } };
    }

    const trial = { workshop, materials, program };
    const startedAt = performance.now();
    const hunting = hunt(
      trial,
      model,
      seed,
      1000 * (request.seconds ?? DEFAULT_SECONDS),
      request.against ? LARGEST_FOR_BRUTE_FORCE : Infinity,
    );
    let step = await hunting.next();
    for (; !step.done; step = await hunting.next()) {
      result = { ...result, inputs: step.value, seconds: (performance.now() - startedAt) / 1000 };
      yield { type: 'tried', inputs: result.inputs, seconds: result.seconds };
    }
    if (step.value) yield { type: 'shrinking' };
    const smallest = step.value && (await minimise(trial, model, step.value, SHRINKING_MS));
    if (!smallest && result.inputs === 0) throw new Fault(stressText.nothingTried);
    if (!smallest) return yield { type: 'finished', result: { ...result, verdict: 'AC' } };

    const { counterexample, run } = smallest;
    // A kept case is answered by the reference, which a contest holds back.
    const kept = inContest ? {} : await keep(workspace, problem, trial, smallest);
    const judged = [{ testCase: caseOf(counterexample.transcript.input, false), run }];
    const { findings = [] } =
      explaining && kept.note !== stressText.bruteForceIsWrong
        ? await explain(subjectOf(trial, source, compile.message.en, judged), smallest)
        : {};
    yield {
      type: 'finished',
      result: {
        ...result,
        ...kept,
        inputs: result.inputs + 1,
        verdict: overallVerdict([run.result]),
        counterexample,
        findings,
      },
    };
  } finally {
    await workshop.close();
  }
}
