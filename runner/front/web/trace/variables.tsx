import type { VNode } from 'preact';
import { type Call, callText, type Slot, type Timeline, type Variable } from '../../../base/model/timeline.js';
import { traceText } from '../../../base/text/trace.js';
import { say } from '../preferences.js';
import { variablesAt } from './named.js';
import { type Moment, Value } from './values.js';

/** The recorder follows the variables of this many of the outermost calls, as well as the innermost. */
const OUTER_CALLS = 2;

export function stackOf(innermost: Call | undefined): Call[] {
  const stack = [];
  for (let call = innermost; call; call = call.parent) stack.push(call);
  return stack.reverse();
}

const isUnwritten = ({ writes, parts }: Slot): boolean =>
  writes.every(({ isGiven }) => isGiven) && parts.every(isUnwritten);

/** Single values come first, then what the program works on, and last the tables that never change. */
function rankOf({ value }: Variable): number {
  const shown = value.writes.at(-1)?.value;
  if (typeof shown !== 'object' || !('size' in shown)) return 0;
  if ('items' in shown) return 2;
  if (isUnwritten(value)) return 4;
  return value.part(0)?.part(0) ? 1 : 3;
}

function Scope({
  title,
  variables,
  moment,
}: {
  title: string;
  variables: readonly Variable[];
  moment: Moment;
}): VNode | null {
  const shown = variablesAt(variables, moment.step).sort((left, right) => rankOf(left) - rankOf(right));
  const draw = (isSingle: boolean): VNode => (
    <div class={isSingle ? 'singles' : 'blocks'}>
      {shown
        .filter((each) => (rankOf(each) === 0) === isSingle)
        .map(({ name, value, firstStep }) => (
          <Value key={`${name} ${firstStep}`} slot={value} moment={moment} neighbours={shown} />
        ))}
    </div>
  );
  return variables.length === 0 ? null : (
    <section class="scope">
      <h3>{title}</h3>
      {draw(true)}
      {draw(false)}
    </section>
  );
}

/** The globals come first, as they stay where they are while calls come and go. */
export function Variables({ timeline, moment }: { timeline: Timeline; moment: Moment }): VNode {
  const stack = stackOf(timeline.callAt[moment.step]);
  const name = stack.at(-1)?.name;
  const calls = stack.filter(
    (call, depth) => depth === stack.length - 1 || (depth < OUTER_CALLS && call.name !== name),
  );
  return (
    <>
      <Scope title={say(traceText.globals)} variables={timeline.globals} moment={moment} />
      {calls.map((call) => (
        <Scope key={call.depth} title={callText(call)} variables={call.variables} moment={moment} />
      ))}
    </>
  );
}
