/** How one process run ended. It is not a verdict. */
export interface Outcome {
  /** The limit at which the launcher ended the run, if it did. */
  readonly stoppedAt: 'time' | 'wall' | 'memory' | 'output' | null;
  readonly exitCode: number | null;
  readonly signal: string | null;
  /** Null where the back end cannot measure it. */
  readonly cpuMs: number | null;
  readonly memoryKb: number | null;
  readonly wallMs: number;
  readonly outputBytes: number;
  /** The start and the end of stderr. */
  readonly stderr: string;
  readonly stderrBytes: number;
  /** The size of the stack, if the shell's limit made it smaller than it should be. */
  readonly shortStackBytes?: number;
}

export function endedCleanly(outcome: Outcome): boolean {
  return outcome.stoppedAt === null && outcome.exitCode === 0;
}
