import { readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { type Cache, markUsed } from '../../base/files/cache.js';
import { hashOf } from '../../base/files/hash.js';
import { packaged } from '../../base/files/installation.js';
import { stampOf } from '../../base/files/paths.js';
import type { Language } from '../../base/model/language.js';
import { MB } from '../../base/model/units.js';
import { ask, startDetached } from '../process/command.js';
import type { Toolchain } from './toolchain.js';
import { isClang } from './toolchain.js';

/** A precompiled `<bits/stdc++.h>`, which fits only one compiler with one set of flags. */
export interface Header {
  readonly key: string;
  readonly command: readonly string[];
}

export const HEADER_FILE = join('bits', 'stdc++.h.gch');
export const STAMP_FILE = 'stamp';
export const LOCK_FILE = 'lock';
export const FAILED_FILE = 'failed';
const RETRY_AFTER_MS = 60 * 60 * 1000;
/** A header takes about 100 MB; in a smaller cache it would be built only to be evicted. */
const SMALLEST_CACHE = 400 * MB;

/** Only GCC picks a precompiled header up from an include folder. */
export function headerFor(language: Language, toolchain: Toolchain): Header | undefined {
  if (language.id !== 'cpp' || isClang(toolchain)) return undefined;
  const command = [
    toolchain.path,
    '-DONLINE_JUDGE',
    ...language.flags.filter((flag) => !/^-(l|L|Wl,|static|ftrivial-auto-var-init)/.test(flag)),
  ];
  return { key: hashOf(toolchain.identity, command), command };
}

/** Too large to copy or hash for each compile, so its stamp stands in for that. */
export function isIntact(folder: string): boolean {
  try {
    return readFileSync(join(folder, STAMP_FILE), 'utf8') === stampOf(join(folder, HEADER_FILE));
  } catch {
    return false;
  }
}

function failedLately(folder: string): boolean {
  try {
    return Date.now() - statSync(join(folder, FAILED_FILE)).mtimeMs < RETRY_AFTER_MS;
  } catch {
    return false;
  }
}

export class HeaderCache {
  private readonly missing = new Map<string, Header>();

  private readonly awaited = new Set<string>();

  constructor(private readonly cache: Cache) {}

  /** The include folder that holds the header. If there is none yet, it is built after this run. */
  find(header: Header): string | undefined {
    const folder = join(this.cache.folder, 'headers', header.key);
    if (isIntact(folder)) {
      markUsed(folder);
      this.missing.delete(header.key);
      return folder;
    }
    if (!failedLately(folder) && this.cache.limitBytes >= SMALLEST_CACHE) this.missing.set(header.key, header);
    return undefined;
  }

  /** Starts the one process that may outlive a run. It waits until now so as not to disturb the timing. */
  buildMissing(): void {
    // From a folder that will last: a compiler fails if its own is removed meanwhile.
    if (this.missing.size > 0) startDetached(this.builder(), parse(this.cache.folder).root);
  }

  /** For a long run of compiles, which it pays to hold up. Each header is waited for only once. */
  async buildMissingNow(signal: AbortSignal): Promise<void> {
    if ([...this.missing.keys()].every((key) => this.awaited.has(key))) return;
    for (const key of this.missing.keys()) this.awaited.add(key);
    await ask(this.builder(), { signal, timeoutMs: 120_000 });
  }

  private builder(): string[] {
    const order = {
      cacheFolder: this.cache.folder,
      limitBytes: this.cache.limitBytes,
      headers: [...this.missing.values()],
    };
    return [process.execPath, packaged('dist', 'precompile.cjs'), JSON.stringify(order)];
  }
}
