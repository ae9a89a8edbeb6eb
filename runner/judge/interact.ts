import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { stoppable, type Workshop } from '../compile/workshop.js';
import { isFile } from '../document/read.js';
import type { Outcome } from '../model/outcome.js';
import type { Text } from '../model/text.js';
import { ceilingsFor } from '../prepare/ending.js';
import { EXAMINER_LIMITS, feedbackArgument, rejectionBy } from '../prepare/examiner.js';
import type { Materials, PreparedCase } from '../prepare/materials.js';
import { execute, type Job } from '../process/execute.js';
import { discard } from '../workspace/scratch.js';
import { byProgram, fileFor } from './check.js';
import { Dialogue } from './dialogue.js';

export interface Interaction {
  readonly outcome: Outcome;
  readonly rejection?: Text;
  /** The rejection came while the solution still ran, so it outranks however the solution then ended. */
  readonly rejectedFirst: boolean;
  readonly dialogue: Dialogue;
}

/** The interactor waits as long as the solution may, and then some. */
const PATIENCE_MS = 20_000;

/**
 * Runs a solution against the problem's interactor, relaying what each says. Each side sees the other's end only
 * once that end is known here, which makes "who ended first" reliable; and neither ever meets a broken pipe.
 */
export async function interact(
  given: Workshop,
  materials: Materials,
  file: string,
  prepared: PreparedCase,
  job: Omit<Job, 'input'>,
): Promise<Interaction> {
  const examiner = await materials.examiner(file, 'interactor');
  const { program, convention } = examiner;
  const workshop = { ...stoppable(given), atOnce: undefined };
  const folder = workshop.scratch.newFolder();
  const dialogue = new Dialogue();
  const [toSolution, toInteractor] = [new PassThrough(), new PassThrough()];
  let saidBytes = 0;
  const relay =
    (speaker: '<' | '>', listener: PassThrough) =>
    (chunk: Buffer): void => {
      if (speaker === '>') saidBytes += chunk.length;
      // Past the output limit the verdict is settled, and holding more would only cost memory.
      if (listener.writableEnded || listener.writableLength > job.ceilings.outputBytes) return;
      dialogue.add(speaker, chunk);
      listener.write(chunk);
    };
  try {
    const answer = prepared.answer ?? { text: '' };
    const [inputFile, answerFile, result] = [
      fileFor(prepared.input, folder, 'input'),
      fileFor(answer, folder, 'answer'),
      join(folder, 'result'),
    ];
    const words =
      convention === 'icpc' ? [inputFile, answerFile, feedbackArgument(folder)] : [inputFile, result, answerFile];
    const ceilings = ceilingsFor(program.language, EXAMINER_LIMITS);
    const examining = {
      command: [...program.command(EXAMINER_LIMITS), ...words],
      input: { listen: toInteractor, hear: relay('<', toSolution) },
      ceilings: { ...ceilings, wallMs: job.ceilings.wallMs + PATIENCE_MS },
    };
    const ended: string[] = [];
    const side = (name: string, sideJob: Job, listener: PassThrough): Promise<Outcome> =>
      execute(workshop, sideJob, (outcome) => {
        ended.push(name);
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

    let rejection = rejectionBy(examiner, examined, folder);
    const rejectedFirst = rejection !== undefined && ended[0] === 'interactor';
    const { checker } = materials.problem;
    if (!rejection && convention === 'testlib' && checker.kind === 'program') {
      rejection = await byProgram(
        given,
        await materials.examiner(checker.file, 'checker'),
        prepared.input,
        answer,
        isFile(result) ? { path: result } : { text: '' },
      );
    }
    return { outcome: { ...outcome, outputBytes: saidBytes }, rejection, rejectedFirst, dialogue };
  } finally {
    workshop.stop();
    discard(folder);
  }
}
