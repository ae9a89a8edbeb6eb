import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { KB } from '../model/units.js';
import { namesIn } from './read.js';

interface Item {
  readonly path: string;
  readonly bytes: number;
  readonly usedAt: number;
}

/** Counting small entries as this much also bounds their number, and so the time that trimming takes. */
const LEAST_BYTES = 64 * KB;
/** Only what the judge named is ever removed, wherever JUDGE_CACHE points. */
const OWN_NAME = /^[0-9a-f]{64}(\.|$)/;

function bytesIn(path: string): number {
  const status = lstatSync(path, { throwIfNoEntry: false });
  if (!status?.isDirectory()) return status?.size ?? 0;
  return namesIn(path).reduce((total, name) => total + bytesIn(join(path, name)), 0);
}

function itemsIn(folder: string): Item[] {
  return namesIn(folder)
    .filter((name) => OWN_NAME.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      const status = lstatSync(path, { throwIfNoEntry: false });
      if (!status) return [];
      const bytes = Math.max(LEAST_BYTES, status.isDirectory() ? bytesIn(path) : status.size);
      return [{ path, bytes, usedAt: status.mtimeMs }];
    });
}

/** Removes what was used longest ago until the rest fits. */
export function trimCache(folder: string, limitBytes: number): void {
  try {
    const items = [...itemsIn(join(folder, 'entries')), ...itemsIn(join(folder, 'headers'))];
    let kept = 0;
    for (const item of items.sort((left, right) => right.usedAt - left.usedAt)) {
      if (kept + item.bytes <= limitBytes) kept += item.bytes;
      else rmSync(item.path, { recursive: true, force: true });
    }
  } catch {
    // Another judge is trimming too, or the cache is not ours to change.
  }
}
