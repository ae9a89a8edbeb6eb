import { errorCode, Fault, placed } from '../../base/model/fault.js';
import type { Case } from '../../base/model/problem.js';
import { sentences } from '../../base/model/text.js';
import { fileText } from '../../base/text/file.js';
import { problemText } from '../../base/text/problem.js';
import type { Program } from '../compile/build.js';
import type { CaseReading, Doubts, PreparedCase } from './materials.js';
import { runPrepared } from './run-case.js';
import type { CaseRun, Trial } from './trial.js';
import { notRun } from './trial.js';

const MOST_RERUNS_AFTER_PAUSES = 5;

interface Attempt {
  readonly run: CaseRun;
  readonly doubts: Doubts;
}

/** Whatever goes wrong outside the learner's program is JE. */
async function runOnce(trial: Trial, testCase: Case, reading: CaseReading, signal: AbortSignal): Promise<Attempt> {
  const doubts = { encoding: false, ending: false };
  const run = (prepared: PreparedCase): Promise<CaseRun> => runPrepared(trial, testCase, prepared, signal);
  try {
    return {
      run: await trial.materials.withCase(trial.executor, testCase, signal, run, { ...reading, doubts }),
      doubts,
    };
  } catch (error) {
    signal.throwIfAborted();
    const code = errorCode(error);
    const message = error instanceof Fault ? placed(error) : code ? fileText.systemError(code) : undefined;
    if (!message) throw error;
    return { run: { ...notRun(testCase, 'JE', message), doubtful: message === fileText.diskFull }, doubts };
  }
}

/** A run that waited while the judge was suspended, or the machine asleep, says nothing about the program. */
async function runUnpaused(trial: Trial, testCase: Case, reading: CaseReading, signal: AbortSignal): Promise<Attempt> {
  for (let reruns = 0; ; reruns++) {
    const wasPaused = trial.executor.pauses.watch();
    const attempt = await runOnce(trial, testCase, reading, signal);
    const { result, outcome } = attempt.run;
    const wentByTheClock = outcome
      ? outcome.stoppedAt === 'wall' || (outcome.cpuMs === null && result.verdict === 'TLE')
      : true;
    if (!wentByTheClock || !wasPaused() || reruns === MOST_RERUNS_AFTER_PAUSES) return attempt;
  }
}

/** Every other way to read the source and the case. Ordinarily there is none. */
async function* otherReadings(trial: Trial, { encoding, ending }: Doubts): AsyncGenerator<[Program, CaseReading]> {
  const either = (isDoubtful: boolean): boolean[] => (isDoubtful ? [false, true] : [false]);
  const readings = either(encoding).flatMap((otherEncoding) =>
    either(ending).map((keepsEnding) => ({ otherEncoding, keepsEnding })),
  );
  for (const reading of readings.slice(1)) yield [trial.program, reading];
  const other = await trial.otherProgram?.();
  if (other) for (const reading of readings) yield [other, reading];
}

/**
 * Judges one case. In a pool it first waits for a core, or with `alone` for all of them.
 *
 * Some files can be read in two ways: an input with no final newline, and a text that is valid both as UTF-8 and as
 * GBK. The likelier reading is tried first, and a failure stands only if the program fails under the others too.
 */
export async function judgeCase(trial: Trial, testCase: Case, signal: AbortSignal, alone = false): Promise<CaseRun> {
  const { cores } = trial.executor;
  const release = cores && (await cores.take(alone ? cores.size : 1, signal));
  try {
    const { run, doubts } = await runUnpaused(trial, testCase, {}, signal);
    if (run.result.verdict === 'AC') return run;
    for await (const [program, reading] of otherReadings(trial, doubts)) {
      const other = await runUnpaused({ ...trial, program, stopsAtLimit: true }, testCase, reading, signal);
      if (other.run.result.verdict === 'AC') return other.run;
    }
    const { message, verdict } = run.result;
    if (!doubts.encoding || verdict !== 'WA' || !message) return run;
    return { ...run, result: { ...run.result, message: sentences(message, problemText.twoEncodings) } };
  } finally {
    release?.();
  }
}
