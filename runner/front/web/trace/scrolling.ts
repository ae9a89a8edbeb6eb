import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keeps the `.current` element inside a box in sight. Only that box scrolls, and only when it has to. */
export function useCurrentInSight(step: number): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, box.current?.querySelector('.current')].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (outer && inner && (inner.top < outer.top || inner.bottom > outer.bottom - outer.height / 8))
      box.current?.scrollBy(0, inner.top - outer.top - outer.height / 2);
  }, [step]);
  return box;
}
