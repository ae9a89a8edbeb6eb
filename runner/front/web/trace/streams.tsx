import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Timeline } from '../../../base/model/timeline.js';
import type { Trace } from '../../../base/model/trace.js';
import { useCurrentInSight } from './scrolling.js';

/** A run of characters without blanks, and the blanks after it. */
export interface Word {
  readonly text: string;
  readonly blanks: string;
  readonly isWrong: boolean;
  /** What the answer has in its place, if it is wrong. */
  readonly expected?: string;
  /** The step that read or printed its first byte. Infinity if none did. */
  readonly step: number;
}

/** A text with more words is slow to lay out, so only those near the last one read or printed are drawn. */
const MOST_WORDS = 500;
const NEARBY_WORDS = 100;

function wordsOf(trace: Trace, { positions, lastStep }: Timeline, side: 'read' | 'printed'): Word[] {
  const whole = side === 'read' ? trace.input : trace.output;
  const wrong = new Set(side === 'read' ? [] : trace.wrong.map(([start]) => start));
  const answers = trace.expected?.split('\n') ?? [];
  const encoder = new TextEncoder();
  let [bytes, next, row, column] = [0, 0, 0, 0];
  return [...whole.matchAll(/(\S+|^)(\s*)/g)].map(({ 0: both, 1: text, 2: blanks, index }) => {
    while (next < positions.length && positions[next][side] <= bytes) next++;
    // Where the recorder cannot see the stream, all of it is there by the end.
    const step = positions.at(next)?.step ?? (side === 'printed' && !trace.truncated ? lastStep + 0.5 : Infinity);
    const isWrong = wrong.has(index);
    const word = {
      text,
      blanks,
      isWrong,
      expected: isWrong ? answers.at(row)?.match(/\S+/g)?.at(column) : undefined,
      step,
    };
    const breaks = blanks.split('\n').length - 1;
    bytes += encoder.encode(both).length;
    [row, column] = [row + breaks, breaks > 0 || text === '' ? 0 : column + 1];
    return word;
  });
}

interface Props {
  readonly trace: Trace;
  readonly timeline: Timeline;
  readonly side: 'read' | 'printed';
  readonly step: number;
  onWord(word: Word): void;
}

/** The input or the output, with how far the program has come. */
export function Stream({ trace, timeline, side, step, onWord }: Props): VNode {
  const words = useMemo(() => wordsOf(trace, timeline, side), [trace]);
  const box = useCurrentInSight(step);
  const done = words.findLastIndex((word) => Math.floor(word.step) <= step);
  const reach = words.length > MOST_WORDS ? NEARBY_WORDS : MOST_WORDS;
  const first = Math.max(0, done - reach);
  const last = Math.max(0, done) + reach;
  const more = (word: Word): VNode => (
    <button type="button" onClick={() => onWord(word)}>
      …
    </button>
  );
  const farWrong = (from: number, to?: number): Word | undefined =>
    words.slice(from, to).find(({ isWrong }) => isWrong);
  return (
    <div class={`scrolls stream ${side}`} ref={box}>
      {first > 0 && more(farWrong(0, first) ?? words[first - 1])}
      {words.slice(first, last).map((word, index) => {
        const marks = [
          first + index <= done ? 'done' : 'later',
          word.step === step && 'fresh',
          first + index === done && 'current',
          word.isWrong && 'wrong',
        ];
        return (
          <span key={first + index}>
            <button
              type="button"
              tabIndex={word.isWrong ? 0 : -1}
              class={marks.filter(Boolean).join(' ')}
              onClick={() => onWord(word)}
            >
              {word.text}
            </button>
            {word.blanks}
          </span>
        );
      })}
      {last < words.length && more(farWrong(last) ?? words[last])}
    </div>
  );
}
