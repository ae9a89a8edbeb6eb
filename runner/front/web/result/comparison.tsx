import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Comparison, Line, Pair } from '../../../base/model/judgement.js';
import { pageText } from '../../../base/text/page.js';
import { reportText } from '../../../base/text/report.js';
import { Panel } from '../parts.js';
import { say } from '../preferences.js';

type Side = keyof Pair;

const WIDEST_GRID = 60;

/** A row's cells: its words, or the characters of a picture. */
function cellsOf({ text, marks }: Line, isPicture: boolean): { text: string; isWrong: boolean }[] {
  return [...text.matchAll(isPicture ? /\S/g : /\S+/g)].map(({ 0: cell, index }) => ({
    text: cell,
    isWrong: marks.some(([start, end]) => start < index + cell.length && end > index),
  }));
}

/** Only where both sides have one shape, and the fault is in the cells and not in the space between them. */
function gridKind({ pairs = [], cellByCell }: Comparison): 'words' | 'picture' | undefined {
  const lines = pairs.flatMap(({ expected, actual }) => [expected, actual]);
  const filled = lines.filter((line) => line !== undefined).filter(({ text }) => text !== '');
  const words = (line?: Line): string => line?.text.trim().split(/\s+/).join(' ') ?? '';
  if (
    !cellByCell ||
    filled.length < 2 ||
    lines.includes(undefined) ||
    pairs.every(({ expected, actual }) => words(expected) === words(actual))
  )
    return undefined;
  const isPicture = filled.length > 2 && filled.every(({ text }) => /^[!-~]{3,}$/.test(text));
  const widths = new Set(filled.map((line) => cellsOf(line, isPicture).length));
  const [width] = widths;
  return widths.size > 1 || width < 2 || width > WIDEST_GRID ? undefined : isPicture ? 'picture' : 'words';
}

function Grid({ pairs, side, isPicture }: { pairs: readonly Pair[]; side: Side; isPicture: boolean }): VNode {
  const lines = pairs.flatMap((pair) => pair[side] ?? []);
  return (
    <table class={`grid ${side}`}>
      <tbody>
        {lines.map((line) => (
          <tr>
            <th scope="row">{line.number}</th>
            {cellsOf(line, isPicture).map(({ text, isWrong }) => (
              <td
                class={isWrong ? 'differs' : ''}
                title={isWrong && side === 'actual' ? say(pageText.wrong) : undefined}
              >
                {isWrong ? <mark>{text}</mark> : text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function marked({ text, marks }: Line): ComponentChildren[] {
  const parts = marks.flatMap(([start, end], index) => [
    text.slice(marks[index - 1]?.[1] ?? 0, start),
    <mark>{text.slice(start, end) || ' '}</mark>,
  ]);
  return [...parts, text.slice(marks.at(-1)?.[1] ?? 0)];
}

function Lines({ pairs, side }: { pairs: readonly Pair[]; side: Side }): VNode {
  if (pairs.every((pair) => !pair[side]?.text)) return <pre class="muted">{say(reportText.empty)}</pre>;
  return (
    <table class={`lines ${side}`}>
      <tbody>
        {pairs.map(({ [side]: line }) => (
          <tr>
            <th scope="row">{line?.number ?? ' '}</th>
            <td>{line && marked(line)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SideBySide({ comparison }: { comparison: Comparison }): VNode {
  const { pairs = [], oneOfMany } = comparison;
  const kind = gridKind(comparison);
  const titles = { expected: oneOfMany ? reportText.oneAnswer : reportText.expected, actual: reportText.actual };
  const holder = useRef<HTMLDivElement>(null);
  // The two sides scroll as one, and start at the first difference.
  useLayoutEffect(() => {
    const sides = [...(holder.current?.querySelectorAll<HTMLElement>('.panel-body') ?? [])];
    for (const [index, side] of sides.entries()) {
      side.onscroll = () =>
        side.matches(':hover, :focus') && sides[1 - index].scrollTo(side.scrollLeft, side.scrollTop);
      const [mark, frame] = [side.querySelector('mark')?.getBoundingClientRect(), side.getBoundingClientRect()];
      if (mark)
        side.scrollBy(
          mark.right > frame.right ? mark.left - frame.left - frame.width / 2 : 0,
          mark.bottom > frame.bottom ? mark.top - frame.top - frame.height / 2 : 0,
        );
    }
  }, [comparison]);
  return (
    <div class="side-by-side" ref={holder}>
      {(['expected', 'actual'] as const).map((side) => (
        <Panel title={titles[side]}>
          {kind ? (
            <Grid pairs={pairs} side={side} isPicture={kind === 'picture'} />
          ) : (
            <Lines pairs={pairs} side={side} />
          )}
          {comparison[side].continues && <pre>…</pre>}
        </Panel>
      ))}
    </div>
  );
}
