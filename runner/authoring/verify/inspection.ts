import type { JudgeTask } from '../../base/model/job.js';
import type { Judgement } from '../../base/model/judgement.js';
import type { Problem } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import type { Executor } from '../../engine/compile/executor.js';
import type { Materials } from '../../engine/judge/materials.js';

/** What the rules are given to check one problem with. */
export interface Inspection {
  readonly executor: Executor;
  readonly materials: Materials;
  readonly problem: Problem;
  readonly signal: AbortSignal;
  /** Collects what is worth knowing but is no fault, such as what could not be checked on this machine. */
  readonly notes: Text[];
  /** Judges one of the problem's own programs, as a job like any submission. */
  judge(file: string, text: string, task: JudgeTask): Promise<Judgement>;
}

/** A rule's faults, or nothing when the problem has nothing for it to check. */
export type Faults = Promise<Text[] | undefined>;
