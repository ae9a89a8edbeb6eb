import { type Bytes, isSpace, NEWLINE, slice } from '../../base/files/bytes.js';

export type Unit = 'line' | 'block';

/** The two multisets differ. Each offset is the start of one item that the other side lacks. */
export interface Imbalance {
  readonly kind: 'imbalance';
  readonly unit: Unit;
  readonly expectedCount: number;
  readonly actualCount: number;
  readonly missingAt?: number;
  readonly surplusAt?: number;
  /** The surplus item is in the answer, but fewer times. */
  readonly repeated: boolean;
}

type Visitor = (start: number, end: number, low: number, high: number) => void;

/** Up to this size items are compared as text. Past it, that would cost too much memory and hashes stand in. */
const TEXT_COMPARISON_BYTES = 4 * 1024 * 1024;
const BUCKETS = 1 << 16;

/** Visits each item with a 64-bit hash of its tokens and line breaks. Returns how many there are. */
function eachItem(bytes: Bytes, unit: Unit, visit: Visitor): number {
  const breaksBetweenItems = unit === 'line' ? 1 : 2;
  let count = 0;
  let start = -1;
  let end = 0;
  let breaks = 0;
  let low = 0;
  let high = 0;
  for (let base = 0; base < bytes.size; ) {
    const window = bytes.window(base);
    for (let index = 0; index < window.length; index++) {
      let symbol = window[index];
      if (isSpace(symbol)) {
        if (symbol === NEWLINE && ++breaks === breaksBetweenItems && start >= 0) {
          visit(start, end, low, high);
          start = -1;
        }
        continue;
      }
      if (start < 0) {
        start = base + index;
        low = 0x243f6a88;
        high = 0x13198a2e;
        count++;
      } else if (base + index > end) {
        symbol |= breaks > 0 ? 0x200 : 0x100;
      }
      low = Math.imul(low ^ symbol, 0x2c1b3c6d);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x297a2d39);
      high ^= high >>> 13;
      low = (low + high) | 0;
      breaks = 0;
      end = base + index + 1;
    }
    base += window.length;
  }
  if (start >= 0) visit(start, end, low, high);
  return count;
}

/** A bucket of hashes whose sums differ between the two sides, if there is one. */
function unevenBucket(expected: Bytes, actual: Bytes, unit: Unit): number | undefined {
  const sums = new Int32Array(3 * BUCKETS);
  const adding =
    (sign: number): Visitor =>
    (_start, _end, low, high) => {
      const at = 3 * (high >>> 16);
      sums[at] += sign;
      sums[at + 1] += sign * low;
      sums[at + 2] += Math.imul(sign, Math.imul(high, low | 1));
    };
  eachItem(expected, unit, adding(1));
  eachItem(actual, unit, adding(-1));
  const at = sums.findIndex((sum) => sum !== 0);
  return at < 0 ? undefined : Math.floor(at / 3);
}

function canonical(item: Buffer): string {
  return item.toString('latin1').replace(/[ \t-\r]+/g, (space) => (space.includes('\n') ? '\n' : ' '));
}

export function compareUnordered(expected: Bytes, actual: Bytes, unit: Unit): Imbalance | undefined {
  const large = expected.size + actual.size > TEXT_COMPARISON_BYTES;
  const bucket = large ? unevenBucket(expected, actual, unit) : undefined;
  if (large && bucket === undefined) return undefined;

  const eachKey = (bytes: Bytes, visit: (key: string, start: number) => void): number => {
    const whole = large ? undefined : slice(bytes, 0, bytes.size);
    return eachItem(bytes, unit, (start, end, low, high) => {
      if (whole) visit(canonical(whole.subarray(start, end)), start);
      else if (high >>> 16 === bucket) visit(`${low} ${high}`, start);
    });
  };
  const owed = new Map<string, { count: number; start: number }>();
  const expectedCount = eachKey(expected, (key, start) => {
    const item = owed.get(key);
    if (item) item.count++;
    else owed.set(key, { count: 1, start });
  });
  let surplusAt: number | undefined;
  let repeated = false;
  const actualCount = eachKey(actual, (key, start) => {
    const item = owed.get(key);
    if (item && item.count > 0) item.count--;
    else if (surplusAt === undefined) {
      surplusAt = start;
      repeated = item !== undefined;
    }
  });
  const missingAt = [...owed.values()].find((item) => item.count > 0)?.start;
  if (missingAt === undefined && surplusAt === undefined) return undefined;
  return { kind: 'imbalance', unit, expectedCount, actualCount, missingAt, surplusAt, repeated };
}
