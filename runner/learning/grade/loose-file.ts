import { keyOf, NAMES, positionOf, type Word, withoutCopyMarks, wordsOf } from './file-names.js';
import type { Match, ProblemNames } from './problem-names.js';

/** How many words a label such as `第1题` may have. */
const LABEL_LENGTHS = [3, 2, 1];

/** The words as they were typed, if they can be someone's name. */
export function studentIn(name: string, words: readonly Word[]): string | undefined {
  const own = words.filter(({ text }) => text !== '+');
  const key = keyOf(own);
  if (key === '' || [NAMES.helper, NAMES.unnamed, NAMES.plainFolder].some((kind) => kind.test(key))) return undefined;
  return name.slice(own[0].start, own[own.length - 1].end);
}

function withoutRemarks(words: readonly Word[], names: ProblemNames): readonly Word[] {
  const last = words.at(-1)?.text ?? '';
  const endsInProblem = names.runsIn(words).at(-1)?.to === words.length;
  return NAMES.remark.test(last) && !/^\d/.test(last) && !endsInProblem
    ? withoutRemarks(words.slice(0, -1), names)
    : words;
}

/** How many of the last words are a label. `mayBeBare` allows a lone number or letter. */
function labelLength(words: readonly Word[], mayBeBare: boolean): number {
  const isLabel = (length: number): boolean => {
    const label = length < words.length ? positionOf(keyOf(words.slice(-length))) : undefined;
    return label !== undefined && (mayBeBare || !label.isBare);
  };
  return LABEL_LENGTHS.find(isLabel) ?? 0;
}

/** Reads `STUDENT_PROBLEM` or `PROBLEM_STUDENT`, the name of a file that is in no student's folder. */
export function readLoose(stem: string, names: ProblemNames): { student: string; match: Match } | undefined {
  const name = withoutCopyMarks(stem);
  const words = withoutRemarks(wordsOf(name), names);
  const [run, another] = names.runsIn(words);
  if (another || (run && run.from > 0 && run.to < words.length)) return undefined;
  const rest = !run ? words : run.from > 0 ? words.slice(0, run.from) : words.slice(run.to);
  const length = labelLength(rest, !run);
  const byOrder = length > 0 ? names.ordered(keyOf(rest.slice(-length))) : undefined;
  const student = studentIn(name, rest.slice(0, rest.length - length));
  const match = run?.match ?? byOrder;
  const disagrees = match && byOrder && 'problem' in match && 'problem' in byOrder && match.problem !== byOrder.problem;
  // `maze-2` and `T1-maze` are nobody's.
  const isLabel = run && positionOf(keyOf(rest)) && !(run.from > 0 && /^\d+$/.test(keyOf(rest)));
  return student === undefined || !match || disagrees || isLabel ? undefined : { student, match };
}
