import { parser as cpp } from '@lezer/cpp';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser as python } from '@lezer/python';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useCurrentInSight } from './scrolling.js';

function highlighted(source: string, isPython: boolean): VNode[] {
  const lines: VNode[][] = [[]];
  highlightCode(
    source,
    (isPython ? python : cpp).parse(source),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push(<span class={classes}>{text}</span>),
    () => lines.push([]),
  );
  return lines.map((pieces) => <code>{pieces}</code>);
}

interface Props {
  readonly source: string;
  readonly isPython: boolean;
  readonly step: number;
  readonly line: number;
  readonly isFaulty: boolean;
  onLine(line: number): void;
}

export function Listing({ source, isPython, step, line, isFaulty, onLine }: Props): VNode {
  const lines = useMemo(() => highlighted(source.replaceAll('\r', '').trimEnd(), isPython), [source]);
  const box = useCurrentInSight(step);
  return (
    <div class="scrolls listing" ref={box}>
      {lines.map((code, index) => (
        <button
          type="button"
          tabIndex={-1}
          class={index + 1 === line ? `current ${isFaulty ? 'faulty' : ''}` : undefined}
          onClick={() => onLine(index + 1)}
        >
          <span class="number">{index + 1}</span>
          {code}
        </button>
      ))}
    </div>
  );
}
