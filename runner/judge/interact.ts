import { join } from 'node:path';
import { PassThrough, Transform } from 'node:stream';
import { stoppable, type Workshop } from '../compile/workshop.js';
import type { Outcome } from '../model/outcome.js';
import { MB } from '../model/units.js';
import type { Materials, PreparedCase } from '../prepare/materials.js';
import { execute, type Job } from '../process/execute.js';
import { discard } from '../workspace/scratch.js';
import { byProgram } from './check.js';
import { isWritten, type Ruling, rulingOf } from './conventions.js';
import { Dialogue } from './dialogue.js';
import { examinerJob, OUTPUT_FILE } from './examiner-job.js';

export interface Interaction extends Ruling {
  readonly outcome: Outcome;
  /** The rejection came while the solution still ran, so it outranks however the solution then ended. */
  readonly rejectedFirst: boolean;
  readonly dialogue: Dialogue;
}

/** The interactor waits as long as the solution may, and then some. */
const PATIENCE_MS = 20_000;
const LONGEST_SPEECH = 256 * MB;

/**
 * Runs a solution against the problem's interactor, relaying what each says. Each side sees the other's end only
 * once that end is known here, which makes "who ended first" reliable; and neither ever meets a broken pipe.
 * An interactor may also end the solution's input on purpose, by closing its stdout and waiting.
 */
export async function interact(
  given: Workshop,
  materials: Materials,
  file: string,
  prepared: PreparedCase,
  job: Omit<Job, 'input'>,
): Promise<Interaction> {
  const examiner = await materials.examiner(file, 'interactor');

  const workshop = { ...stoppable(given), atOnce: undefined };
  const folder = workshop.scratch.newFolder();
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
        listener.writableLength > (speaker === '>' ? job.ceilings.outputBytes : LONGEST_SPEECH)
      )
        return;
      dialogue.add(speaker, chunk);
      listener.write(chunk);
    };
  try {
    const { ceilings, ...start } = examinerJob(examiner, folder, prepared);
    const examining = {
      ...start,
      input: { listen: toInteractor, hear: relay('<', toSolution), onClosed: () => toSolution.end() },
      ceilings: { ...ceilings, wallMs: job.ceilings.wallMs + PATIENCE_MS },
    };
    const ended: string[] = [];
    const side = (name: string, sideJob: Job, listener: PassThrough): Promise<Outcome> =>
      execute(workshop, sideJob, (outcome) => {
        ended.push(name);
        wasStopped ||= outcome.stoppedAt !== null;
        listener.end();
        return outcome;
      });
    const runs = [
      side('solution', { ...job, input: { listen: toSolution, hear: relay('>', toInteractor) } }, toInteractor),
      side('interactor', examining, toSolution),
    ];
    const [outcome, examined] = await Promise.all(runs).finally(() => {
      workshop.stop();
      return Promise.allSettled(runs);
    });

    let ruling = rulingOf(examiner, examined, folder);
    const rejectedFirst = ruling.rejection !== undefined && ended[0] === 'interactor';
    const { checker } = materials.problem;
    if (!ruling.rejection && examiner.convention === 'testlib' && checker.kind === 'program') {
      const result = join(folder, OUTPUT_FILE);
      ruling = await byProgram(
        given,
        await materials.examiner(checker.file, 'checker'),
        prepared,
        isWritten(result) ? { path: result } : { text: '' },
      );
    }
    return { outcome: { ...outcome, outputBytes: saidBytes }, ...ruling, rejectedFirst, dialogue };
  } finally {
    workshop.stop();
    discard(folder);
  }
}
