interface Waiter {
  readonly count: number;
  admit(): void;
}

/** A fixed number of places, given out in the order of asking. Whoever is aborted while waiting leaves the queue. */
export class Slots {
  private readonly queue = new Set<Waiter>();
  private used = 0;

  constructor(readonly size: number) {}

  get waiting(): number {
    return this.queue.size;
  }

  /** Waits for `count` places, and gives the function that frees them. */
  async take(count: number, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.queue.delete(waiter);
        reject(signal.reason);
        this.admitNext();
      };
      const waiter: Waiter = {
        count,
        admit() {
          signal.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal.addEventListener('abort', leave);
      this.queue.add(waiter);
      this.admitNext();
    });
    return () => {
      this.used -= count;
      this.admitNext();
    };
  }

  private admitNext(): void {
    for (const waiter of this.queue) {
      if (this.used + waiter.count > this.size) return;
      this.used += waiter.count;
      this.queue.delete(waiter);
      waiter.admit();
    }
  }
}
