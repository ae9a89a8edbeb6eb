import { Fault } from '../../base/model/fault.js';
import type { JobEvent, TraceTask } from '../../base/model/job.js';
import type { Compilation } from '../../base/model/judgement.js';
import type { Case } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { reportText } from '../../base/text/report.js';
import { traceText } from '../../base/text/trace.js';
import { shrinkSmallest } from '../../diagnosis/explain/smallest.js';
import { failures, isIdle, subjectOf } from '../../diagnosis/explain/subject.js';
import { caseOf } from '../../diagnosis/stress/search.js';
import { buildRecorder } from '../../diagnosis/trace/build.js';
import { record, traceOf } from '../../diagnosis/trace/record.js';
import { limitsFor } from '../../engine/compile/language-table.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { type JudgedCase, judgeCases } from '../../engine/judge/judge-cases.js';
import { overallVerdict } from '../../engine/judge/tally.js';
import type { CaseRun, Trial } from '../../engine/judge/trial.js';
import { stoppable, within } from '../../engine/process/cancellation.js';
import { dataOf, type TaskContext } from './context.js';
import { casesOf } from './judge-task.js';
import { runOrRefuse } from './run-task.js';

/** The look for a failing case lasts this much longer than one time-out. Only a small case is worth stepping through. */
const LOOKING_MS = 500;
const LONGEST_LOOK_MS = 4000;

/** An input, and the run on it of the program as it is. */
interface Choice {
  readonly testCase: Case;
  readonly about: Text;
  run(): Promise<{ run: CaseRun; invalid?: Text }>;
}

/** The first sample is judged however long it takes, so that a slow machine still sees it fail. */
async function lookAt(trial: Trial, first: Case, cases: readonly Case[], signal: AbortSignal): Promise<JudgedCase[]> {
  const judged: JudgedCase[] = [];
  async function judge(some: readonly Case[], until: AbortSignal): Promise<void> {
    const options = { noRetry: true, besideOthers: true };
    for await (const each of judgeCases({ ...trial, stopsAtLimit: true }, some, options, until)) judged.push(each);
  }
  const others = cases.filter((each) => each !== first).sort((left, right) => Number(!left.own) - Number(!right.own));
  const { timeMs } = limitsFor(trial.program.language, trial.materials.problem.limits);
  await Promise.all([
    judge([first], signal),
    within(Math.min(LONGEST_LOOK_MS, timeMs + LOOKING_MS), signal, (looking) => judge(others, looking)),
  ]);
  return judged;
}

async function choose(context: TaskContext, task: TraceTask, trial: Trial): Promise<Choice> {
  const { materials, signal } = context;
  if (task.input) {
    const testCase = { name: 'input', sample: false, input: await dataOf(context, task.input), throwaway: false };
    return { testCase, about: traceText.ownInput, run: () => runOrRefuse(context, task, trial, testCase) };
  }
  const choice = (testCase: Case, about: Text): Choice => ({
    testCase,
    about,
    run: async () => ({ run: await judgeCase({ ...trial, transcribe: true }, testCase, signal) }),
  });
  const cases = await casesOf(context, task);
  const first = cases.find(({ sample }) => sample) ?? cases.at(0);
  if (!first) throw new Fault(traceText.noInput);
  if (task.isNamed) return choice(first, traceText.namedCase(first.name));

  const subject = subjectOf(trial, '', await lookAt(trial, first, cases, signal));
  const failure = failures(subject).at(0);
  if (!failure) return choice(first, traceText.passingCase(first.name));
  const model = task.useReference ? await materials.inputModel() : undefined;
  const smallest = model && (await shrinkSmallest(subject, model, signal));
  return smallest?.counterexample.transcript.complete
    ? {
        testCase: caseOf(smallest.counterexample.transcript.input, false),
        about: traceText.smallestInput,
        run: async () => smallest,
      }
    : choice(failure.testCase, traceText.failingCase(failure.testCase.name));
}

/** With no trial, the program did not compile. */
export async function* traceTask(
  given: TaskContext,
  task: TraceTask,
  compile: Compilation,
  trial?: Trial,
): AsyncGenerator<JobEvent> {
  if (!trial) return yield { type: 'traced', tracing: { verdict: 'CE', compile } };
  const { signal, stop } = stoppable(given.signal);
  const choosing = choose({ ...given, signal }, task, trial);
  const running = choosing.then(({ run }) => run());
  const building = buildRecorder(trial, signal);
  // In a dialogue both sides may wait for ever, which no step limit ends. The real run shows whether they do.
  const waiting = trial.materials.problem.interactor !== undefined && running.then(({ run }) => isIdle(run));
  const recording = Promise.all([building, choosing, waiting]).then(([recorder, { testCase }, waitsForEver]) =>
    record(trial, recorder, testCase, waitsForEver, signal),
  );
  const [{ about }, { run, invalid }, recorded] = await Promise.all([choosing, running, recording]).finally(() => {
    stop();
    return Promise.allSettled([running, building, recording]);
  });
  const { verdict, message } = run.result;
  if (verdict === 'JE' && message) throw new Fault(message);
  const trace = traceOf(trial, run, recorded, about, invalid ? [reportText.invalidInput(invalid)] : []);
  yield { type: 'traced', tracing: { verdict: overallVerdict([run.result]), compile, trace } };
}
