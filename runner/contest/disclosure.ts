import type { ContestRule } from '../model/contest.js';
import type { Judgement, Receipt } from '../model/judgement.js';
import { verbatim } from '../model/text.js';

/** What a contest's rules let a contestant know of a submission. It is built up, so that nothing leaks by default. */
export function receiptFor(rule: ContestRule, judgement: Judgement): Receipt {
  const { problem, title, file, origin, language, limits, verdict, compile, score, maxScore, groups } = judgement;
  const submission = { problem, title, file, origin, language, limits, rule };
  const silent = { cached: false, message: verbatim('') };
  // The judge's own failure is never hidden: the submission has to be made again.
  if (verdict === 'JE') return { ...submission, verdict, compile: silent };
  if (rule === 'oi') return { ...submission, verdict: 'HIDDEN', compile: silent };
  return rule === 'icpc'
    ? { ...submission, verdict, compile }
    : { ...submission, verdict, compile, scored: { score, maxScore, groups } };
}
