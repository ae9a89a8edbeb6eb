import { EventEmitter, once } from 'node:events';
import type { PageEvent } from '../../base/model/page.js';
import { type Requests, troubleOf } from './requests.js';

type Events = (signal: AbortSignal) => AsyncIterable<PageEvent>;

/** One submission's events, kept so that any tab can read them from the start. */
class Log {
  readonly events: PageEvent[] = [];
  readonly controller = new AbortController();
  private readonly news = new EventEmitter().setMaxListeners(0);
  private hasEnded = false;

  get contest(): number | undefined {
    const [first] = this.events;
    return first?.type === 'started' && 'caseCount' in first ? first.contest : undefined;
  }

  async fill(events: Events, signal: AbortSignal): Promise<void> {
    try {
      for await (const event of events(signal)) {
        this.events.push(event);
        this.news.emit('news');
      }
    } catch (error) {
      this.events.push(signal.aborted ? { type: 'stopped' } : { type: 'trouble', trouble: troubleOf(error) });
    }
    this.hasEnded = true;
    this.news.emit('news');
  }

  async *follow(signal: AbortSignal): AsyncGenerator<PageEvent> {
    for (let next = 0; next < this.events.length || !this.hasEnded; ) {
      if (next < this.events.length) yield this.events[next++];
      else await once(this.news, 'news', { signal });
    }
  }
}

/** Submissions belong to the server, not to a tab: each is judged and recorded even if nobody is listening. */
export class Submissions {
  private readonly latest = new Map<string, Log>();
  private readonly unfinished = new Map<Log, Promise<unknown>>();

  constructor(private readonly requests: Requests) {}

  start(problem: string, events: Events): Events {
    this.stopExplaining(problem);
    const log = new Log();
    this.latest.set(problem, log);
    const filling = this.requests.run((signal) => log.fill(events, signal), log.controller);
    this.unfinished.set(
      log,
      filling.finally(() => this.unfinished.delete(log)),
    );
    return (signal) => log.follow(signal);
  }

  /** The problem's last submission, unless it was made before the contest that the problem is now in. */
  async *replay(problem: string, contest: number | undefined, signal: AbortSignal): AsyncGenerator<PageEvent> {
    const log = this.latest.get(problem);
    if (log && (contest === undefined || log.events.length === 0 || log.contest === contest)) yield* log.follow(signal);
  }

  /** One that counts in a contest cannot be taken back. */
  stop(problem: string): void {
    const log = this.latest.get(problem);
    if (log?.events.length && log.contest === undefined) log.controller.abort();
  }

  /** The learner has moved on, so the machine is better spent on their next run. */
  stopExplaining(problem: string): void {
    if (this.latest.get(problem)?.events.some(({ type }) => type === 'judged')) this.stop(problem);
  }

  /** Waits for the submissions that may count in a contest. */
  async contestSettled(): Promise<void> {
    const mayCount = [...this.unfinished].filter(([log]) => log.events.length === 0 || log.contest !== undefined);
    await Promise.all(mayCount.map(([, ending]) => ending));
  }
}
