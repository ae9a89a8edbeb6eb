import { type Bytes, slice } from '../compare/bytes.js';
import { excerpt } from '../compare/excerpt.js';
import type { Program } from '../compile/build.js';
import { limitsFor } from '../compile/language-table.js';
import type { Workshop } from '../compile/workshop.js';
import { cleanData } from '../document/clean-data.js';
import { withBytes } from '../document/read.js';
import { errorCode, Fault } from '../model/fault.js';
import type { CaseResult, CaseVerdict, Evidence, Transcript } from '../model/judgement.js';
import type { Outcome } from '../model/outcome.js';
import type { Case, Credit, Data, Limits } from '../model/problem.js';
import { labelled, type Text } from '../model/text.js';
import { KB } from '../model/units.js';
import { type BadEnding, badEnding, ceilingsFor } from '../prepare/ending.js';
import type { Materials, PreparedCase } from '../prepare/materials.js';
import type { Environment } from '../process/environment.js';
import { execute } from '../process/execute.js';
import { endingText } from '../text/ending.js';
import { fileText } from '../text/file.js';
import { decodeEscaping } from '../text/printable.js';
import { check } from './check.js';

/** One program against one problem. */
export interface Trial {
  readonly workshop: Workshop;
  readonly materials: Materials;
  readonly program: Program;
  /** Keep the whole input, answer and output of every case, not only excerpts of the failures. */
  readonly transcribe?: boolean;
  /** In place of the problem's, before the language's allowances. */
  readonly limits?: Limits;
  /** Stop it right at the time limit, without waiting to see by how much it misses. */
  readonly impatient?: boolean;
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

/** A run that ended by itself is near the limit; and without CPU time, any time-out may be the machine's doing. */
function isBorderline({ stoppedAt, cpuMs, wallMs }: Outcome): boolean {
  return stoppedAt === null || cpuMs === null || (stoppedAt === 'wall' && cpuMs > wallMs / 6);
}

/** A loop that prints short lines runs out of time long before the output limit, but its fault is the same. */
function endlessOutput({ stoppedAt, outputBytes }: Outcome, { answer }: PreparedCase): BadEnding | undefined {
  if (stoppedAt !== 'time' || !answer) return undefined;
  const answerBytes = withBytes(answer, (bytes) => bytes.size);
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
  const { scratch } = trial.workshop;
  const { cpuMs, wallMs, memoryKb } = outcome;
  const stderr = trial.program.withRealPaths(outcome.stderr);
  const run: CaseRun = {
    result: { name, own, verdict: failure?.verdict ?? 'AC', cpuMs, wallMs, memoryKb, message: failure?.message },
    outcome: { ...outcome, stderr },
    inputBytes: withBytes(prepared.input, (bytes) => bytes.size),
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

async function runPrepared(trial: Trial, testCase: Case, prepared: PreparedCase): Promise<CaseRun> {
  const { workshop, program, materials } = trial;
  const { interactor, files } = materials.problem;
  const base = trial.limits ?? { ...materials.problem.limits, ...testCase.limits };
  const endingOf = (outcome: Outcome): BadEnding | undefined =>
    badEnding(outcome, limitsFor(program.language, base), program.language);
  const job = {
    command: program.command(base),
    variables: trial.environment,
    confinement: program.confinement,
    ceilings: ceilingsFor(program.language, base, trial.impatient ? 1 : undefined),
  };

  if (interactor) {
    const { outcome, rejection, credit, rejectedFirst, dialogue } = await (await import('./interact.js')).interact(
      workshop,
      materials,
      interactor,
      prepared,
      job,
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
  return execute(workshop, { ...job, ...streams }, async (outcome, printed, written) => {
    const raw = files ? (written ?? NOTHING) : printed;
    // Windows turns each "\n" that a program prints into CRLF, which `exact` must not hold against it.
    const output = process.platform === 'win32' ? cleanData(raw, () => workshop.scratch.newPath()) : raw;
    const ending = endlessOutput(outcome, prepared) ?? endingOf(outcome);
    const missing = files && !written ? { message: endingText.noOutputFile(files.input, files.output) } : undefined;
    const { wrong = missing, credit } = ending || missing ? {} : await check(workshop, materials, prepared, output);
    const run = conclude(trial, testCase, prepared, outcome, output, ending ?? (wrong && { ...wrong, verdict: 'WA' }));
    return { ...run, credit };
  });
}

export function placed({ text, place }: Fault): Text {
  return place ? labelled(place.file + (place.line === undefined ? '' : `:${place.line}`), text) : text;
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
