import { join } from 'node:path';
import type { Executor } from '../../engine/compile/executor.js';
import { MissingTool } from '../../engine/compile/toolchain.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { Materials } from '../../engine/judge/materials.js';
import type { Timing } from './draft.js';

/** No right solution is waited for longer than this on one case. */
const PATIENCE_MS = 30_000;

async function slowestRun(
  executor: Executor,
  materials: Materials,
  file: string,
  timeMs: number,
  signal: AbortSignal,
): Promise<number | undefined> {
  const { problem, programs } = materials;
  const built = await programs.attempt(file).catch((error: unknown) => {
    if (!(error instanceof MissingTool)) throw error;
  });
  if (!built?.program) return undefined;
  const trial = {
    executor,
    materials,
    program: built.program,
    limits: { ...problem.limits, timeMs },
    stopsAtLimit: true,
  };
  let slowest: number | undefined;
  for await (const {
    run: { outcome },
  } of judgeCases(trial, problem.cases, { noRetry: true }, signal)) {
    // A run that had to be stopped says nothing of how long the problem takes.
    if (!outcome || outcome.stoppedAt === 'time' || outcome.stoppedAt === 'wall') break;
    slowest = Math.max(slowest ?? 0, outcome.cpuMs ?? outcome.wallMs);
  }
  return slowest;
}

/** The limit that the package's rule gives on this machine, or nothing if none of its solutions runs here. */
export async function deriveTimeLimit(
  executor: Executor,
  materials: Materials,
  timing: Timing,
  signal: AbortSignal,
): Promise<{ timeMs: number; slowestMs: number } | undefined> {
  const { solutions, multiplier, resolutionMs } = timing;
  const limitFor = (usedMs: number): number =>
    Math.max(1, Math.ceil((usedMs * multiplier) / resolutionMs)) * resolutionMs;
  const isWrong = ({ verdicts }: Timing['solutions'][number]): number => Number(!verdicts.includes('AC'));
  let slowestMs: number | undefined;
  for (const solution of solutions.toSorted((left, right) => isWrong(left) - isWrong(right))) {
    const patienceMs = isWrong(solution) && slowestMs !== undefined ? 2 * limitFor(slowestMs) : PATIENCE_MS;
    const usedMs = await slowestRun(
      executor,
      materials,
      join(materials.problem.folder, solution.file),
      patienceMs,
      signal,
    );
    if (usedMs !== undefined) slowestMs = Math.max(slowestMs ?? 0, usedMs);
  }
  return slowestMs === undefined ? undefined : { timeMs: limitFor(slowestMs), slowestMs };
}
