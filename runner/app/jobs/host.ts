import { Fault } from '../../base/model/fault.js';
import type { Job, JobProgram } from '../../base/model/job.js';
import type { Problem } from '../../base/model/problem.js';
import type { Executor } from '../../engine/compile/executor.js';
import { LanguageTable } from '../../engine/compile/language-table.js';
import { Materials } from '../../engine/judge/materials.js';
import type { Talk } from '../../engine/process/launch.js';
import type { Sandbox } from '../../engine/process/sandbox.js';

/** What a job names but does not hold. Whoever runs the job finds these on their own machine. */
export interface Supplies {
  /** The problem whose content has the job's hash. */
  readonly problem: Problem;
  /** Where a tool that the job names by a relative path is looked for. */
  readonly toolFolder: string;
  /** Folders that a sandboxed program must not see. The problem's own is always hidden. */
  readonly privateFolders: readonly string[];
  /** The folders that messages name the program's files in, and its helpers'. By default they name none. */
  readonly programFolder?: string;
  readonly againstFolder?: string;
  readonly generatorFolder?: string;
  /** The path of an attachment. It is asked for only once the program has compiled. */
  attachment(name: string): Promise<string>;
  /** Joins the program to a person, once it has compiled. */
  talk?(): Talk;
}

/** Where jobs run. Jobs on one host share its launcher, its sandbox and each problem's built programs. */
export class JobHost {
  private readonly materials = new Map<string, Materials>();
  private readonly sandboxes = new Map<string, Promise<Sandbox | Fault>>();

  constructor(
    readonly executor: Executor,
    private readonly lifetime: AbortSignal,
  ) {}

  materialsFor({ problem, languages }: Pick<Job, 'problem' | 'languages'>, supplies: Supplies): Materials {
    const key = JSON.stringify([problem.hash, languages]);
    const materials =
      this.materials.get(key) ??
      new Materials(this.executor, supplies.problem, new LanguageTable(languages, supplies.toolFolder), this.lifetime);
    this.materials.set(key, materials);
    return materials;
  }

  async sandboxFor(wanted: JobProgram['sandbox'], hidden: readonly string[]): Promise<Sandbox | undefined> {
    if (wanted === 'off') return undefined;
    const key = JSON.stringify([...new Set(hidden)]);
    const opening =
      this.sandboxes.get(key) ??
      import('../../engine/compile/open-sandbox.js').then(({ trySandbox }) =>
        trySandbox(this.executor, hidden, this.lifetime),
      );
    this.sandboxes.set(key, opening);
    const opened = await opening;
    if (opened instanceof Fault && wanted === 'on') throw opened;
    return opened instanceof Fault ? undefined : opened;
  }
}
