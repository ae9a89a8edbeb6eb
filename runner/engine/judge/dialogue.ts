import type { Excerpt } from '../../base/model/judgement.js';
import { KB } from '../../base/model/units.js';
import { clip, decodeEscaping, printable } from '../../base/text/printable.js';

const KEPT_BYTES = 16 * KB;
const SHOWN_LINES = 14;

/** The end of what a solution (`>`) and an interactor (`<`) said to each other. */
export class Dialogue {
  private readonly turns: { speaker: string; bytes: Buffer }[] = [];
  private kept = 0;
  private cut = false;

  add(speaker: '<' | '>', chunk: Buffer): void {
    const last = this.turns.at(-1);
    const earlier = last?.speaker === speaker ? this.turns.pop()?.bytes : undefined;
    const bytes = (earlier ? Buffer.concat([earlier, chunk]) : chunk).subarray(-KEPT_BYTES);
    this.turns.push({ speaker, bytes });
    this.kept += bytes.length - (earlier?.length ?? 0);
    while (this.kept > 2 * KEPT_BYTES) {
      this.kept -= this.turns.shift()?.bytes.length ?? 0;
      this.cut = true;
    }
  }

  lines(): string[] {
    return this.turns.flatMap(({ speaker, bytes }) =>
      decodeEscaping(bytes)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
        .map((line) => `${speaker} ${line}`),
    );
  }

  excerpt(): Excerpt {
    const all = this.lines();
    const lines = all.slice(-SHOWN_LINES).map((line) => clip(printable(line).replaceAll('\t', ' '), 200));
    return { firstLine: 1, lines: this.cut || all.length > lines.length ? ['…', ...lines] : lines, continues: false };
  }
}
