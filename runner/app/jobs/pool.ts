import { availableParallelism } from 'node:os';
import { Fault } from '../../base/model/fault.js';
import { serverText } from '../../base/text/server.js';
import { Slots } from '../../engine/process/slots.js';

const MOST_WAITING = 64;

/** Shares the machine among the jobs of many requests. However many ask, each core runs one case at a time. */
export class JobPool {
  readonly cores = new Slots(availableParallelism());
  /** More than the cores, so that a long stress test does not keep a submission from starting. */
  private readonly jobs = new Slots(2 * this.cores.size);

  /** Waits for a job's turn, and gives the function that ends it. */
  admit(signal: AbortSignal): Promise<() => void> {
    if (this.jobs.waiting >= MOST_WAITING) throw new Fault(serverText.busy);
    return this.jobs.take(1, signal);
  }
}
