import type { Call, Slot, Timeline, Variable } from '../../../base/model/timeline.js';

/** An element that a line names, such as `dist[x][y]`, and the cell that this is at a step. */
export interface Named {
  readonly text: string;
  readonly slot: Slot;
}

export function variablesAt(variables: readonly Variable[], step: number): Variable[] {
  return variables.filter(({ firstStep, lastStep }) => firstStep <= step && step <= lastStep);
}

/** Reads indexes made of variables, whole numbers and arithmetic. It gives up on anything else, and never guesses. */
class Reader {
  at = 0;

  constructor(
    private readonly words: readonly string[],
    private readonly find: (name: string) => Slot | undefined,
    private readonly step: number,
  ) {}

  place(): Slot | undefined {
    let slot = this.find(this.words[this.at++]);
    while (slot) {
      const field = this.words[this.at] === '.' ? slot.part(this.words[this.at + 1]) : undefined;
      if (field) [slot, this.at] = [field, this.at + 2];
      else if (slot.part(0) && this.take('[')) {
        const index = this.sum();
        slot = this.take(']') ? slot.part(index) : undefined;
      } else break;
    }
    return slot;
  }

  private take(word: string): boolean {
    const isNext = this.words[this.at] === word;
    this.at += Number(isNext);
    return isNext;
  }

  private sum(): number {
    for (let total = this.product(); ; ) {
      if (this.take('+')) total += this.product();
      else if (this.take('-')) total -= this.product();
      else return total;
    }
  }

  private product(): number {
    for (let total = this.number(); ; ) {
      // The languages round negative numbers differently.
      if (this.take('*')) total *= this.number();
      else if (this.take('/') || this.take('//')) total = total < 0 ? Number.NaN : Math.trunc(total / this.number());
      else if (this.take('%')) total = total < 0 ? Number.NaN : total % this.number();
      else return total;
    }
  }

  private number(): number {
    if (this.take('(')) {
      const inner = this.sum();
      return this.take(')') ? inner : Number.NaN;
    }
    if (/^\d+$/.test(this.words[this.at] ?? '')) return Number(this.words[this.at++]);
    const slot = this.place();
    // If the line itself changes it, the index may be either value.
    const hasChanged = slot?.writeAt(this.step)?.step === this.step && slot.writeAt(this.step - 1) !== undefined;
    return hasChanged ? Number.NaN : Number(slot?.textAt(this.step));
  }
}

/** The elements that a step's line names, or else its plain variables. */
export function namedAt(timeline: Timeline, step: number, line: string, isPython: boolean): Named[] {
  const call: Call | undefined = timeline.callAt[step];
  if (call?.step === step) return [];
  const visible = variablesAt([...timeline.globals, ...(call?.variables ?? [])], step);
  const find = (name: string): Slot | undefined => visible.findLast((each) => each.name === name)?.value;
  const code = line
    .replace(isPython ? /#.*/ : /\/[/*].*/, '')
    .replace(/\bf?"(\\.|[^"])*"|"(\\.|[^"])*"|'(\\.|[^'])*'/g, (text) => (text[0] === 'f' ? text : '0'));
  const matches = [...code.matchAll(/[\p{L}\w]+|\/\/|->|\+\+|--|\S/gu)];
  const words = matches.map(([word]) => word);
  const named = new Map<string, Named>();
  for (const [at, word] of words.entries()) {
    if (!find(word) || ['.', '->'].includes(words[at - 1])) continue;
    const reader = new Reader(words.slice(at), find, step);
    const slot = reader.place();
    const last = matches[at + reader.at - 1];
    if (!slot || !last) continue;
    const text = code.slice(matches[at].index, last.index + last[0].length);
    named.set(text, { text, slot });
  }
  return [...named.values()];
}
