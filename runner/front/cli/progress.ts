import type { Screen } from '../report/screen.js';

const REDRAW_MS = 50;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\u001b[K';

/** One line that is redrawn while work goes on. It shows only on a terminal that may be decorated. */
export class Progress {
  private text = '';
  private timer?: NodeJS.Timeout;
  private drawn = false;

  constructor(private readonly screen: Screen) {}

  show(text: string): void {
    if (!this.screen.options.interactive || process.env.TERM === 'dumb') return;
    this.text = text;
    this.timer ??= setTimeout(() => this.draw(), REDRAW_MS);
  }

  count(done: number, total: number, note: string): void {
    const filled = Math.floor((BAR_WIDTH * done) / total);
    this.show(`${'█'.repeat(filled)}${this.screen.paint.dim('░'.repeat(BAR_WIDTH - filled))} ${done}/${total} ${note}`);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.drawn) this.overwrite('');
    this.drawn = false;
  }

  private draw(): void {
    this.timer = undefined;
    this.drawn = true;
    this.overwrite(this.text);
  }

  private overwrite(text: string): void {
    const { colour, columns } = this.screen.options;
    process.stdout.write((colour ? ERASE_LINE : `\r${' '.repeat(columns - 1)}\r`) + text);
  }
}
