import type { Counterexample, Explanation, Finding } from '../../base/model/explanation.js';
import { Fault } from '../../base/model/fault.js';
import { KB, MB } from '../../base/model/units.js';
import { crashText } from '../../base/text/crash.js';
import type { InputModel } from '../../engine/input/model.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { CaseRun } from '../../engine/judge/trial.js';
import { within } from '../../engine/process/cancellation.js';
import { type Minimised, minimise } from '../stress/minimise.js';
import { budget } from './budget.js';
import { buildChecked, isSanitized } from './checked-build.js';
import { findFreopen } from './compile-errors.js';
import { findKnownMistake } from './known-mistakes.js';
import { findPattern } from './patterns.js';
import { findUndefinedBehaviour } from './sanitize.js';
import { failures, inputOf, passes, type Subject } from './subject.js';
import { isIdle, whyStopped } from './time-outs.js';
import { explainTrace } from './traces.js';
import { nameWrongOutput, type Outputs } from './wrong-output.js';

const MOST_FINDINGS = 3;
const LARGEST_TO_SHRINK = 8 * MB;
const LARGEST_TO_SHOW = 64 * KB;
const OUTPUTS_EXAMINED = 6;

/** A part of the explanation that fails or takes too long is left out. The verdict never depends on it. */
async function attempt<Result>(
  signal: AbortSignal,
  part: (signal: AbortSignal) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  try {
    return await within(budget('anyPart'), signal, part);
  } catch (error) {
    if (signal.aborted || !(error instanceof Fault || (error instanceof Error && 'syscall' in error))) throw error;
    return undefined;
  }
}

async function shrinkSmallest(
  subject: Subject,
  model: InputModel,
  signal: AbortSignal,
): Promise<Minimised | undefined> {
  const { trial } = subject;
  const [start] = failures(subject);
  if (
    !start ||
    isIdle(start.run) ||
    start.run.inputBytes > LARGEST_TO_SHRINK ||
    !(trial.materials.reference || trial.materials.problem.interactor)
  )
    return undefined;
  const input = await inputOf(trial, start.testCase, signal);
  if (await model.validate(input)) return undefined;
  // A run that was stopped has shown all there is to see, and would take the whole time limit to repeat.
  const known = start.run.outcome?.stoppedAt
    ? { ...start.run, transcript: { input, actual: '', complete: false } }
    : start.run;
  const found = await minimise(trial, model, { input, run: known }, budget('shrinking'), signal);
  if (!found || found.run !== known || !start.run.outcome?.stoppedAt || input.length > LARGEST_TO_SHOW) return found;
  const expected = await trial.materials.withCase(trial.executor, start.testCase, signal, async ({ answer }) =>
    answer && 'text' in answer ? answer.text : undefined,
  );
  return {
    ...found,
    counterexample: { ...found.counterexample, transcript: { ...found.counterexample.transcript, expected } },
  };
}

async function nameWrongAnswers(subject: Subject, signal: AbortSignal): Promise<Finding | undefined> {
  const { trial, source } = subject;
  const { checker, interactor } = trial.materials.problem;
  if (checker.kind === 'program' || interactor) return undefined;
  const wrong = failures(subject).filter(({ run }) => run.result.verdict === 'WA');
  // From the smallest to the largest, evenly, as a coincidence on tiny cases proves little.
  const picked = wrong
    .filter((_, index) => index % Math.ceil(wrong.length / OUTPUTS_EXAMINED) === 0)
    .map(({ testCase }) => testCase);
  const all: Outputs[] = [];
  await within(budget('naming'), signal, async (limited) => {
    for await (const { run } of judgeCases({ ...trial, transcribe: true }, picked, { noRetry: true }, limited)) {
      const { result, transcript } = run;
      if (result.verdict === 'WA' && transcript?.complete && transcript.expected !== undefined)
        all.push({ expected: transcript.expected, actual: transcript.actual });
    }
  });
  return nameWrongOutput(source, checker, all);
}

async function patternOf(
  subject: Subject,
  model: InputModel,
  smallest: Minimised | undefined,
  signal: AbortSignal,
): Promise<Finding | undefined> {
  const failing = new Set(failures(subject));
  if (failing.size === 0 || subject.judged.length > 500) return undefined;
  const observations = [];
  for (const each of [...failing, ...passes(subject)]) {
    observations.push({
      failed: failing.has(each),
      variables: await model.variables(await inputOf(subject.trial, each.testCase, signal, 4 * KB)),
    });
  }
  return findPattern(observations, smallest && (await model.variables(smallest.counterexample.transcript.input)));
}

async function traceOf(subject: Subject, signal: AbortSignal): Promise<Finding | undefined> {
  const { trial, source } = subject;
  const read = (run: CaseRun): Finding | undefined =>
    explainTrace(source, trial.program.file, run.outcome?.stderr ?? '');
  const crashed = failures(subject).find(({ run }) => run.result.verdict === 'RE');
  if (crashed) return read(crashed.run);
  // With a stack as large as the memory limit, endless recursion is stopped before the runtime can name it.
  const [stopped] = failures(subject).filter(({ run }) => run.outcome?.stoppedAt && run.inputBytes < KB);
  if (!stopped || !['java', 'script'].includes(trial.program.language.family)) return undefined;
  const finding = read(
    await judgeCase(
      { ...trial, limits: { ...trial.materials.problem.limits, timeMs: 300, memoryBytes: 8 * MB } },
      stopped.testCase,
      signal,
    ),
  );
  return finding?.kind === 'stack-overflow' ? finding : undefined;
}

/** `known` is a counterexample that has been shrunk already; `null` says that none is wanted. */
export async function explain(subject: Subject, signal: AbortSignal, known?: Minimised | null): Promise<Explanation> {
  const { trial, source } = subject;
  const { family } = trial.program.language;
  const failing = failures(subject).length > 0;
  const freopen =
    failing && family === 'c' && !trial.materials.problem.files && passes(subject).length * 2 < subject.judged.length
      ? findFreopen(source)
      : undefined;
  // Such a program never reads its input, so no other finding would help.
  if (freopen) return { findings: [freopen] };

  const model = failing ? await attempt(signal, () => trial.materials.inputModel()) : undefined;
  const checking = attempt(signal, async (part) => {
    const checked = family === 'c' ? await buildChecked(subject, part) : undefined;
    return {
      checked,
      crash: checked ? await findUndefinedBehaviour(subject, checked, part) : await traceOf(subject, part),
    };
  });
  const trying = (async () => {
    const named = await attempt(signal, (part) => nameWrongAnswers(subject, part));
    const smallest =
      known === undefined
        ? model && (await attempt(signal, (part) => shrinkSmallest(subject, model, part)))
        : (known ?? undefined);
    return {
      named,
      smallest,
      mistake: known === undefined ? await attempt(signal, (part) => findKnownMistake(subject, part)) : undefined,
    };
  })();
  const [{ checked, crash } = {}, { named, smallest, mistake }] = await Promise.all([checking, trying]);

  const sampler = source.isPython ? trial : checked && isSanitized(checked) ? checked : undefined;
  const stopped =
    crash?.kind === 'stack-overflow'
      ? undefined
      : await attempt(signal, (part) => whyStopped(subject, model, smallest, sampler, part));
  const pattern =
    model && !stopped && !named
      ? await attempt(signal, (part) => patternOf(subject, model, smallest, part))
      : undefined;
  const findings = [crash, stopped, mistake, named, pattern]
    .filter((each) => each !== undefined)
    .slice(0, MOST_FINDINGS);
  const shown =
    smallest && stopped?.kind !== 'too-slow' && smallest.counterexample.transcript.input.length <= LARGEST_TO_SHOW;
  const counterexample: Counterexample | undefined = shown ? smallest.counterexample : undefined;
  return {
    findings,
    counterexample,
    note: failing && checked && !isSanitized(checked) ? crashText.noSanitizers : undefined,
  };
}
