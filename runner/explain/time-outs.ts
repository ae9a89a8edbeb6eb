import type { InputModel } from '../input/model.js';
import type { CaseRun, Trial } from '../judge/judge-case.js';
import type { Finding } from '../model/judgement.js';
import { sentences } from '../model/text.js';
import { KB, MB } from '../model/units.js';
import { caseOf } from '../stress/search.js';
import { slownessText } from '../text/slowness.js';
import { measureGrowth } from './growth.js';
import { findLoop } from './loops.js';
import { failures, inputOf, type Judged, passes, type Subject } from './subject.js';

const MOST_TOKENS = 100;
const GROWN_BYTES = 48 * MB;

export function isIdle({ outcome, result }: CaseRun): boolean {
  return result.verdict === 'TLE' && outcome?.stoppedAt === 'wall' && (outcome.cpuMs ?? 0) < outcome.wallMs / 4;
}

/** Stopped at a limit while still running. Memory that is used up at once is a large array, not a loop. */
export function neverEnded(run: CaseRun): boolean {
  const { stoppedAt, wallMs = 0 } = run.outcome ?? {};
  return !isIdle(run) && (stoppedAt === 'time' || stoppedAt === 'output' || (stoppedAt === 'memory' && wallMs > 50));
}

export function isTiny(input: string): boolean {
  return input.length < 8 * MOST_TOKENS && input.trim().split(/\s+/).length <= MOST_TOKENS;
}

/** `sampler` is a build whose whereabouts can be sampled, if there is one. */
export async function endlessLoop(
  subject: Subject,
  input: string,
  run: CaseRun,
  sampler: Trial | undefined,
): Promise<Finding | undefined> {
  const { listing, trial } = subject;
  const loop = sampler && (await findLoop(listing, sampler, caseOf(input, true)));
  // Without a loop to point at, running out of memory may as well be one oversized allocation.
  if (!loop && run.result.verdict === 'MLE') return undefined;
  const memory = (run.result.memoryKb ?? 0) * KB;
  const usual = Math.max(
    trial.program.language.extraMemoryBytes,
    ...passes(subject)
      .slice(0, 3)
      .map((each) => (each.run.result.memoryKb ?? 0) * KB),
  );
  const grewTo = memory > usual + GROWN_BYTES ? memory : undefined;
  const message = sentences(
    slownessText.endless(input.split(/\s+/).filter(Boolean).length, run.result.wallMs, grewTo),
    ...(loop ? [slownessText.inLoop(loop.first, loop.last)] : []),
    grewTo ? slownessText.checkMarks : slownessText.checkCondition,
  );
  return listing.finding('endless-loop', message, loop?.first);
}

/** Claimed only when smaller cases passed and nothing failed in any other way. */
export async function tooSlow(
  subject: Subject,
  slow: Judged,
  model: InputModel | undefined,
): Promise<Finding | undefined> {
  const passed = passes(subject).length;
  if (passed === 0 || failures(subject).some(({ run }) => run.result.verdict !== 'TLE')) return undefined;
  const growth =
    model &&
    (await measureGrowth(
      subject.trial,
      model,
      await model.variables(await inputOf(subject.trial, slow.testCase, 4 * KB)),
    ));
  return subject.listing.finding('too-slow', sentences(slownessText.tooSlow(passed), ...(growth ? [growth] : [])));
}
