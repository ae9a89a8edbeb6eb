const BEAT_MS = 100;
/** Shorter than the least time for which a program may be idle. */
const PAUSE_MS = 600;

/** Notices when this process has stood still: stopped by Ctrl-Z, or on a machine that slept. */
export class Pauses {
  private readonly timer = setInterval(() => this.beat(), BEAT_MS).unref();
  private last = [performance.now(), Date.now()];
  private count = 0;

  /** Gives a function that says whether there has been a pause since now. */
  watch(): () => boolean {
    this.beat();
    const { count } = this;
    return () => {
      this.beat();
      return this.count > count;
    };
  }

  close(): void {
    clearInterval(this.timer);
  }

  /** By both clocks, because the steady one does not run during sleep on every system. */
  private beat(): void {
    const now = [performance.now(), Date.now()];
    if (now.some((time, index) => time - this.last[index] > PAUSE_MS)) this.count++;
    this.last = now;
  }
}
