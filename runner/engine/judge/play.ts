import { discard } from '../../base/files/scratch.js';
import type { Executor } from '../compile/executor.js';
import { execute } from '../process/execute.js';
import type { Ceilings, Talk } from '../process/launch.js';
import { checkerRun } from './checker-run.js';
import { type Ruling, rulingOf } from './conventions.js';
import { finalRuling } from './interact.js';
import type { Materials, PreparedCase } from './materials.js';

const LONGEST_SESSION_MS = 60 * 60 * 1000;

/** A person takes their time. Where CPU time is not measured, the clock stands in for it. */
export function patient({ backEnd }: Executor, ceilings: Ceilings): Ceilings {
  return { ...ceilings, wallMs: LONGEST_SESSION_MS, cpuMs: backEnd.measures ? ceilings.cpuMs : LONGEST_SESSION_MS };
}

/** Runs a problem's interactor with a person in the solution's place. */
export async function play(
  executor: Executor,
  materials: Materials,
  file: string,
  prepared: PreparedCase,
  person: Talk,
  signal: AbortSignal,
): Promise<Ruling> {
  const checking = await materials.checkerProgram(file, 'interactor');
  const folder = executor.scratch.newFolder();
  try {
    const { ceilings, ...start } = checkerRun(checking, folder, prepared);
    const execution = { ...start, input: person, ceilings: patient(executor, ceilings) };
    const outcome = await execute(executor, execution, signal, (ended) => ended);
    return await finalRuling(
      executor,
      materials,
      checking,
      rulingOf(checking, outcome, folder),
      folder,
      prepared,
      signal,
    );
  } finally {
    discard(folder);
  }
}
