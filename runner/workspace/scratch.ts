import { lstatSync, mkdirSync, mkdtempSync, rmSync, statfsSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { namesIn } from '../document/read.js';
import { errorCode } from '../model/fault.js';
import { KB, MB } from '../model/units.js';

const PREFIX = 'pocket-judge-run-';
const NEARLY_FULL_BYTES = 256 * MB;
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** The temporary files of one run of the judge. */
export class Scratch {
  readonly folder = mkdtempSync(resolve(tmpdir(), PREFIX));
  private count = 0;

  newPath(): string {
    return join(this.folder, String(++this.count));
  }

  newFolder(): string {
    const path = this.newPath();
    mkdirSync(path);
    return path;
  }

  /** So nearly that it may have been full a moment ago, before another case's output was removed. */
  isNearlyFull(): boolean {
    const { bavail, bsize } = statfsSync(this.folder);
    return bavail * bsize < NEARLY_FULL_BYTES;
  }

  /** By trying, because free space does not show quotas or the blocks reserved for root. */
  isFull(): boolean {
    const path = this.newPath();
    try {
      writeFileSync(path, Buffer.alloc(256 * KB));
      unlinkSync(path);
      return false;
    } catch (error) {
      discard(path);
      return errorCode(error) === 'ENOSPC' || errorCode(error) === 'EDQUOT';
    }
  }
}

/** A temporary file that will not go must not cost the verdict. */
export function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // Left for a later sweep.
  }
}

/** Removes the folders of judges that lost power, or were killed together with their launcher. */
export function sweepAbandonedScratch(): void {
  for (const name of namesIn(tmpdir()).filter((each) => each.startsWith(PREFIX))) {
    const path = join(tmpdir(), name);
    const changedAt = lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt > ABANDONED_AFTER_MS) discard(path);
  }
}
