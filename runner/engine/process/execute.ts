import { isUtf8 } from 'node:buffer';
import { constants, copyFileSync, lstatSync, readFileSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeOf } from '../../base/files/read.js';
import { discard, type Scratch } from '../../base/files/scratch.js';
import { errorCode } from '../../base/model/fault.js';
import type { Outcome } from '../../base/model/outcome.js';
import type { Data, NamedFiles } from '../../base/model/problem.js';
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

/** A file in the program's folder for what it records about itself. `receive` is called if it was written. */
export interface Channel {
  readonly name: string;
  receive(file: Data): void;
}

/** One run of one program. */
export interface Execution {
  readonly sandboxing?: Sandboxing;
  /** Added to the environment. */
  readonly variables?: Environment;
  readonly command: readonly string[];
  readonly input: Data | Talk;
  /** A file in the program's folder that holds the input in place of stdin, and one to take from there. */
  readonly files?: NamedFiles;
  /** For a program that may read either the file or stdin. */
  readonly alsoOnStdin?: boolean;
  readonly channel?: Channel;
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
  if ('hear' in input || sizeOf(input) > LONGEST_SENT_TEXT) return undefined;
  const content = 'text' in input ? input.text : readFileSync(input.path);
  return content.includes('\0') || (typeof content !== 'string' && !isUtf8(content)) ? undefined : content.toString();
}

function place(data: Data, path: string): void {
  if ('text' in data) writeFileSync(path, data.text);
  else copyFileSync(data.path, path, constants.COPYFILE_FICLONE);
}

/** A sandbox's own folder vanishes with it, so its named files are ours. An output's date shows if it is written. */
function lendFiles(folder: string, { files, channel }: Execution): Record<string, string> {
  const outputs = [files?.output, channel?.name].filter((name) => name !== undefined);
  for (const name of outputs) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 0, 0);
  }
  const names = files?.input ? [files.input, ...outputs] : outputs;
  for (const name of names) share(join(folder, name), true);
  return Object.fromEntries(names.map((name) => [name, join(folder, name)]));
}

/** Runs a program once and hands `inspect` its outcome, its stdout and its output file, which are removed afterwards. */
export async function execute<Result>(
  { scratch, backEnd, atOnce }: Machine,
  execution: Execution,
  signal: AbortSignal,
  inspect: (outcome: Outcome, printed: Output, written?: Output) => Result | Promise<Result>,
): Promise<Result> {
  const own = scratch.borrowFolder();
  const { files, channel, ceilings, sandboxing, folder = own } = execution;
  const input = files?.input && !execution.alsoOnStdin ? { text: '' } : execution.input;
  // A program can reopen its stdin for writing, so it always gets a copy.
  // A recorder asks how far it has been read, which only a file can tell.
  const text = backEnd.takesText && !sandboxing && !channel ? shortText(input) : undefined;
  const stem = scratch.newPath();
  const [stdin, stdout, stderr] = [`${stem}.in`, `${stem}.out`, `${stem}.err`];
  const talk = 'hear' in input ? input : undefined;
  let wroteStderr = true;
  try {
    if (!('hear' in input) && text === undefined) place(input, stdin);
    if (files?.input && !('hear' in execution.input)) place(execution.input, join(folder, files.input));
    const command =
      sandboxing?.sandbox.command(execution.command, { ...sandboxing, files: lendFiles(folder, execution) }) ??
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
    const recorded = channel && writtenFile(join(folder, channel.name));
    if (recorded) channel.receive(recorded);
    const written = files?.output ? writtenFile(join(folder, files.output)) : undefined;
    return await inspect(written ? { ...outcome, outputBytes: written.size } : outcome, { path: stdout }, written);
  } finally {
    if (text === undefined) remove(stdin);
    if (wroteStderr) remove(stderr);
    remove(stdout);
    scratch.returnFolder(own);
  }
}
