import { sentences, type Text } from '../../base/model/text.js';
import { slownessText } from '../../base/text/slowness.js';
import type { InputModel, Variables } from '../../engine/input/model.js';
import { Unfit } from '../../engine/input/words.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { within } from '../../engine/process/cancellation.js';
import { caseOf } from '../stress/search.js';
import { share } from './budget.js';
import type { Subject } from './subject.js';

interface Point {
  readonly size: number;
  readonly milliseconds: number;
}

const MEASURABLE_MS = 12;
const LONGEST_RUN_MS = 400;
/** Sizes up to this belong to searches, whose time multiplies with each step rather than each doubling. */
const SMALL = 64;

function ladder(target: number): number[] {
  if (target > SMALL)
    return Array.from({ length: 10 }, (_, step) => Math.round(target / 2 ** (10 - step))).filter((size) => size >= 2);
  const step = Math.ceil(target / 20);
  return Array.from({ length: Math.ceil(target / step) - 1 }, (_, index) => (index + 1) * step);
}

/** Times the program on ever larger inputs, up to the sizes at which it timed out. */
export async function measureGrowth(
  { trial, budget }: Subject,
  model: InputModel,
  slow: Variables,
  signal: AbortSignal,
): Promise<Text | undefined> {
  const sizes = model.sizes.filter((name) => name in slow).sort((left, right) => slow[right] - slow[left]);
  const [name] = sizes;
  if (name === undefined || !model.sized) return undefined;
  const points: Point[] = [];
  let startUp = Infinity;
  await within(share(budget, 'growth'), signal, async (limited) => {
    const limits = { ...trial.materials.problem.limits, timeMs: LONGEST_RUN_MS / trial.program.language.timeFactor };
    for (const size of ladder(slow[name])) {
      let input: string;
      try {
        input =
          model.sized?.(
            Object.fromEntries(sizes.map((each) => [each, Math.max(1, Math.round((slow[each] * size) / slow[name]))])),
          ) ?? '';
      } catch (error) {
        if (error instanceof Unfit) continue;
        throw error;
      }
      const { result, outcome } = await judgeCase({ ...trial, limits }, caseOf(input, true), limited);
      if (!outcome || outcome.stoppedAt || !['AC', 'TLE'].includes(result.verdict)) return;
      const milliseconds = result.cpuMs ?? result.wallMs;
      startUp = Math.min(startUp, milliseconds);
      points.push({ size: (await model.variables(input))[name] ?? size, milliseconds });
    }
  });
  const [earlier, later] = points.slice(-2);
  if (!later || later.size <= earlier.size || later.milliseconds - startUp < 2 * MEASURABLE_MS) return undefined;
  const ratio = (later.milliseconds - startUp) / Math.max(1, earlier.milliseconds - startUp);
  const measured = slownessText.measured(name, earlier, later, slow[name]);
  if (name === model.testCount) return sentences(measured, slownessText.costPerTest);
  if (slow[name] <= SMALL) return slownessText.multiplies(measured, name, ratio ** (1 / (later.size - earlier.size)));
  return slownessText.polynomial(measured, name, Math.log(ratio) / Math.log(later.size / earlier.size));
}
