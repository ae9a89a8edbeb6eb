import { join } from 'node:path';
import { PassThrough, Transform } from 'node:stream';
import { discard } from '../../base/files/scratch.js';
import type { Outcome } from '../../base/model/outcome.js';
import { MB } from '../../base/model/units.js';
import type { Executor } from '../compile/executor.js';
import type { CheckerProgram } from '../prepare/checker-program.js';
import { stoppable } from '../process/cancellation.js';
import { type Execution, execute } from '../process/execute.js';
import { byProgram } from './check.js';
import { checkerRun, OUTPUT_FILE } from './checker-run.js';
import { isWritten, type Ruling, rulingOf } from './conventions.js';
import { Dialogue } from './dialogue.js';
import type { Materials, PreparedCase } from './materials.js';

export interface Interaction extends Ruling {
  readonly outcome: Outcome;
  /** The rejection came while the solution still ran, so it outranks however the solution then ended. */
  readonly rejectedFirst: boolean;
  readonly dialogue: Dialogue;
}

/** The interactor waits as long as the solution may, and then some. */
const PATIENCE_MS = 20_000;
const LONGEST_SPEECH = 256 * MB;

/** A testlib interactor that accepts leaves the last word to the checker, which reads what the interactor wrote. */
export async function finalRuling(
  executor: Executor,
  materials: Materials,
  { convention }: CheckerProgram,
  own: Ruling,
  folder: string,
  prepared: PreparedCase,
  signal: AbortSignal,
): Promise<Ruling> {
  const { checker } = materials.problem;
  if (own.rejection || convention !== 'testlib' || checker.kind !== 'program') return own;
  const result = join(folder, OUTPUT_FILE);
  const checking = await materials.checkerProgram(checker.file, 'checker');
  return byProgram(executor, checking, prepared, isWritten(result) ? { path: result } : { text: '' }, signal);
}

/**
 * Runs a solution against the problem's interactor, relaying what each says. Each side sees the other's end only
 * once that end is known here, which makes "who ended first" reliable; and neither ever meets a broken pipe.
 * An interactor may also end the solution's input on purpose, by closing its stdout and waiting.
 */
export async function interact(
  given: Executor,
  materials: Materials,
  file: string,
  prepared: PreparedCase,
  execution: Omit<Execution, 'input'>,
  parent: AbortSignal,
): Promise<Interaction> {
  const checking = await materials.checkerProgram(file, 'interactor');
  // Both sides must start together, so neither may wait in the launcher's queue.
  const executor = { ...given, atOnce: undefined };
  const { signal, stop } = stoppable(parent);
  const folder = executor.scratch.newFolder();
  const dialogue = new Dialogue();
  let wasStopped = false;
  const toSolution = new PassThrough();
  // A real pipe holds little, so the interactor is spared the backlog of a solution that had to be stopped.
  const toInteractor = new Transform({
    transform: (chunk, _encoding, done) => done(null, wasStopped ? undefined : chunk),
  });
  let saidBytes = 0;
  const relay =
    (speaker: '<' | '>', listener: PassThrough) =>
    (chunk: Buffer): void => {
      if (speaker === '>') saidBytes += chunk.length;
      // Past the output limit the verdict is settled, and holding more would only cost memory.
      if (
        listener.writableEnded ||
        listener.writableLength > (speaker === '>' ? execution.ceilings.outputBytes : LONGEST_SPEECH)
      )
        return;
      dialogue.add(speaker, chunk);
      listener.write(chunk);
    };
  try {
    const { ceilings, ...start } = checkerRun(checking, folder, prepared);
    const interactorRun = {
      ...start,
      input: { listen: toInteractor, hear: relay('<', toSolution), onClosed: () => toSolution.end() },
      ceilings: { ...ceilings, wallMs: execution.ceilings.wallMs + PATIENCE_MS },
    };
    const ended: string[] = [];
    const side = (name: string, sideExecution: Execution, listener: PassThrough): Promise<Outcome> =>
      execute(executor, sideExecution, signal, (outcome) => {
        ended.push(name);
        wasStopped ||= outcome.stoppedAt !== null;
        listener.end();
        return outcome;
      });
    const runs = [
      side('solution', { ...execution, input: { listen: toSolution, hear: relay('>', toInteractor) } }, toInteractor),
      side('interactor', interactorRun, toSolution),
    ];
    const [outcome, interactorOutcome] = await Promise.all(runs).finally(() => {
      stop();
      return Promise.allSettled(runs);
    });

    const own = rulingOf(checking, interactorOutcome, folder);
    const rejectedFirst = own.rejection !== undefined && ended[0] === 'interactor';
    const ruling = await finalRuling(given, materials, checking, own, folder, prepared, parent);
    return { outcome: { ...outcome, outputBytes: saidBytes }, ...ruling, rejectedFirst, dialogue };
  } finally {
    stop();
    discard(folder);
  }
}
