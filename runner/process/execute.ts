import { copyFileSync, lstatSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../model/fault.js';
import type { Outcome } from '../model/outcome.js';
import type { Data } from '../model/problem.js';
import { discard, type Scratch } from '../workspace/scratch.js';
import { type Environment, programEnvironment } from './environment.js';
import type { BackEnd, Ceilings, Talk } from './launch.js';

/** What is needed to run programs. Aborting the signal ends them all. */
export interface Machine {
  readonly scratch: Scratch;
  readonly backEnd: BackEnd;
  readonly signal: AbortSignal;
  readonly atOnce?: number;
}

export interface Job {
  readonly command: readonly string[];
  readonly input: Data | Talk;
  /** A file to put in the program's folder, and one to take from it. */
  readonly files?: { readonly input: string; readonly content: Data; readonly output: string };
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

interface Output {
  readonly path: string;
}

/** Only an ordinary file counts: a link could point at the answer, and a pipe would never end. */
function writtenFile(path: string): (Output & { size: number }) | undefined {
  const status = lstatSync(path, { throwIfNoEntry: false });
  return status?.isFile() ? { path, size: status.size } : undefined;
}

/** Runs a job and hands `inspect` its outcome, its stdout and its output file, which are removed afterwards. */
export async function execute<Result>(
  { scratch, backEnd, signal, atOnce }: Machine,
  job: Job,
  inspect: (outcome: Outcome, printed: Output, written?: Output) => Result | Promise<Result>,
): Promise<Result> {
  const own = scratch.borrowFolder();
  const { command, input, files, ceilings, folder = own } = job;
  const stdin = 'path' in input ? input.path : `${own}.in`;
  const [stdout, stderr] = [`${own}.out`, `${own}.err`];
  let wroteStderr = true;
  try {
    if ('text' in input) writeFileSync(stdin, input.text);
    if (files && 'text' in files.content) writeFileSync(join(folder, files.input), files.content.text);
    if (files && 'path' in files.content) copyFileSync(files.content.path, join(folder, files.input));
    const environment = (job.environment ?? programEnvironment)(own);
    const talk = 'hear' in input ? input : undefined;
    const outcome = await backEnd.launch(
      { command, environment, folder, stdin, stdout, stderr, talk, ceilings, atOnce },
      signal,
    );
    wroteStderr = outcome.stderrBytes > 0 || !backEnd.measures;
    const written = files && writtenFile(join(folder, files.output));
    return await inspect(written ? { ...outcome, outputBytes: written.size } : outcome, { path: stdout }, written);
  } finally {
    if (!('path' in input)) remove(stdin);
    if (wroteStderr) remove(stderr);
    remove(stdout);
    scratch.returnFolder(own);
  }
}
