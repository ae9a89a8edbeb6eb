import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { TracePage } from '../../../base/model/page.js';
import { sentences, type Text } from '../../../base/model/text.js';
import { Timeline } from '../../../base/model/timeline.js';
import { reportText } from '../../../base/text/report.js';
import { traceText } from '../../../base/text/trace.js';
import { Badge, Notice, Said } from '../parts.js';
import { say } from '../preferences.js';
import { CallStack, CallTree } from './calls.js';
import { Controls } from './controls.js';
import { type Jump, toFinding, toLine, toWord, toWrite } from './jumps.js';
import { Listing } from './listing.js';
import { namedAt } from './named.js';
import { Narration } from './narration.js';
import { Stream } from './streams.js';
import type { Moment } from './values.js';
import { Variables } from './variables.js';

function Box({ title, name, children }: { title: Text; name: string; children: ComponentChildren }): VNode {
  return (
    <figure class={`box ${name}`}>
      <figcaption>{say(title)}</figcaption>
      {children}
    </figure>
  );
}

interface Props {
  readonly page: TracePage;
  /** Where to begin: at a step, or at a finding's line. */
  readonly start?: { readonly step?: number; readonly line?: number };
  onStep?(step: number): void;
  /** Put at the end of the heading. */
  readonly children: ComponentChildren;
}

interface State {
  readonly step: number;
  readonly jump?: Jump & { readonly from: number };
  readonly jumps: number;
}

/** Steps through a trace. The judge's page and the file that `--html` writes both show this. */
export function Player({ page, start, onStep, children }: Props): VNode {
  const { trace } = page;
  const timeline = useMemo(() => new Timeline(trace.recording), [trace]);
  const sourceLines = useMemo(() => trace.source.split('\n'), [trace]);
  const { lines, lastStep, badIndexes, calls } = timeline;
  const inside = (step: number): number => Math.max(1, Math.min(lastStep, step));
  const [{ step, jump, jumps }, setState] = useState<State>(() => {
    const first =
      start?.step === undefined && start?.line !== undefined
        ? toFinding(timeline, trace, start.line)
        : { step: inside(start?.step ?? 1) };
    return { step: first.step, jump: { ...first, from: first.step }, jumps: 0 };
  });
  function show(next: State): void {
    setState(next);
    onStep?.(next.step);
  }
  const follow = (to: Jump): void => show({ step: to.step, jump: { ...to, from: step }, jumps: jumps + 1 });
  const goTo = (target: number): void => follow({ step: inside(target) });
  const isPython = page.language.startsWith('py');
  const named = namedAt(timeline, step, sourceLines[lines[step] - 1] ?? '', isPython);
  const moment: Moment = {
    step,
    named: new Set(named.flatMap(({ slot }) => (slot.parent ? [slot] : []))),
    picked: jump?.slot,
    onPick: (slot, character) => follow(toWrite(timeline, step, slot, character)),
  };
  const [bad] = badIndexes;
  const stream = (side: 'read' | 'printed'): VNode => (
    <Stream
      trace={trace}
      timeline={timeline}
      side={side}
      step={step}
      onWord={(word) => follow(toWord(step, word, side))}
    />
  );
  const isFaulty = badIndexes.some((each) => each.step === step) || (step === lastStep && trace.crash !== undefined);
  return (
    <div class="player">
      <header>
        <h1>{say(page.title)}</h1>
        {(trace.checked || trace.result.verdict !== 'AC') && <Badge verdict={trace.result.verdict} />}
        <span class="muted">
          {page.file} · {say(trace.about)}
        </span>
        {children}
      </header>
      {trace.result.verdict !== 'AC' && trace.result.message && <p class="fault">{say(trace.result.message)}</p>}
      {trace.notes.map((note) => (
        <Notice text={note} />
      ))}
      {bad && (
        <p class="notice bad">
          <button type="button" class="link" onClick={() => goTo(bad.step)}>
            <Said text={sentences(traceText.atStep(bad.step, lines[bad.step]), traceText.badIndex(bad))} />
          </button>
        </p>
      )}
      {lastStep === 0 ? (
        <Notice text={traceText.noSteps} />
      ) : (
        <>
          <Controls
            timeline={timeline}
            step={step}
            jumps={jumps}
            move={(target) => show({ step: inside(target), jumps })}
          />
          <div class="boxes">
            <Box title={traceText.code} name="of-code">
              <Listing
                source={trace.source}
                isPython={isPython}
                step={step}
                line={lines[step]}
                isFaulty={isFaulty}
                onLine={(line) => follow(toLine(timeline, step, line))}
              />
              <Narration trace={trace} timeline={timeline} moment={moment} named={named} jump={jump} goTo={goTo} />
            </Box>
            <Box title={traceText.variables} name="of-variables">
              {calls.length > 1 && <CallStack timeline={timeline} step={step} goTo={goTo} />}
              <div class="scrolls">
                <Variables timeline={timeline} moment={moment} />
              </div>
            </Box>
            <div class="side">
              {calls.length > 1 && (
                <Box title={traceText.calls} name="of-calls">
                  <CallTree timeline={timeline} step={step} goTo={goTo} />
                </Box>
              )}
              <Box title={trace.interactive ? reportText.secret : traceText.inputRead} name="of-text">
                {stream('read')}
              </Box>
              <Box title={trace.interactive ? reportText.dialogue : traceText.printedSoFar} name="of-text">
                {stream('printed')}
              </Box>
              {trace.expected !== undefined && trace.result.verdict !== 'AC' && (
                <Box title={reportText.expected} name="of-text">
                  <div class="scrolls stream">{trace.expected.slice(0, 20_000)}</div>
                </Box>
              )}
            </div>
          </div>
          <p class="keys muted">{say(traceText.keys)}</p>
        </>
      )}
    </div>
  );
}
