import { join } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import type { Hunt, JobEvent, JobProgram, StressTask } from '../../base/model/job.js';
import type { Compilation, Warning } from '../../base/model/judgement.js';
import { stressText } from '../../base/text/stress.js';
import { explain } from '../../diagnosis/explain/explain.js';
import { reportOf } from '../../diagnosis/explain/faults.js';
import { huntLargest, type LargeFailure } from '../../diagnosis/explain/largest.js';
import { LARGEST_TO_SHOW } from '../../diagnosis/explain/smallest.js';
import { subjectOf } from '../../diagnosis/explain/subject.js';
import { generatorModel, ignoresSeed } from '../../diagnosis/stress/generator.js';
import { hunt } from '../../diagnosis/stress/hunt.js';
import { type Minimised, minimise } from '../../diagnosis/stress/minimise.js';
import { asCounterexample, caseOf, type Failure, rejudge, tinyInputs } from '../../diagnosis/stress/search.js';
import type { Program } from '../../engine/compile/build.js';
import type { InputModel } from '../../engine/input/model.js';
import { type JudgedCase, judgeCases } from '../../engine/judge/judge-cases.js';
import type { Materials } from '../../engine/judge/materials.js';
import { overallVerdict } from '../../engine/judge/tally.js';
import type { Trial } from '../../engine/judge/trial.js';
import { requireProgram } from '../../engine/prepare/problem-program.js';
import type { TaskContext } from './context.js';
import { buildProgram } from './context.js';

const SHRINKING_MS = 5000;
/** A brute force is for small inputs. */
const LARGEST_FOR_BRUTE_FORCE = 10;
const SMALL_COMPARED = 4;

type Found = Failure & Partial<LargeFailure>;

async function helperProgram(context: TaskContext, program: JobProgram, folder = ''): Promise<Program> {
  return requireProgram(join(folder, program.source.main), await buildProgram(context, program, folder));
}

async function answering(context: TaskContext, { against, useReference }: StressTask): Promise<Materials> {
  const { materials, supplies } = context;
  if (against) return materials.answeredBy(await helperProgram(context, against, supplies.againstFolder));
  if (!useReference) return materials.answeredBy(null);
  await materials.reference?.program();
  return materials;
}

async function modelFor(context: TaskContext, { generator }: StressTask): Promise<InputModel> {
  const { materials, supplies, host, signal } = context;
  const model = await (generator ? materials.inputModel() : materials.givenModel());
  if (generator)
    return generatorModel(
      host.executor,
      await helperProgram(context, generator, supplies.generatorFolder),
      model,
      signal,
    );
  if (!model) throw new Fault(stressText.noDescription);
  return model;
}

function checkedBy({ reference, checksAlone, problem }: Materials): Hunt['checkedBy'] {
  return reference || problem.interactor ? 'answers' : checksAlone ? 'checker' : 'nothing';
}

async function shrink(
  trial: Trial,
  model: InputModel,
  found: Found,
  task: StressTask,
  signal: AbortSignal,
): Promise<Minimised | undefined> {
  if (!task.largest) return minimise(trial, model, found, SHRINKING_MS, signal);
  const counterexample = asCounterexample(found.run, found.input);
  // A generator of the largest inputs has no tiny ones to offer.
  if (task.generator) return counterexample && { counterexample, run: found.run, onlySlow: true };
  return minimise(trial, model, found, SHRINKING_MS, signal, LARGEST_TO_SHOW);
}

/** Runs on small inputs, which tell a slow program from one that never ends. */
async function smallRuns(trial: Trial, model: InputModel, signal: AbortSignal): Promise<JudgedCase[]> {
  const cases = (await tinyInputs(model, SMALL_COMPARED)).map((input) => caseOf(input, true));
  const judged: JudgedCase[] = [];
  for await (const each of judgeCases(trial, cases, { noRetry: true }, signal)) judged.push(each);
  return judged;
}

/** With no trial, the program did not compile. */
export async function* stressTask(
  context: TaskContext,
  task: StressTask,
  compile: Compilation,
  given?: Trial,
): AsyncGenerator<JobEvent> {
  const { job, signal } = context;
  let tried = { compile, inputs: 0, seconds: 0 };
  if (!given) return yield { type: 'hunted', hunt: { ...tried, verdict: 'CE' } };
  const model = await modelFor(context, task);
  const materials = (await answering(context, task)).with({ model });
  if (task.generator && !task.largest && (await ignoresSeed(model)))
    yield { type: 'warning', text: stressText.ignoresSeed };

  const startedAt = performance.now();
  const budgetMs = 1000 * task.seconds;
  const hunting: AsyncGenerator<number | Warning, Found | undefined> = task.largest
    ? huntLargest({ ...given, materials }, model, task.seed, budgetMs, signal)
    : hunt(
        { ...given, materials },
        model,
        task.seed,
        budgetMs,
        task.against ? LARGEST_FOR_BRUTE_FORCE : Infinity,
        signal,
      );
  let checking = checkedBy(materials);
  let step = await hunting.next();
  for (; !step.done; step = await hunting.next()) {
    if (typeof step.value === 'number') tried = { ...tried, inputs: step.value };
    else if (step.value.text === stressText.noLargeAnswers) checking = 'nothing';
    tried = { ...tried, seconds: (performance.now() - startedAt) / 1000 };
    yield typeof step.value === 'number' ? { type: 'tried', inputs: tried.inputs, seconds: tried.seconds } : step.value;
  }
  tried = { ...tried, seconds: (performance.now() - startedAt) / 1000 };
  const found = step.value;
  const trial = found?.trial ?? { ...given, materials };
  if (found) yield { type: 'shrinking' };
  const smallest = found && (await shrink(trial, model, found, task, signal));
  if (!smallest && tried.inputs === 0) throw new Fault(stressText.nothingTried);
  if (!found || !smallest) return yield { type: 'hunted', hunt: { ...tried, verdict: 'AC', checkedBy: checking } };

  const { run } = smallest;
  const { input } = smallest.counterexample.transcript;
  const isByChecks = trial.program !== given.program;
  const { result, evidence } = smallest.counterexample;
  const counterexample = isByChecks
    ? {
        ...smallest.counterexample,
        result: { ...result, message: stressText.stoppedByChecks },
        evidence: { ...evidence, stderr: '' },
      }
    : smallest.counterexample;
  const hasReferee = task.against !== undefined && task.useReference && given.materials.reference !== undefined;
  const bruteForceIsWrong =
    hasReferee && result.verdict === 'WA' && (await rejudge(given, input, signal)).result.verdict === 'AC';
  const verdict = bruteForceIsWrong ? 'JE' : overallVerdict([run.result]);
  const strain = input === found.input ? found.strain : undefined;
  yield {
    type: 'hunted',
    hunt: {
      ...tried,
      inputs: tried.inputs + 1,
      verdict,
      counterexample,
      bruteForceIsWrong,
      strain,
      checkedBy: checkedBy(trial.materials),
    },
  };
  if (!job.explain || bruteForceIsWrong) return;
  const seen = input === found.input ? found.finding : isByChecks ? reportOf(subjectOf(trial, '', []), run) : undefined;
  if (seen) return yield { type: 'explained', explanation: { findings: [seen], explained: 'complete' } };
  const small = task.largest && !task.generator ? await smallRuns(trial, model, signal) : [];
  const subject = subjectOf(trial, compile.message.en, [...small, { testCase: caseOf(input, false), run }]);
  yield* explain({ ...subject, shrunk: smallest }, signal);
}
