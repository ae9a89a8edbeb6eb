import type { Finding } from '../../base/model/explanation.js';
import { sentences } from '../../base/model/text.js';
import { crashText } from '../../base/text/crash.js';
import type { JudgedCase } from '../../engine/judge/judge-cases.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { Trial } from '../../engine/judge/trial.js';
import { within } from '../../engine/process/cancellation.js';
import { budget } from './budget.js';
import { readSanitizerReport } from './sanitizer-report.js';
import { mentions } from './source-lines.js';
import { failures, passes, type Subject } from './subject.js';
import { findUninitialised, likelyPlace } from './uninitialised.js';

/** In C no sanitizer sees this, so it takes the compiler's warning and a failure together. */
function warnedMissingReturn({ source, warnings, trial }: Subject): Finding | undefined {
  const warning = mentions(warnings, trial.program.file).find(({ rest }) =>
    /warning: .*(end of non-void|no return statement|does not return a value)/.test(rest),
  );
  return trial.program.language.id === 'c' && warning
    ? source.finding('missing-return', crashText.missingReturn, warning.line)
    : undefined;
}

function onCase(finding: Finding, { run, testCase }: JudgedCase): Finding {
  const where =
    run.result.verdict === 'AC'
      ? crashText.lucky(testCase.name)
      : testCase.throwaway === undefined
        ? crashText.onCase(testCase.name)
        : undefined;
  return where ? { ...finding, message: sentences(finding.message, where) } : finding;
}

/** Runs the checked build on the failing cases and then the passing ones, as far as time allows. */
export async function findUndefinedBehaviour(
  subject: Subject,
  checked: Trial,
  signal: AbortSignal,
): Promise<Finding | undefined> {
  const { source, trial } = subject;
  const failing = failures(subject);
  // A case that hangs would use up all the time, so only the smallest gets a turn, and a short one.
  const [hanging] = failing.filter(({ run }) => run.outcome?.stoppedAt);
  const ending = [...failing.filter(({ run }) => !run.outcome?.stoppedAt), ...passes(subject)];
  const limits = { ...trial.materials.problem.limits, timeMs: budget('checkedRun') };
  let odd: JudgedCase | undefined;

  const found = await within(budget('checking'), signal, async (limited) => {
    const order = hanging ? [hanging, ...ending] : ending;
    const quick = { ...checked, limits };
    let index = 0;
    for await (const { run } of judgeCases(
      quick,
      order.map(({ testCase }) => testCase),
      { all: true, noRetry: true },
      limited,
    )) {
      const judged = order[index++];
      const finding =
        run.outcome && run.outcome.exitCode !== 0
          ? readSanitizerReport(source, trial.program.file, run.outcome.stderr)
          : undefined;
      // Checked frames are larger, so a stack that overflows here may be fine in the real build.
      const isArtefact = finding?.kind === 'stack-overflow' && ['AC', 'WA'].includes(judged.run.result.verdict);
      if (finding && !isArtefact)
        return onCase((finding.kind === 'uninitialised' && likelyPlace(subject)) || finding, judged);
      const differs =
        run.result.verdict !== judged.run.result.verdict || run.result.message?.en !== judged.run.result.message?.en;
      if (differs && ['AC', 'WA'].includes(run.result.verdict) && judged !== hanging) odd ??= judged;
    }
    return undefined;
  });
  if (found) return found;
  const returnless = failing.length > 0 ? warnedMissingReturn(subject) : undefined;
  const suspicious = odd ?? (likelyPlace(subject) && failing.find(({ run }) => !run.outcome?.stoppedAt));
  if (returnless || !suspicious) return returnless;
  const uninitialised = await findUninitialised(subject, checked, suspicious.testCase, signal);
  return uninitialised && onCase(uninitialised, suspicious);
}
