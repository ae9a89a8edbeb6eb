import { copyFileSync, lstatSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { discard, type Scratch } from '../../base/files/scratch.js';
import { errorCode } from '../../base/model/fault.js';
import type { Outcome } from '../../base/model/outcome.js';
import type { Data } from '../../base/model/problem.js';
import { KB } from '../../base/model/units.js';
import { type Environment, programEnvironment } from './environment.js';
import type { BackEnd, Ceilings, Talk } from './launch.js';
import { type Access, type Sandbox, share } from './sandbox.js';

/** What is needed to run programs. */
export interface Machine {
  readonly scratch: Scratch;
  readonly backEnd: BackEnd;
  /** A run waits in the launcher until fewer runs than this are under way. */
  readonly atOnce?: number;
}

/** The sandbox that a program runs in, and what it may reach there. */
export interface Sandboxing extends Access {
  readonly sandbox: Sandbox;
}

/** One run of one program. */
export interface Execution {
  readonly sandboxing?: Sandboxing;
  /** Added to the environment. */
  readonly variables?: Environment;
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

const LONGEST_SENT_TEXT = 16 * KB;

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
  return status?.isFile() && (status.size > 0 || status.mtimeMs > 0) ? { path, size: status.size } : undefined;
}

/** An input that can travel in the request to the launcher, which is quicker than making and removing a file. */
function shortText(input: Data | Talk): string | undefined {
  return 'text' in input && input.text.length <= LONGEST_SENT_TEXT && !input.text.includes('\0')
    ? input.text
    : undefined;
}

function place(data: Data, path: string): void {
  if ('text' in data) writeFileSync(path, data.text);
  else copyFileSync(data.path, path);
}

/** A sandbox's own folder vanishes with it, so its two named files are ours. The output's date shows if it is written. */
function lendFiles(folder: string, { input, output }: NonNullable<Execution['files']>): Record<string, string> {
  writeFileSync(join(folder, output), '');
  utimesSync(join(folder, output), 0, 0);
  for (const name of [input, output]) share(join(folder, name), true);
  return { [input]: join(folder, input), [output]: join(folder, output) };
}

/** Runs a program once and hands `inspect` its outcome, its stdout and its output file, which are removed afterwards. */
export async function execute<Result>(
  { scratch, backEnd, atOnce }: Machine,
  execution: Execution,
  signal: AbortSignal,
  inspect: (outcome: Outcome, printed: Output, written?: Output) => Result | Promise<Result>,
): Promise<Result> {
  const own = scratch.borrowFolder();
  const { input, files, ceilings, sandboxing, folder = own } = execution;
  // A program can reopen its stdin for writing, so a sandboxed one gets only a copy.
  const original = 'path' in input && !sandboxing ? input.path : undefined;
  const text = backEnd.takesText && !sandboxing ? shortText(input) : undefined;
  const stem = scratch.newPath();
  const [stdin, stdout, stderr] = [original ?? `${stem}.in`, `${stem}.out`, `${stem}.err`];
  const needsFile = original === undefined && text === undefined;
  const talk = 'hear' in input ? input : undefined;
  let wroteStderr = true;
  try {
    if (!('hear' in input) && needsFile) place(input, stdin);
    if (files) place(files.content, join(folder, files.input));
    const command =
      sandboxing?.sandbox.command(execution.command, { ...sandboxing, files: files && lendFiles(folder, files) }) ??
      execution.command;
    const usual =
      sandboxing?.sandbox.environment(sandboxing.tool) ?? (execution.environment ?? programEnvironment)(own);
    const environment = execution.variables ? { ...usual, ...execution.variables } : usual;
    const sandboxed = sandboxing !== undefined;
    const outcome = await backEnd.launch(
      { command, environment, folder, stdin, text, stdout, stderr, talk, ceilings, atOnce, sandboxed },
      signal,
    );
    wroteStderr = outcome.stderrBytes > 0 || !backEnd.measures;
    const written = files && writtenFile(join(folder, files.output));
    return await inspect(written ? { ...outcome, outputBytes: written.size } : outcome, { path: stdout }, written);
  } finally {
    if (needsFile) remove(stdin);
    if (wroteStderr) remove(stderr);
    remove(stdout);
    scratch.returnFolder(own);
  }
}
