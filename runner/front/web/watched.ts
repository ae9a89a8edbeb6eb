import { useLayoutEffect, useState } from 'preact/hooks';

/** State that outlives the views that show it. */
export class Watched {
  private readonly listeners = new Set<() => void>();

  /** Gives the function that stops listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }
}

export function useWatched<State extends Watched>(state: State): State {
  const [, redraw] = useState({});
  useLayoutEffect(() => state.listen(() => redraw({})), [state]);
  return state;
}
