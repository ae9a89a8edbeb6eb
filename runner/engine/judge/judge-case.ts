import { type Bytes, slice } from '../../base/document/bytes.js';
import { cleanData } from '../../base/document/clean-data.js';
import { sizeOf, withBytes } from '../../base/document/read.js';
import { errorCode, Fault, placed } from '../../base/model/fault.js';
import type { CaseResult, CaseVerdict, Evidence, Transcript } from '../../base/model/judgement.js';
import type { Outcome } from '../../base/model/outcome.js';
import type { Case, Credit, Data, Limits } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { KB } from '../../base/model/units.js';
import { endingText } from '../../base/text/ending.js';
import { fileText } from '../../base/text/file.js';
import { decodeEscaping } from '../../base/text/printable.js';
import { excerpt } from '../compare/excerpt.js';
import type { Program } from '../compile/build.js';
import type { Executor } from '../compile/executor.js';
import { limitsFor } from '../compile/language-table.js';
import type { Environment } from '../process/environment.js';
import { execute } from '../process/execute.js';
import { check } from './check.js';
import { type BadEnding, badEnding, ceilingsFor } from './ending.js';
import type { Materials, PreparedCase } from './materials.js';

/** One program against one problem. */
export interface Trial {
  readonly executor: Executor;
  readonly materials: Materials;
  readonly program: Program;
  /** Keep the whole input, answer and output of every case, not only excerpts of the failures. */
  readonly transcribe?: boolean;
  /** In place of the problem's, before the language's allowances. */
  readonly limits?: Limits;
  /** Stop it right at the time limit, without waiting to see by how much it misses. */
  readonly stopsAtLimit?: boolean;
  /** More variables for the program. */
  readonly environment?: Environment;
}

export interface CaseRun {
  readonly result: CaseResult;
  readonly outcome?: Outcome;
  readonly credit?: Credit;
  readonly inputBytes: number;
  readonly evidence?: Evidence;
  readonly transcript?: Transcript;
  /** Other cases running at the same time may have caused this failure. */
  readonly doubtful: boolean;
}

interface Failure extends Pick<Evidence, 'comparison' | 'dialogue'> {
  readonly verdict: CaseVerdict;
  readonly message: Text;
}

const LONGEST_TRANSCRIPT = 256 * KB;
const NOTHING: Data = { text: '' };

export function notRun({ name, own }: Case, verdict: 'SKIPPED' | 'JE', message?: Text): CaseRun {
  return {
    result: { name, own, verdict, cpuMs: 0, wallMs: 0, memoryKb: 0, message },
    inputBytes: Infinity,
    doubtful: false,
  };
}

function transcribe({ input, answer }: PreparedCase, output: Data): Transcript {
  let complete = true;
  const read = (bytes: Bytes): string => {
    complete &&= bytes.size <= LONGEST_TRANSCRIPT;
    return decodeEscaping(slice(bytes, 0, LONGEST_TRANSCRIPT));
  };
  const texts = {
    input: withBytes(input, read),
    expected: answer && withBytes(answer, read),
    actual: withBytes(output, read),
  };
  return { ...texts, complete };
}

/** Whether a busy machine could explain this time-out: it ended just past the limit, or its CPU time is unknown. */
function isBorderline({ stoppedAt, cpuMs, wallMs }: Outcome): boolean {
  return stoppedAt === null || cpuMs === null || (stoppedAt === 'wall' && cpuMs > wallMs / 6);
}

/** A loop that prints short lines runs out of time long before the output limit, but its fault is the same. */
function endlessOutput({ stoppedAt, outputBytes }: Outcome, { answer }: PreparedCase): BadEnding | undefined {
  if (stoppedAt !== 'time' || !answer) return undefined;
  const answerBytes = sizeOf(answer);
  if (outputBytes <= 10 * answerBytes + 16 * KB) return undefined;
  return { verdict: 'OLE', message: endingText.endlessOutput(outputBytes, answerBytes) };
}

function conclude(
  trial: Trial,
  { name, own }: Case,
  prepared: PreparedCase,
  outcome: Outcome,
  output: Data,
  failure: Failure | undefined,
): CaseRun {
  const { scratch } = trial.executor;
  const { cpuMs, wallMs, memoryKb } = outcome;
  const stderr = trial.program.withRealPaths(outcome.stderr);
  const run: CaseRun = {
    result: { name, own, verdict: failure?.verdict ?? 'AC', cpuMs, wallMs, memoryKb, message: failure?.message },
    outcome: { ...outcome, stderr },
    inputBytes: sizeOf(prepared.input),
    transcript: trial.transcribe ? transcribe(prepared, output) : undefined,
    doubtful: false,
  };
  if (!failure) return run;
  if (scratch.isFull()) throw new Fault(fileText.diskFull);
  const evidence = {
    input: withBytes(prepared.input, excerpt),
    comparison: failure.comparison,
    dialogue: failure.dialogue,
    stderr,
  };
  return { ...run, evidence, doubtful: (failure.verdict === 'TLE' && isBorderline(outcome)) || scratch.isNearlyFull() };
}

async function runPrepared(
  trial: Trial,
  testCase: Case,
  prepared: PreparedCase,
  signal: AbortSignal,
): Promise<CaseRun> {
  const { executor, program, materials } = trial;
  const { interactor, files } = materials.problem;
  const base = trial.limits ?? { ...materials.problem.limits, ...testCase.limits };
  const endingOf = (outcome: Outcome): BadEnding | undefined =>
    badEnding(outcome, limitsFor(program.language, base), program.language);
  const execution = {
    command: program.command(base),
    variables: trial.environment,
    sandboxing: program.sandboxing,
    ceilings: ceilingsFor(program.language, base, trial.stopsAtLimit ? 1 : undefined),
  };

  if (interactor) {
    const { outcome, rejection, credit, rejectedFirst, dialogue } = await (await import('./interact.js')).interact(
      executor,
      materials,
      interactor,
      prepared,
      execution,
      signal,
    );
    const ending = rejectedFirst ? undefined : endingOf(outcome);
    const failure = ending ?? (rejection && ({ verdict: 'WA', message: rejection } as const));
    const run = conclude(
      trial,
      testCase,
      prepared,
      outcome,
      { text: dialogue.lines().join('\n') },
      failure && { ...failure, dialogue: dialogue.excerpt() },
    );
    return ending ? run : { ...run, credit };
  }

  const streams = files ? { input: NOTHING, files: { ...files, content: prepared.input } } : { input: prepared.input };
  return execute(executor, { ...execution, ...streams }, signal, async (outcome, printed, written) => {
    const raw = files ? (written ?? NOTHING) : printed;
    // Windows turns each "\n" that a program prints into CRLF, which `exact` must not hold against it.
    const output = process.platform === 'win32' ? cleanData(raw, () => executor.scratch.newPath()) : raw;
    const ending = endlessOutput(outcome, prepared) ?? endingOf(outcome);
    const missing = files && !written ? { message: endingText.noOutputFile(files.input, files.output) } : undefined;
    const { wrong = missing, credit } =
      ending || missing ? {} : await check(executor, materials, prepared, output, signal);
    const run = conclude(trial, testCase, prepared, outcome, output, ending ?? (wrong && { ...wrong, verdict: 'WA' }));
    return { ...run, credit };
  });
}

/**
 * Prepares one case, runs the program on it and gives the verdict. Whatever goes wrong outside the learner's program
 * is JE. In a pool the case first waits for a core, or with `alone` for all of them.
 */
export async function judgeCase(trial: Trial, testCase: Case, signal: AbortSignal, alone = false): Promise<CaseRun> {
  const { executor, materials } = trial;
  const release = executor.cores && (await executor.cores.take(alone ? executor.cores.size : 1, signal));
  try {
    return await materials.withCase(executor, testCase, signal, (prepared) =>
      runPrepared(trial, testCase, prepared, signal),
    );
  } catch (error) {
    signal.throwIfAborted();
    const code = errorCode(error);
    const message = error instanceof Fault ? placed(error) : code ? fileText.systemError(code) : undefined;
    if (!message) throw error;
    return { ...notRun(testCase, 'JE', message), doubtful: message === fileText.diskFull };
  } finally {
    release?.();
  }
}
