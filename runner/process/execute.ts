import { unlinkSync, writeFileSync } from 'node:fs';
import { errorCode } from '../model/fault.js';
import type { Outcome } from '../model/outcome.js';
import type { Data } from '../model/problem.js';
import { discard, type Scratch } from '../workspace/scratch.js';
import { type Environment, programEnvironment } from './environment.js';
import type { BackEnd, Ceilings } from './launch.js';

/** What is needed to run programs. Aborting the signal ends them all. */
export interface Machine {
  readonly scratch: Scratch;
  readonly backEnd: BackEnd;
  readonly signal: AbortSignal;
  readonly atOnce?: number;
}

export interface Job {
  readonly command: readonly string[];
  readonly input: Data;
  readonly ceilings: Ceilings;
  /** Where to run, instead of in a new empty folder. */
  readonly folder?: string;
  /** Given the folder for temporary files. */
  readonly environment?: (temporary: string) => Environment;
}

/** Unlinking is several times quicker than a recursive removal, and nearly always enough. */
function remove(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') discard(path);
  }
}

/** Runs a job and hands `inspect` its outcome and its output, which is removed afterwards. */
export async function execute<Result>(
  { scratch, backEnd, signal, atOnce }: Machine,
  job: Job,
  inspect: (outcome: Outcome, output: { readonly path: string }) => Result | Promise<Result>,
): Promise<Result> {
  const own = scratch.borrowFolder();
  const stdin = 'path' in job.input ? job.input.path : `${own}.in`;
  const [stdout, stderr] = [`${own}.out`, `${own}.err`];
  let wroteStderr = true;
  try {
    if ('text' in job.input) writeFileSync(stdin, job.input.text);
    const environment = (job.environment ?? programEnvironment)(own);
    const { command, ceilings, folder = own } = job;
    const outcome = await backEnd.launch(
      { command, environment, folder, stdin, stdout, stderr, ceilings, atOnce },
      signal,
    );
    wroteStderr = outcome.stderrBytes > 0 || !backEnd.measures;
    return await inspect(outcome, { path: stdout });
  } finally {
    if ('text' in job.input) remove(stdin);
    if (wroteStderr) remove(stderr);
    remove(stdout);
    scratch.returnFolder(own);
  }
}
