import type { Explanation } from '../../base/model/explanation.js';
import type { AttemptDetail, Lesson } from '../../base/model/history.js';
import type { Judgement } from '../../base/model/judgement.js';
import type { Change } from '../../base/model/submission.js';
import { clip } from '../../base/text/printable.js';

const LONGEST_INPUT = 2000;

/** A case that was skipped either time says nothing. */
export function changeSince(previous: AttemptDetail, source: string, { cases }: Judgement): Change {
  const before = new Map(previous.cases);
  const turned = cases.filter(({ name, verdict }) =>
    [verdict, before.get(name) ?? 'SKIPPED'].every((each) => each !== 'SKIPPED' && each !== 'JE'),
  );
  return {
    sameSource: previous.source === source,
    fixed: turned.filter(({ name, verdict }) => verdict === 'AC' && before.get(name) !== 'AC').map(({ name }) => name),
    broke: turned.filter(({ name, verdict }) => verdict !== 'AC' && before.get(name) === 'AC').map(({ name }) => name),
  };
}

export function lessonOf(
  { smallestFailure }: Judgement,
  { findings, counterexample }: Explanation = { findings: [] },
): Lesson {
  if (counterexample)
    return {
      findings,
      message: counterexample.result.message,
      input: clip(counterexample.transcript.input, LONGEST_INPUT),
    };
  if (!smallestFailure) return { findings };
  const { result, evidence } = smallestFailure;
  const input = clip([...evidence.input.lines, ...(evidence.input.continues ? ['…'] : [])].join('\n'), LONGEST_INPUT);
  return { findings, caseName: result.name, message: result.message, input };
}
