import type { Breadth } from '../repair/search.js';

/** What one explanation may spend. */
export interface Budget {
  readonly totalMs: number;
  /** The learner asked for a longer search. */
  readonly isThorough: boolean;
}

/** With the judge's own start and end, under 8 s. */
const USUAL_MS = 7300;
/** Each part's share of the usual time. They run side by side. */
const PARTS_MS = {
  checking: 2500,
  shrinking: 1200,
  naming: 1200,
  answering: 600,
  growth: 1500,
  knownMistakes: 2500,
  /** Leaves time for the parts that wait for its result. */
  searching: 6800,
};

/** JUDGE_PATIENCE multiplies the usual time, for a slow or busy machine. */
export function budgetOf(seconds: number | undefined): Budget {
  const patience = Math.min(100, Math.max(0.1, Number(process.env.JUDGE_PATIENCE) || 1));
  return { totalMs: seconds === undefined ? USUAL_MS * patience : 1000 * seconds, isThorough: seconds !== undefined };
}

export function share({ totalMs }: Budget, part: keyof typeof PARTS_MS): number {
  return (PARTS_MS[part] * totalMs) / USUAL_MS;
}

export function breadthOf({ isThorough }: Budget, isQuickToRun: boolean): Breadth & { readonly switches: number } {
  if (isThorough)
    return { depth: 3, leads: 12, leastLikelihood: 0, compiles: 40, switches: isQuickToRun ? 6000 : 1500 };
  return {
    depth: 2,
    leads: isQuickToRun ? 4 : 2,
    leastLikelihood: isQuickToRun ? 0.3 : 0.45,
    compiles: 8,
    switches: isQuickToRun ? 2000 : 900,
  };
}
