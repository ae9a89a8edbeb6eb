import type { CaseResult, CaseVerdict, Judgement, Submission, Verdict } from '../model/judgement.js';
import { verbatim } from '../model/text.js';
import { KB } from '../model/units.js';
import { reportText, verdictNames } from '../text/report.js';
import type { Screen } from './screen.js';

export function verdictLabel(screen: Screen, verdict: Verdict): string {
  const { paint } = screen;
  const colour = verdict === 'AC' ? paint.green : verdict === 'WA' || verdict === 'RE' ? paint.red : paint.yellow;
  return paint.bold(colour(`${verdict} ${screen.say(verdictNames[verdict])}`));
}

export function heading(screen: Screen, { problem, file, origin, language }: Submission): string[] {
  const { paint } = screen;
  const note = origin === 'example' ? reportText.example(problem) : origin === 'newest' ? reportText.newest : undefined;
  const title = [paint.bold(screen.word(problem)), screen.path(file), screen.word(language.name)].join(
    paint.dim(' · '),
  );
  return [title, ...(note ? screen.paragraph(note).map(paint.yellow) : [])];
}

export function usage(screen: Screen, { limits, language }: Submission, results: readonly CaseResult[]): string[] {
  const ran = results.filter((each) => each.verdict !== 'SKIPPED' && each.verdict !== 'JE');
  if (ran.length === 0) return [];
  const most = (measure: (result: CaseResult) => number): number =>
    ran.reduce((top, each) => Math.max(top, measure(each)), 0);
  const measured = ran[0].cpuMs !== null;
  const time = reportText.time(
    most((each) => each.cpuMs ?? each.wallMs),
    limits.timeMs,
    measured,
    language.timeFactor,
    language.name,
  );
  const memory = measured
    ? reportText.memory(most((each) => each.memoryKb ?? 0) * KB, limits.memoryBytes)
    : reportText.memoryUnmeasured;
  return screen.paragraph(verbatim(`${screen.say(time)} · ${screen.say(memory)}`));
}

function tallyLine(screen: Screen, { verdict, cases }: Judgement): string {
  const counts = new Map<CaseVerdict, number>();
  for (const each of cases) counts.set(each.verdict, (counts.get(each.verdict) ?? 0) + 1);
  const parts = [screen.say(reportText.passed(counts.get('AC') ?? 0, cases.length))];
  for (const [kind, count] of counts) {
    if (kind !== 'AC') parts.push(kind === 'SKIPPED' ? screen.say(reportText.skipped(count)) : `${count} ${kind}`);
  }
  return [verdictLabel(screen, verdict), ...parts].join(screen.paint.dim(' · '));
}

export function summary(screen: Screen, judgement: Judgement): string[] {
  if (judgement.verdict === 'CE') return [verdictLabel(screen, 'CE')];
  const { score, maxScore, groups } = judgement;
  const parts = groups.map((group) => `${screen.word(group.name)} ${group.score}/${group.points}`);
  const scoreLine =
    groups.length > 0 && judgement.verdict !== 'AC' ? screen.paragraph(reportText.score(score, maxScore, parts)) : [];
  return [tallyLine(screen, judgement), ...scoreLine, ...usage(screen, judgement, judgement.cases)];
}
