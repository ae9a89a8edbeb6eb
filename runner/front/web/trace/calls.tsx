import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Call, callText, type Timeline } from '../../../base/model/timeline.js';
import { traceText } from '../../../base/text/trace.js';
import { say } from '../preferences.js';
import { useCurrentInSight } from './scrolling.js';
import { stackOf } from './variables.js';

/** This many rows are drawn on each side of the current call. */
const NEARBY_ROWS = 60;
/** In a larger tree, a call folds when it returns. */
const LARGEST_OPEN_TREE = 300;
const DEEPEST_INDENT = 14;
const LONGEST_STACK = 6;

interface Props {
  readonly timeline: Timeline;
  readonly step: number;
  goTo(step: number): void;
}

export function CallStack({ timeline, step, goTo }: Props): VNode {
  const stack = stackOf(timeline.callAt[step]);
  const shown = stack.filter(({ depth }) => depth === 0 || depth > stack.length - LONGEST_STACK);
  return (
    <p class="stack">
      <span class="muted">{say(traceText.stack)}</span>
      {shown.map((call, index) => (
        <button type="button" class="quiet" key={call.depth} onClick={() => goTo(call.step)}>
          {index > 0 && (call.parent === shown[index - 1] ? '› ' : `› … ${stack.length - shown.length} … › `)}
          {callText(call)}
        </button>
      ))}
    </p>
  );
}

/** The calls made so far. */
export function CallTree({ timeline, step, goTo }: Props): VNode {
  const [choices, setChoices] = useState<ReadonlyMap<Call, boolean>>(new Map());
  const box = useCurrentInSight(step);
  const { calls, callAt } = timeline;
  const isFolded = (call: Call): boolean =>
    choices.get(call) ?? (call.lastStep < step && calls.length > LARGEST_OPEN_TREE);
  const rows: Call[] = [];
  let foldedAt = Infinity;
  for (const call of calls) {
    if (call.step > step) break;
    if (call.depth > foldedAt) continue;
    rows.push(call);
    foldedAt = isFolded(call) ? call.depth : Infinity;
  }
  const current = stackOf(callAt[step]).find(isFolded) ?? callAt[step];
  const middle = current ? rows.indexOf(current) : rows.length;
  const first = Math.max(0, middle - NEARBY_ROWS);
  const shown = rows.slice(first, middle + NEARBY_ROWS);
  const shift = Math.max(0, (current?.depth ?? 0) - DEEPEST_INDENT);
  return (
    <div class="scrolls tree" ref={box}>
      {first > 0 && (
        <button type="button" class="quiet" onClick={() => goTo(rows[first - 1].step)}>
          … {say(traceText.moreCalls(first))}
        </button>
      )}
      {shown.map((call) => {
        const hasReturned = call.lastStep <= step;
        const hasChildren = call.children.length > 0 && call.children[0].step <= step;
        return (
          <div
            key={call.step}
            class={call === current ? 'current' : hasReturned ? 'done' : 'open'}
            style={{ '--depth': Math.max(0, call.depth - shift) }}
          >
            <button
              type="button"
              class="fold"
              disabled={!hasChildren}
              aria-label={say(traceText.fold)}
              aria-expanded={!isFolded(call)}
              onClick={() => setChoices(new Map(choices).set(call, !isFolded(call)))}
            >
              {!hasChildren ? '·' : isFolded(call) ? '▸' : '▾'}
            </button>
            <button type="button" onClick={() => goTo(call.step)}>
              {callText(call)}
            </button>
            {hasReturned && (
              <button type="button" class="returned" onClick={() => goTo(call.lastStep)}>
                {call.result === undefined ? '↩' : `→ ${call.result}`}
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
