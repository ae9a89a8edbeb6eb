import { join } from 'node:path';
import { readSource } from '../compile/stage.js';
import { MissingTool } from '../compile/toolchain.js';
import type { Workshop } from '../compile/workshop.js';
import { judgeCases } from '../judge/judge-cases.js';
import type { Materials } from '../prepare/materials.js';
import type { Timing } from './draft.js';

/** No right solution is waited for longer than this on one case. */
const PATIENCE_MS = 30_000;

async function slowestRun(
  workshop: Workshop,
  materials: Materials,
  file: string,
  timeMs: number,
): Promise<number | undefined> {
  const { problem, programs } = materials;
  const built = await programs.attempt(file, readSource(file)).catch((error: unknown) => {
    if (!(error instanceof MissingTool)) throw error;
  });
  if (!built?.program) return undefined;
  const trial = { workshop, materials, program: built.program, limits: { ...problem.limits, timeMs }, impatient: true };
  let slowest: number | undefined;
  for await (const { outcome } of judgeCases(trial, problem.cases, { hasty: true })) {
    // A run that had to be stopped says nothing of how long the problem takes.
    if (!outcome || outcome.stoppedAt === 'time' || outcome.stoppedAt === 'wall') break;
    slowest = Math.max(slowest ?? 0, outcome.cpuMs ?? outcome.wallMs);
  }
  return slowest;
}

/** The limit that the package's rule gives on this machine, or nothing if none of its solutions runs here. */
export async function deriveTimeLimit(
  workshop: Workshop,
  materials: Materials,
  timing: Timing,
): Promise<{ timeMs: number; slowestMs: number } | undefined> {
  const { solutions, multiplier, resolutionMs } = timing;
  const limitFor = (usedMs: number): number =>
    Math.max(1, Math.ceil((usedMs * multiplier) / resolutionMs)) * resolutionMs;
  const isWrong = ({ verdicts }: Timing['solutions'][number]): number => Number(!verdicts.includes('AC'));
  let slowestMs: number | undefined;
  for (const solution of solutions.toSorted((left, right) => isWrong(left) - isWrong(right))) {
    const patienceMs = isWrong(solution) && slowestMs !== undefined ? 2 * limitFor(slowestMs) : PATIENCE_MS;
    const usedMs = await slowestRun(workshop, materials, join(materials.problem.folder, solution.file), patienceMs);
    if (usedMs !== undefined) slowestMs = Math.max(slowestMs ?? 0, usedMs);
  }
  return slowestMs === undefined ? undefined : { timeMs: limitFor(slowestMs), slowestMs };
}
