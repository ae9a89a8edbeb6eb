import { join } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import type { JobEvent, StressTask } from '../../base/model/job.js';
import type { Compilation } from '../../base/model/judgement.js';
import { stressText } from '../../base/text/stress.js';
import { explain } from '../../diagnosis/explain/explain.js';
import { subjectOf } from '../../diagnosis/explain/subject.js';
import { hunt } from '../../diagnosis/stress/hunt.js';
import { minimise } from '../../diagnosis/stress/minimise.js';
import { caseOf, rejudge } from '../../diagnosis/stress/search.js';
import type { Materials } from '../../engine/judge/materials.js';
import { overallVerdict } from '../../engine/judge/tally.js';
import type { Trial } from '../../engine/judge/trial.js';
import { requireProgram } from '../../engine/prepare/problem-program.js';
import type { TaskContext } from './context.js';
import { buildProgram } from './context.js';

const SHRINKING_MS = 5000;
/** A brute force is for small inputs. */
const LARGEST_FOR_BRUTE_FORCE = 10;

async function answering(context: TaskContext, { against }: StressTask): Promise<Materials> {
  const { materials, supplies } = context;
  if (against) {
    const built = await buildProgram(context, against, supplies.againstFolder);
    return materials.answeredBy(requireProgram(join(supplies.againstFolder ?? '', against.source.main), built));
  }
  await materials.reference?.program();
  return materials;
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
  const materials = await answering(context, task);
  const model = await materials.inputModel();
  if (!model) throw new Fault(stressText.noDescription);

  const trial = { ...given, materials };
  const startedAt = performance.now();
  const hunting = hunt(
    trial,
    model,
    task.seed,
    1000 * task.seconds,
    task.against ? LARGEST_FOR_BRUTE_FORCE : Infinity,
    signal,
  );
  let step = await hunting.next();
  for (; !step.done; step = await hunting.next()) {
    tried = { compile, inputs: step.value, seconds: (performance.now() - startedAt) / 1000 };
    yield { type: 'tried', inputs: tried.inputs, seconds: tried.seconds };
  }
  if (step.value) yield { type: 'shrinking' };
  const smallest = step.value && (await minimise(trial, model, step.value, SHRINKING_MS, signal));
  if (!smallest && tried.inputs === 0) throw new Fault(stressText.nothingTried);
  if (!smallest) return yield { type: 'hunted', hunt: { ...tried, verdict: 'AC' } };

  const { counterexample, run } = smallest;
  const { input } = counterexample.transcript;
  const hasReferee = task.against !== undefined && task.useReference && given.materials.reference !== undefined;
  const bruteForceIsWrong = hasReferee && (await rejudge(given, input, signal)).result.verdict === 'AC';
  const verdict = bruteForceIsWrong ? 'JE' : overallVerdict([run.result]);
  yield { type: 'hunted', hunt: { ...tried, inputs: tried.inputs + 1, verdict, counterexample, bruteForceIsWrong } };
  if (!job.explain || bruteForceIsWrong) return;
  const subject = subjectOf(trial, compile.message.en, [{ testCase: caseOf(input, false), run }]);
  yield* explain({ ...subject, shrunk: smallest }, signal);
}
