import { setMaxListeners } from 'node:events';

export interface Stoppable {
  /** Aborts when its parent does, or when `stop` is called. */
  readonly signal: AbortSignal;
  stop(): void;
}

/** For ending one part of some work while the rest goes on. Call `stop` in the end, to let go of the parent. */
export function stoppable(parent: AbortSignal): Stoppable {
  const controller = new AbortController();
  const forward = (): void => controller.abort(parent.reason);
  setMaxListeners(0, controller.signal);
  if (parent.aborted) forward();
  parent.addEventListener('abort', forward);
  function stop(): void {
    parent.removeEventListener('abort', forward);
    controller.abort();
  }
  return { signal: controller.signal, stop };
}

/** Does some work in at most this time. Past it the work's programs are ended, and nothing is returned. */
export async function within<Result>(
  milliseconds: number,
  parent: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const { signal, stop } = stoppable(parent);
  const timer = setTimeout(stop, Math.max(0, milliseconds));
  try {
    return await work(signal);
  } catch (error) {
    parent.throwIfAborted();
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    stop();
  }
}
