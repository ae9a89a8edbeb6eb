import { Worker } from 'node:worker_threads';
import { packaged } from '../../base/files/installation.js';
import { Fault } from '../../base/model/fault.js';
import { problemText } from '../../base/text/problem.js';
import type { Program } from '../compile/build.js';
import type { Executor } from '../compile/executor.js';

export type Question =
  | { readonly ask: 'solve' | 'validate' | 'variables' | 'shrink'; readonly input: string }
  | { readonly ask: 'shrink-more' }
  | { readonly ask: 'check'; readonly texts: readonly string[] }
  | { readonly ask: 'generate'; readonly seed: number; readonly index: number; readonly size: number }
  | { readonly ask: 'named'; readonly name: string; readonly seed: number; readonly numbers: readonly number[] };

export type Answer = { readonly text?: string } | { readonly error: string };

const PATIENCE_MS = 30_000;

/** A problem's TypeScript program, kept loaded in a worker so that a question costs no start of Node. */
export class Resident {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    executor: Executor,
    private readonly program: Program,
  ) {
    executor.atClose(() => this.stop());
  }

  /** Questions are answered one at a time, in order. */
  ask(question: Question, signal: AbortSignal): Promise<string | undefined> {
    const answer = this.queue.then(() => this.put(question, signal));
    this.queue = answer.catch(() => {});
    return answer;
  }

  private start(): Worker {
    const worker = new Worker(packaged('dist', 'resident.cjs'), {
      workerData: this.program.entry,
      resourceLimits: { stackSizeMb: 256, maxOldGenerationSizeMb: 2048 },
      stdout: true,
      stderr: true,
    });
    // An error between questions is found by the next one.
    worker
      .on('error', () => {})
      .on('exit', () => {
        if (this.worker === worker) this.worker = undefined;
      });
    worker.stdout.resume();
    worker.stderr.resume();
    return worker;
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async put(question: Question, signal: AbortSignal): Promise<string | undefined> {
    signal.throwIfAborted();
    this.worker ??= this.start();
    const { worker } = this;
    const answer = await new Promise<Answer>((resolve) => {
      const settle = (result: Answer): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        worker.off('message', settle).off('error', fail).off('exit', giveUp);
        resolve(result);
      };
      const fail = (error: unknown): void => {
        this.stop();
        settle({ error: error instanceof Error ? error.message : String(error) });
      };
      const giveUp = (): void => fail('it did not answer');
      const timer = setTimeout(giveUp, PATIENCE_MS);
      signal.addEventListener('abort', giveUp);
      worker.on('message', settle).on('error', fail).on('exit', giveUp).postMessage(question);
    });
    signal.throwIfAborted();
    if ('error' in answer) throw new Fault(problemText.programFailed(this.program.file, answer.error));
    return answer.text;
  }
}
