import { sizeOf } from '../../base/files/read.js';
import type { JobEvent, RunTask } from '../../base/model/job.js';
import type { Compilation } from '../../base/model/judgement.js';
import { MB } from '../../base/model/units.js';
import { subjectOf } from '../../diagnosis/explain/cached.js';
import { explain } from '../../diagnosis/explain/explain.js';
import { inputOf } from '../../diagnosis/explain/subject.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { overallVerdict } from '../../engine/judge/tally.js';
import type { Trial } from '../../engine/judge/trial.js';
import type { TaskContext } from './context.js';
import { dataOf } from './context.js';

const LARGEST_TO_VALIDATE = 16 * MB;

/** With no trial, the program did not compile. */
export async function* runTask(
  context: TaskContext,
  task: RunTask,
  compile: Compilation,
  trial?: Trial,
): AsyncGenerator<JobEvent> {
  const { job, materials, signal } = context;
  if (!trial) return yield { type: 'ran', run: { verdict: 'CE', compile, stderr: '' } };
  const input = await dataOf(context, task.input);
  const testCase = { name: 'input', sample: false, input, throwaway: false };
  const model = sizeOf(input) <= LARGEST_TO_VALIDATE ? await materials.inputModel() : undefined;
  const invalid = await model?.validate(await inputOf(trial, testCase, signal));
  // The reference owes no answer to an input that breaks the rules, and a mismatch would mean nothing.
  const answering = invalid || !task.useReference ? materials.answeredBy(null) : materials;
  const run = await judgeCase({ ...trial, materials: answering, transcribe: true }, testCase, signal);
  const { result, transcript, evidence, outcome } = run;
  yield {
    type: 'ran',
    run: {
      verdict: overallVerdict([result]),
      compile,
      invalid,
      interactive: materials.problem.interactor !== undefined,
      result,
      transcript,
      comparison: evidence?.comparison,
      stderr: outcome?.stderr ?? '',
    },
  };
  if (!job.explain || invalid) return;
  const { findings } = await explain(subjectOf(trial, compile.message.en, [{ testCase, run }]), signal, null);
  yield { type: 'explained', explanation: { findings } };
}
