import type { VNode } from 'preact';
import { traceText } from '../../../base/text/trace.js';
import { say } from '../preferences.js';
import type { TraceWish } from '../trace/trace.js';

/** Absent where the program cannot be traced. */
export type Tracer = ((wish: TraceWish) => void) | undefined;

export function StepThrough({ trace, wish, look }: { trace: Tracer; wish: TraceWish; look?: string }): VNode | null {
  return trace ? (
    <button type="button" class={look} onClick={() => trace(wish)}>
      {say(traceText.stepThrough)}
    </button>
  ) : null;
}
