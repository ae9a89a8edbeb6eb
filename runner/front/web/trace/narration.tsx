import type { VNode } from 'preact';
import type { Timeline } from '../../../base/model/timeline.js';
import type { Trace } from '../../../base/model/trace.js';
import { stepPhrases, traceText } from '../../../base/text/trace.js';
import { Said } from '../parts.js';
import { say } from '../preferences.js';
import type { Jump } from './jumps.js';
import type { Named } from './named.js';
import type { Moment } from './values.js';

interface Props {
  readonly trace: Trace;
  readonly timeline: Timeline;
  readonly moment: Moment;
  readonly named: readonly Named[];
  /** The click that led here, and the step that it was made at. */
  readonly jump?: Jump & { readonly from: number };
  goTo(step: number): void;
}

/** What this step did, the values that its line uses, and the answer to the last click. */
export function Narration({ trace, timeline, moment, named, jump, goTo }: Props): VNode {
  const { step } = moment;
  const { lines, lastStep, badIndexes } = timeline;
  const ending = trace.crash ? traceText.crashed(trace.crash) : trace.truncated ? traceText.cut(lastStep) : undefined;
  const faults = [
    ...badIndexes
      .filter((each) => each.step === step)
      .slice(0, 1)
      .map(traceText.badIndex),
    ...(ending && step === lastStep ? [ending] : []),
  ];
  const phrases = [...stepPhrases(timeline, step), ...(step === lastStep && !ending ? [traceText.ended] : [])];
  const sourceLines = trace.source.split('\n');
  return (
    <div class="narration">
      <p class="did">
        <strong>{say(traceText.line(lines[step]))}</strong>
        {phrases.map((phrase) => (
          <span>
            <Said text={phrase} />
          </span>
        ))}
      </p>
      {faults.map((fault) => (
        <p class="notice bad">
          <Said text={fault} />
        </p>
      ))}
      <p class="uses">
        {named.map(({ text, slot }) => {
          const value = slot.textAt(step);
          return value === undefined || (!slot.parent && value.length > 24) ? null : (
            <button
              type="button"
              key={text}
              class={slot.parent ? 'named' : undefined}
              onClick={() => moment.onPick(slot)}
            >
              {text}
              {text !== slot.name && <span class="muted"> → {slot.name}</span>} = <b>{value}</b>
            </button>
          );
        })}
      </p>
      {jump?.remark && (
        <div class="notice answer" role="status">
          <p>
            <Said text={jump.remark} />{' '}
            {jump.from !== step && (
              <button type="button" class="link" onClick={() => goTo(jump.from)}>
                {say(traceText.backToStep(jump.from))}
              </button>
            )}
          </p>
          {jump.slot && jump.others?.[0] && (
            <p>
              <Said text={traceText.otherWriters(jump.slot.root.name)} />
            </p>
          )}
          {jump.others?.map((other) => (
            <button type="button" class="link writer" onClick={() => goTo(other)}>
              {say(traceText.line(lines[other]))} <code>{sourceLines[lines[other] - 1]?.trim()}</code>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
