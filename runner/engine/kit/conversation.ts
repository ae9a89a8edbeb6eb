import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Message } from './rejection.js';
import { Scanner } from './scanner.js';

/** One side of an interactive problem: reading waits for the other side, and `say` reaches it at once. */
export class Conversation extends Scanner {
  private readonly buffer = Buffer.alloc(1 << 16);
  private readonly decoder = new StringDecoder();

  constructor(complain?: (message: Message) => never) {
    super('', complain);
  }

  /** Waits until a whole token has come, or the other side has ended. */
  override hasNext(): boolean {
    const whole = /[^ \t-\r]+[ \t-\r]/y;
    for (;;) {
      super.hasNext();
      whole.lastIndex = this.position;
      const count = whole.test(this.text) ? 0 : readSync(0, this.buffer);
      if (count === 0) return super.hasNext();
      this.text = this.text.slice(this.position) + this.decoder.write(this.buffer.subarray(0, count));
      this.position = 0;
    }
  }

  say(line: string | number): void {
    const bytes = Buffer.from(`${line}\n`);
    for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
  }
}
