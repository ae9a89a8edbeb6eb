import type { Text } from '../../../base/model/text.js';
import { countUpTo, type Slot, type Timeline } from '../../../base/model/timeline.js';
import type { Trace } from '../../../base/model/trace.js';
import { traceText } from '../../../base/text/trace.js';
import { charactersOf } from './layout.js';
import type { Word } from './streams.js';

/** Where a click leads, and what to say there. */
export interface Jump {
  readonly step: number;
  readonly remark?: Text;
  readonly slot?: Slot;
  /** Steps whose lines wrote to other parts of the same array. */
  readonly others?: readonly number[];
}

const MOST_OTHERS = 4;

function stepsWriting(slot: Slot, upTo: number, character?: number): number[] {
  const own = slot.writes.slice(0, countUpTo(slot.writes, upTo)).filter(({ step, isGiven }) => {
    const [now, before] = [step, step - 1].map(
      (at) => character !== undefined && charactersOf(slot.textAt(at) ?? '')[character],
    );
    return !isGiven && (character === undefined || now !== before);
  });
  return [...own.map(({ step }) => step), ...slot.parts.flatMap((part) => stepsWriting(part, upTo))].sort(
    (left, right) => left - right,
  );
}

/** To the step that last wrote a value. If that is this one, to the write before. */
export function toWrite({ lines, writes, callAt }: Timeline, from: number, slot: Slot, character?: number): Jump {
  const name = slot.name + (character === undefined ? '' : `[${character}]`);
  const steps = stepsWriting(slot, from, character);
  const step = steps.findLast((each) => each < from) ?? steps.at(-1);
  const ownLines = new Set(steps.map((each) => lines[each]));
  const others = new Map<number, number>();
  // A line that wrote before this cell's last write cannot be the one that should have changed it since.
  for (const write of slot.parent ? writes.slice(countUpTo(writes, step ?? 0), countUpTo(writes, from)) : [])
    if (
      !write.isGiven &&
      write.slot.root === slot.root &&
      !ownLines.has(lines[write.step]) &&
      !others.has(lines[write.step])
    )
      others.set(lines[write.step], write.step);
  const given = slot.writeAt(from)?.step ?? 0;
  const found = { slot, others: [...others.values()].slice(-MOST_OTHERS) };
  if (step !== undefined)
    return { ...found, step, remark: step === from ? traceText.firstWritten(name) : traceText.writtenHere(name, from) };
  return callAt[given]?.step === given && slot.textAt(from) !== '?'
    ? { ...found, step: given, remark: traceText.givenHere(name) }
    : { ...found, step: from, remark: traceText.neverWritten(name) };
}

export function toWord(from: number, { step, text, expected }: Word, side: 'read' | 'printed'): Jump {
  if (!Number.isInteger(step))
    return { step: from, remark: side === 'read' ? traceText.readUnseen : traceText.printedUnseen };
  return { step, remark: side === 'read' ? undefined : traceText.printedHere(text, expected) };
}

/** To the next time that a line runs, going round to its first. */
export function toLine({ lines }: Timeline, from: number, line: number): Jump {
  const step = [lines.indexOf(line, from + 1), lines.indexOf(line)].find((each) => each > 0);
  return step ? { step } : { step: from, remark: traceText.neverRuns(line) };
}

/** To where a finding's line goes wrong, or else to where it first runs. */
export function toFinding(timeline: Timeline, { crash }: Trace, line: number): Jump {
  const { badIndexes, lines, lastStep } = timeline;
  const step =
    badIndexes.find((each) => lines[each.step] === line)?.step ??
    (crash && lines[lastStep] === line ? lastStep : undefined);
  return step ? { step } : { ...toLine(timeline, 0, line), ...(!lines.includes(line) && { step: 1 }) };
}
