import { setMaxListeners } from 'node:events';
import { openBackEnd } from '../process/back-end.js';
import type { Machine } from '../process/execute.js';
import type { Cache } from '../workspace/cache.js';
import { discard, Scratch } from '../workspace/scratch.js';
import { HeaderCache } from './header-cache.js';
import type { LanguageTable } from './language-table.js';

/** All that building and running programs needs. Close it to leave nothing behind. */
export interface Workshop extends Machine {
  readonly cache: Cache;
  readonly headers: HeaderCache;
  readonly languages: LanguageTable;
  atClose(release: () => void): void;
  close(): Promise<void>;
}

export async function openWorkshop(cache: Cache, languages: LanguageTable, signal: AbortSignal): Promise<Workshop> {
  setMaxListeners(0, signal);
  const scratch = new Scratch();
  const backEnd = await openBackEnd(cache, scratch, signal).catch((error: unknown) => {
    discard(scratch.folder);
    throw error;
  });
  const headers = new HeaderCache(cache);
  const releases: (() => void)[] = [];
  async function close(): Promise<void> {
    for (const release of releases) release();
    await backEnd.close();
    discard(scratch.folder);
    cache.trim();
    if (!signal.aborted) headers.buildMissing();
  }
  return {
    cache,
    languages,
    scratch,
    backEnd,
    headers,
    signal,
    close,
    atClose: (release) => void releases.push(release),
  };
}

export interface Stoppable extends Workshop {
  /** Ends the programs started through this workshop, and no others. */
  stop(): void;
}

export function stoppable(workshop: Workshop): Stoppable {
  const controller = new AbortController();
  const forward = (): void => controller.abort(workshop.signal.reason);
  setMaxListeners(0, controller.signal);
  if (workshop.signal.aborted) forward();
  workshop.signal.addEventListener('abort', forward);
  function stop(): void {
    workshop.signal.removeEventListener('abort', forward);
    controller.abort();
  }
  return { ...workshop, signal: controller.signal, stop };
}

/** Does some work in at most this time. Past it the work's programs are ended, and nothing is returned. */
export async function within<Result>(
  workshop: Workshop,
  milliseconds: number,
  work: (workshop: Workshop) => Promise<Result>,
): Promise<Result | undefined> {
  const limited = stoppable(workshop);
  const timer = setTimeout(limited.stop, Math.max(0, milliseconds));
  try {
    return await work(limited);
  } catch (error) {
    workshop.signal.throwIfAborted();
    if (limited.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    limited.stop();
  }
}
