/**
 * Seeded random numbers (the sfc32 generator). Problems commit the hashes of inputs made with it, so what a seed
 * yields must never change.
 */
export class Random {
  private a = 0x9e3779b9;
  private b: number;
  private c: number;
  private counter = 1;

  /** `stream` gives one seed many independent sequences. */
  constructor(seed: number, stream = 0) {
    this.b = seed | 0;
    this.c = stream | 0;
    for (let round = 0; round < 16; round++) this.next();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }

  /** Both ends included. */
  integer(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  bigInteger(low: bigint, high: bigint): bigint {
    const span = high - low;
    if (span < 2n ** 45n) return low + BigInt(this.integer(0, Number(span)));
    let bits = 0n;
    for (let rest = span << 32n; rest > 0n; rest >>= 32n) bits = (bits << 32n) | BigInt(this.next());
    return low + (bits % (span + 1n));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  private next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
