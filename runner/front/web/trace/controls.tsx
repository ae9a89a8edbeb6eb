import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Timeline, Write } from '../../../base/model/timeline.js';
import { traceText } from '../../../base/text/trace.js';
import { say } from '../preferences.js';

const SPEEDS = [1, 3, 10, 30, 100];
const MOST_FRAMES_A_SECOND = 20;

const changesData = ({ slot, value, isGiven }: Write): boolean =>
  !isGiven && (slot.parent !== undefined || typeof value === 'object');

interface Props {
  readonly timeline: Timeline;
  readonly step: number;
  /** Playing stops when this changes, as the learner has jumped somewhere. */
  readonly jumps: number;
  move(step: number): void;
}

export function Controls({ timeline, step, jumps, move }: Props): VNode {
  const { lastStep, writes } = timeline;
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[1]);
  function go(target: number): void {
    setPlaying(false);
    move(target);
  }
  function toggle(): void {
    if (step === lastStep) move(1);
    setPlaying(!isPlaying);
  }
  // An effect that waited for the paint could undo a key that is pressed before it.
  useLayoutEffect(() => setPlaying(false), [jumps]);
  useLayoutEffect(() => {
    if (!isPlaying || step === lastStep) return setPlaying(false);
    const stride = Math.ceil(speed / MOST_FRAMES_A_SECOND);
    const timer = setTimeout(() => move(step + stride), (1000 * stride) / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed]);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, shiftKey, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement) return;
      const action = new Map([
        [
          'ArrowRight',
          () =>
            go(shiftKey ? (writes.find((each) => each.step > step && changesData(each))?.step ?? lastStep) : step + 1),
        ],
        [
          'ArrowLeft',
          () => go(shiftKey ? (writes.findLast((each) => each.step < step && changesData(each))?.step ?? 1) : step - 1),
        ],
        ['Home', () => go(1)],
        ['End', () => go(lastStep)],
        [' ', toggle],
      ]).get(key);
      if (action) event.preventDefault();
      action?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return (
    <div class="controls">
      <button type="button" title={say(traceText.first)} aria-label={say(traceText.first)} onClick={() => go(1)}>
        ⇤
      </button>
      <button type="button" onClick={() => go(step - 1)}>
        ← {say(traceText.previous)}
      </button>
      <button type="button" class="primary" onClick={() => go(step + 1)}>
        {say(traceText.next)} →
      </button>
      <button type="button" title={say(traceText.last)} aria-label={say(traceText.last)} onClick={() => go(lastStep)}>
        ⇥
      </button>
      <button type="button" class="play" onClick={toggle}>
        {say(isPlaying ? traceText.pause : traceText.play)}
      </button>
      <select
        aria-label={say(traceText.speed)}
        value={speed}
        onChange={({ currentTarget }) => {
          setSpeed(Number(currentTarget.value));
          currentTarget.blur();
        }}
      >
        {SPEEDS.map((each) => (
          <option value={each}>{say(traceText.perSecond(each))}</option>
        ))}
      </select>
      <input
        type="range"
        min={1}
        max={lastStep}
        value={step}
        aria-label={say(traceText.stepOf(step, lastStep))}
        onInput={({ currentTarget }) => go(Number(currentTarget.value))}
      />
      <output>{say(traceText.stepOf(step, lastStep))}</output>
    </div>
  );
}
