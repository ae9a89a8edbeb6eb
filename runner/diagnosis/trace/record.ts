import { slice } from '../../base/files/bytes.js';
import { withBytes } from '../../base/files/read.js';
import type { Case } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { MOST_RECORDED_BYTES, type Trace } from '../../base/model/trace.js';
import { MB } from '../../base/model/units.js';
import { traceText } from '../../base/text/trace.js';
import { mainText } from '../../engine/compile/gather.js';
import { runPrepared } from '../../engine/judge/run-case.js';
import type { CaseRun, Trial } from '../../engine/judge/trial.js';
import { CHANNEL, type Recorder } from './build.js';
import { wrongPieces } from './wrong-pieces.js';

/** Before the language's allowances. The step limit ends nearly every run long before this. */
const RECORDING_MS = 10_000;
const RECORDER_MEMORY = 256 * MB;
/** The step that passes the recorder's limit is still written whole. */
const LARGEST_RECORDING = MOST_RECORDED_BYTES + 8 * MB;

export interface Recorded {
  readonly recording: string;
  readonly run: CaseRun;
  readonly showsVariables: boolean;
}

export async function record(
  { executor, materials }: Trial,
  { program, showsVariables }: Recorder,
  testCase: Case,
  waitsForEver: boolean,
  signal: AbortSignal,
): Promise<Recorded> {
  let recording = '';
  const { limits, interactor } = materials.problem;
  const trial: Trial = {
    executor,
    materials: materials.answeredBy(null),
    program,
    transcribe: true,
    stopsAtLimit: true,
    limits: {
      timeMs: waitsForEver ? limits.timeMs : RECORDING_MS,
      memoryBytes: limits.memoryBytes + RECORDER_MEMORY,
      outputBytes: LARGEST_RECORDING,
    },
    channel: {
      name: CHANNEL,
      receive(file) {
        recording = withBytes(file, (bytes) => slice(bytes, 0, LARGEST_RECORDING).toString());
      },
    },
  };
  const unchecked = interactor ? testCase : { ...testCase, output: undefined };
  const run = await trial.materials.withCase(executor, unchecked, signal, (prepared) =>
    runPrepared(trial, unchecked, prepared, signal),
  );
  return { recording, run, showsVariables };
}

const hasCrashed = ({ result }: CaseRun): boolean => result.verdict === 'RE';
const wasStopped = ({ result, outcome }: CaseRun): boolean => Boolean(outcome?.stoppedAt) || result.verdict === 'MLE';

/** Puts a recorded run beside the run of the program as it is, which has the verdict. */
export function traceOf(
  { program, materials }: Trial,
  real: CaseRun,
  { recording, run, showsVariables }: Recorded,
  about: Text,
  notes: readonly Text[],
): Trace {
  const interactive = materials.problem.interactor !== undefined;
  const truncated = recording.endsWith('["cut"]\n') || wasStopped(run);
  const [printed, reallyPrinted] = [run, real].map(({ transcript }) => transcript?.actual ?? '');
  // A run that is ended early loses the output that it had not flushed.
  const isPartial = truncated || wasStopped(real) || (hasCrashed(real) && hasCrashed(run));
  const agrees = isPartial
    ? printed.startsWith(reallyPrinted) || reallyPrinted.startsWith(printed)
    : printed === reallyPrinted;
  // Of a long dialogue only the end is kept, so one that was cut cannot be compared.
  const differs = !(agrees || (interactive && isPartial)) || (!isPartial && hasCrashed(real) !== hasCrashed(run));
  const output = agrees && reallyPrinted.length > printed.length ? reallyPrinted : printed;
  const expected = real.transcript?.expected;
  return {
    source: mainText(program.source),
    recording,
    about,
    input: run.transcript?.input ?? '',
    output,
    expected,
    wrong: agrees ? wrongPieces(output, expected ?? '', real.evidence?.comparison) : [],
    result: real.result,
    checked: expected !== undefined || interactive,
    interactive,
    truncated,
    crash: hasCrashed(run) && !truncated ? (hasCrashed(real) ? real : run).result.message : undefined,
    differs,
    notes: [...notes, ...(differs ? [traceText.differs] : []), ...(showsVariables ? [] : [traceText.linesOnly])],
  };
}
