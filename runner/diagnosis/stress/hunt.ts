import { Fault } from '../../base/model/fault.js';
import { verbatim } from '../../base/model/text.js';
import { KB } from '../../base/model/units.js';
import { stressText } from '../../base/text/stress.js';
import type { InputModel } from '../../engine/input/model.js';
import type { Trial } from '../../engine/judge/trial.js';
import { within } from '../../engine/process/cancellation.js';
import { type Failure, firstFailure, rejudge, sizeAt } from './search.js';

const BATCH = 50;
const BATCH_BYTES = 256 * KB;
const SMALL_SIZE = 20;
/** An input still running when time is up may be the endless loop that is being looked for. */
const GRACE_FACTOR = 2;

/**
 * Tries a seed's inputs in order until one fails or the time is up, yielding how many have passed. The order does
 * not depend on timing, so a seed finds the same input again. `largest` caps the size.
 */
export async function* hunt(
  trial: Trial,
  model: InputModel,
  seed: number,
  budgetMs: number,
  largest: number,
  signal: AbortSignal,
): AsyncGenerator<number, Failure | undefined> {
  const deadline = performance.now() + budgetMs;
  const graceMs = GRACE_FACTOR * trial.materials.problem.limits.timeMs * trial.program.language.timeFactor + 1000;
  let sizeCap = largest;
  let passed = 0;
  let batchSize = 4;
  for (let next = 0; performance.now() < deadline; ) {
    const startedAt = performance.now();
    const inputs: string[] = [];
    for (let bytes = 0; inputs.length < batchSize && bytes < BATCH_BYTES; bytes += inputs[inputs.length - 1].length) {
      const index = next + inputs.length;
      inputs.push(await model.generate(seed, index, Math.min(sizeCap, sizeAt(seed, index))));
    }
    const lead = await within(deadline + graceMs - performance.now(), signal, async (limited) => ({
      failure: await firstFailure(trial, inputs, (verdict) => verdict !== 'AC', limited),
    }));
    if (!lead) break;
    const { failure } = lead;
    passed += failure?.index ?? inputs.length;
    next += failure ? failure.index + 1 : inputs.length;
    // About a fifth of a second a batch keeps the progress line moving and the deadline near.
    batchSize = Math.max(2, Math.min(BATCH, Math.round((200 * inputs.length) / (performance.now() - startedAt))));
    yield passed;
    if (!failure) continue;

    const run =
      failure.run.result.verdict === 'JE' && sizeAt(seed, next - 1) > 3
        ? failure.run
        : await rejudge(trial, failure.input, signal);
    if (run.result.verdict === 'AC') continue;
    if (run.result.verdict !== 'JE') return { input: failure.input, run };
    // A brute force may well be too slow for a larger input; on a tiny one it is simply broken.
    const size = Math.min(sizeCap, sizeAt(seed, next - 1));
    if (size <= 3)
      throw new Fault(stressText.noAnswer(run.result.message ?? verbatim(''), failure.input.slice(0, 400)));
    sizeCap = Math.min(SMALL_SIZE, Math.floor(size * 0.7));
  }
  return undefined;
}
