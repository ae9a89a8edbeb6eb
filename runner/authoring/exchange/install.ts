import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import type { Warning } from '../../base/model/judgement.js';
import { labelled } from '../../base/model/text.js';
import { exchangeText } from '../../base/text/exchange.js';
import { Materials } from '../../engine/judge/materials.js';
import { loadProblem } from '../../engine/problem/load.js';
import type { Draft } from './draft.js';
import type { Importer } from './importer.js';
import { problemFolder, settingsOf } from './problem-folder.js';
import { deriveTimeLimit } from './time-limit.js';
import { Workshop } from './workshop.js';
import { writeFolder } from './write.js';

/**
 * Writes a draft into `folder`, and proves that it loads. Its steps, and deriving a time limit, run the package's
 * programs, so `warn` hears first if that is outside a sandbox.
 */
export async function install(
  importer: Importer,
  draft: Draft,
  folder: string,
  warn: (warning: Warning) => void,
): Promise<void> {
  const { executor, languages, signal } = importer;
  const workshop = new Workshop(importer, draft, warn);
  for (const step of draft.steps)
    await step(workshop).catch((error: unknown) => {
      throw error instanceof Fault && !error.place ? new Fault(labelled(draft.id, error.text)) : error;
    });
  if (draft.cases.length === 0 && !draft.mayLackCases) throw new Fault(labelled(draft.id, exchangeText.noTests));
  await writeFolder(problemFolder(draft, 'data/'), folder, signal);
  const load = async (): Promise<Materials> => {
    try {
      return new Materials(
        executor,
        await loadProblem({ id: draft.id, folder }, executor.cache, languages.extensions),
        languages,
        signal,
      );
    } catch (error) {
      throw error instanceof Fault ? new Fault(labelled(draft.id, exchangeText.unfit(error.text))) : error;
    }
  };
  const materials = await load();
  const text = await materials.programs.warning();
  if (text) warn({ type: 'warning', text });
  if (!draft.timing) return;
  const derived = await deriveTimeLimit(executor, materials, draft.timing, signal);
  draft.warn(
    derived
      ? exchangeText.derivedTime(derived.timeMs, derived.slowestMs, draft.timing.multiplier)
      : exchangeText.noTimeLimit,
  );
  draft.limits = { ...draft.limits, timeMs: derived?.timeMs ?? 1000 };
  writeFileSync(join(folder, 'problem.yaml'), settingsOf(draft));
  await load();
}
