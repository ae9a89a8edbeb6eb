import { type Bytes, slice } from '../compare/bytes.js';
import { compare } from '../compare/compare.js';
import { type Difference, describe } from '../compare/describe.js';
import { excerpt } from '../compare/excerpt.js';
import type { Program } from '../compile/build.js';
import { limitsFor } from '../compile/language-table.js';
import type { Workshop } from '../compile/workshop.js';
import { cleanData } from '../document/clean-data.js';
import { withBytes } from '../document/read.js';
import { errorCode, Fault } from '../model/fault.js';
import type { CaseResult, Evidence, Transcript } from '../model/judgement.js';
import type { Outcome } from '../model/outcome.js';
import type { BuiltInChecker, Case, Data, Limits } from '../model/problem.js';
import { sentences, type Text, verbatim } from '../model/text.js';
import { KB } from '../model/units.js';
import { type BadEnding, badEnding, ceilingsFor } from '../prepare/ending.js';
import type { Materials, PreparedCase } from '../prepare/materials.js';
import { type Environment, programEnvironment } from '../process/environment.js';
import { execute } from '../process/execute.js';
import { endingText } from '../text/ending.js';
import { fileText } from '../text/file.js';
import { decodeEscaping } from '../text/printable.js';

/** One program against one problem. */
export interface Trial {
  readonly workshop: Workshop;
  readonly materials: Materials;
  readonly program: Program;
  /** Keep the whole input, answer and output of every case, not only excerpts of the failures. */
  readonly transcribe?: boolean;
  /** In place of the problem's, before the language's allowances. */
  readonly limits?: Limits;
  /** More variables for the program. */
  readonly environment?: Environment;
}

export interface CaseRun {
  readonly result: CaseResult;
  readonly outcome?: Outcome;
  readonly inputBytes: number;
  readonly evidence?: Evidence;
  readonly transcript?: Transcript;
  /** Other cases running at the same time may have caused this failure. */
  readonly doubtful: boolean;
}

const LONGEST_TRANSCRIPT = 256 * KB;

export function notRun({ name, own }: Case, verdict: 'SKIPPED' | 'JE', message?: Text): CaseRun {
  return {
    result: { name, own, verdict, cpuMs: 0, wallMs: 0, memoryKb: 0, message },
    inputBytes: Infinity,
    doubtful: false,
  };
}

function check(checker: BuiltInChecker, { answer, answerAsSaved }: PreparedCase, output: Data): Difference | undefined {
  if (!answer) return undefined;
  return withBytes(output, (actual) =>
    withBytes(answer, (expected) => {
      const mismatch = compare(checker, expected, actual);
      if (!mismatch) return undefined;
      if (answerAsSaved && !withBytes(answerAsSaved, (saved) => compare(checker, saved, actual))) return undefined;
      return describe(checker, expected, actual, mismatch);
    }),
  );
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

/** A run that ended by itself is near the limit; and without CPU time, any time-out may be the machine's doing. */
function isBorderline(outcome: Outcome, limits: Limits): boolean {
  return (
    outcome.stoppedAt === null ||
    outcome.cpuMs === null ||
    (outcome.stoppedAt === 'wall' && outcome.cpuMs > limits.timeMs / 2)
  );
}

/** A loop that prints short lines runs out of time long before the output limit, but its fault is the same. */
function endlessOutput({ stoppedAt, outputBytes }: Outcome, { answer }: PreparedCase): BadEnding | undefined {
  if (stoppedAt !== 'time' || !answer) return undefined;
  const answerBytes = withBytes(answer, (bytes) => bytes.size);
  if (outputBytes <= 10 * answerBytes + 16 * KB) return undefined;
  return { verdict: 'OLE', message: endingText.endlessOutput(outputBytes, answerBytes) };
}

function runPrepared(trial: Trial, { name, own }: Case, prepared: PreparedCase): Promise<CaseRun> {
  const { workshop, program, materials } = trial;
  const { problem } = materials;
  const base = trial.limits ?? problem.limits;
  const limits = limitsFor(program.language, base);
  const environment =
    trial.environment && ((folder: string): Environment => ({ ...programEnvironment(folder), ...trial.environment }));
  const job = {
    command: program.command(base),
    environment,
    input: prepared.input,
    ceilings: ceilingsFor(program.language, base),
  };
  return execute(workshop, job, (outcome, written): CaseRun => {
    const ending = endlessOutput(outcome, prepared) ?? badEnding(outcome, limits, program.language);
    // Windows turns each "\n" that a program prints into CRLF, which `exact` must not hold against it.
    const output = process.platform === 'win32' ? cleanData(written, () => workshop.scratch.newPath()) : written;
    const difference = ending ? undefined : check(problem.checker, prepared, output);
    const verdict = ending?.verdict ?? (difference ? 'WA' : 'AC');
    const { cpuMs, wallMs, memoryKb } = outcome;
    const result: CaseResult = {
      name,
      own,
      verdict,
      cpuMs,
      wallMs,
      memoryKb,
      message: (ending ?? difference)?.message,
    };
    const inputBytes = withBytes(prepared.input, (bytes) => bytes.size);
    const stderr = program.withRealPaths(outcome.stderr);
    const run = {
      result,
      outcome: { ...outcome, stderr },
      inputBytes,
      transcript: trial.transcribe ? transcribe(prepared, output) : undefined,
    };
    if (verdict === 'AC') return { ...run, doubtful: false };

    if (workshop.scratch.isFull()) throw new Fault(fileText.diskFull);
    const evidence = { input: withBytes(prepared.input, excerpt), comparison: difference?.comparison, stderr };
    return {
      ...run,
      evidence,
      doubtful: (verdict === 'TLE' && isBorderline(outcome, limits)) || workshop.scratch.isNearlyFull(),
    };
  });
}

function placed({ text, place }: Fault): Text {
  return place ? sentences(verbatim(`${place.file}${place.line === undefined ? '' : `:${place.line}`}:`), text) : text;
}

/** Launch, classify, check. What goes wrong outside the learner's program is JE. */
export async function judgeCase(trial: Trial, testCase: Case): Promise<CaseRun> {
  try {
    return await trial.materials.withCase(trial.workshop, testCase, (prepared) =>
      runPrepared(trial, testCase, prepared),
    );
  } catch (error) {
    trial.workshop.signal.throwIfAborted();
    const code = errorCode(error);
    const message = error instanceof Fault ? placed(error) : code ? fileText.systemError(code) : undefined;
    if (!message) throw error;
    return { ...notRun(testCase, 'JE', message), doubtful: message === fileText.diskFull };
  }
}
