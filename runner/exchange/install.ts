import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workshop } from '../compile/workshop.js';
import { Fault } from '../model/fault.js';
import type { Warning } from '../model/judgement.js';
import { labelled } from '../model/text.js';
import { Materials } from '../prepare/materials.js';
import { loadProblem } from '../problem/load.js';
import { exchangeText } from '../text/exchange.js';
import type { Draft } from './draft.js';
import { problemFolder, settingsOf } from './problem-folder.js';
import { deriveTimeLimit } from './time-limit.js';
import { writeFolder } from './write.js';

/**
 * Writes a draft into `folder`, and proves that it loads. Deriving a time limit runs the package's solutions, so
 * `warn` hears first if that is outside a sandbox.
 */
export async function install(
  workshop: Workshop,
  draft: Draft,
  folder: string,
  warn: (warning: Warning) => void,
): Promise<void> {
  if (draft.cases.length === 0) throw new Fault(labelled(draft.id, exchangeText.noTests));
  writeFolder(problemFolder(draft, 'data/'), folder);
  const load = async (): Promise<Materials> => {
    try {
      return new Materials(
        workshop,
        await loadProblem({ id: draft.id, folder }, workshop.cache, workshop.languages.extensions),
      );
    } catch (error) {
      throw error instanceof Fault ? new Fault(labelled(draft.id, exchangeText.unfit(error.text))) : error;
    }
  };
  const materials = await load();
  const text = await materials.programs.warning();
  if (text) warn({ type: 'warning', text });
  if (!draft.timing) return;
  const derived = await deriveTimeLimit(workshop, materials, draft.timing);
  draft.warn(
    derived
      ? exchangeText.derivedTime(derived.timeMs, derived.slowestMs, draft.timing.multiplier)
      : exchangeText.noTimeLimit,
  );
  draft.limits = { ...draft.limits, timeMs: derived?.timeMs ?? 1000 };
  writeFileSync(join(folder, 'problem.yaml'), settingsOf(draft));
  await load();
}
