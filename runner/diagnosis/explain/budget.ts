/** Parts that run side by side, so that all of them together take about 3 s. */
const MILLISECONDS = {
  checking: 1400,
  checkedRun: 600,
  shrinking: 1200,
  naming: 1200,
  growth: 1500,
  knownMistakes: 2500,
  /** Ends a part that a slow machine has drawn out far past its share. */
  anyPart: 15_000,
};

/** JUDGE_PATIENCE multiplies every budget, for a slow or busy machine. */
export function patience(): number {
  return Math.min(100, Math.max(0.1, Number(process.env.JUDGE_PATIENCE) || 1));
}

export function budget(part: keyof typeof MILLISECONDS): number {
  return MILLISECONDS[part] * patience();
}
