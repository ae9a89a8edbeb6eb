import { build } from '../compile/build.js';
import { openWorkshop } from '../compile/workshop.js';
import type { Judged } from '../explain/subject.js';
import type { CaseRun } from '../judge/judge-case.js';
import { judgeCases, type Pace } from '../judge/judge-cases.js';
import { Tally } from '../judge/tally.js';
import { Fault } from '../model/fault.js';
import type { Judgement, JudgingEvent } from '../model/judgement.js';
import type { Case } from '../model/problem.js';
import { Materials } from '../prepare/materials.js';
import { problemText } from '../text/problem.js';
import { ownCases } from '../workspace/own-cases.js';
import type { Workspace } from '../workspace/workspace.js';
import { openEntry, type Target } from './entry.js';

export interface SubmitRequest extends Target, Pace {
  readonly caseNames: readonly string[];
  readonly samples?: boolean;
  readonly explain: boolean;
}

/** Thousands of cases must not each keep their stderr in memory. */
const MOST_KEPT_WHOLE = 200;

function withoutTexts(run: CaseRun): CaseRun {
  return { ...run, evidence: undefined, outcome: run.outcome && { ...run.outcome, stderr: '' } };
}

function chosenCases(all: readonly Case[], { caseNames, samples }: SubmitRequest): readonly Case[] {
  const names = all.map((each) => each.name);
  const unknown = caseNames.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Fault(problemText.noSuchCase(unknown, names));
  const cases = all.filter(
    (each) => (caseNames.length === 0 || caseNames.includes(each.name)) && (!samples || each.sample),
  );
  if (cases.length === 0) throw new Fault(problemText.noSamples);
  return cases;
}

export async function* submit(
  workspace: Workspace,
  request: SubmitRequest,
  signal: AbortSignal,
): AsyncGenerator<JudgingEvent> {
  const entry = await openEntry(workspace, request);
  const { problem, languages, language, source, submission } = entry;
  const cases = chosenCases([...problem.cases, ...ownCases(workspace, problem)], request);
  yield { type: 'started', submission, caseCount: cases.length };

  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const { program, ...compile } = await build(workshop, submission.file, source, language);
    const tally = new Tally(problem);
    const judged: Judged[] = [];
    const trial = program && { workshop, program, materials: new Materials(workshop, problem) };
    if (trial) {
      yield { type: 'compiled' };
      for await (const run of judgeCases(trial, cases, { ...request, isScoring: tally.isScoring })) {
        tally.add(cases[judged.length], run);
        judged.push({ testCase: cases[judged.length], run: judged.length < MOST_KEPT_WHOLE ? run : withoutTexts(run) });
        yield { type: 'case', result: run.result };
      }
    }

    const judgement: Judgement = { ...submission, ...tally.summary(trial ? undefined : 'CE'), compile, findings: [] };
    yield { type: 'judged', judgement };
    const explanation =
      request.explain &&
      (await (await import('./explanation.js')).explanationOf(entry, compile.message, trial, judged));
    yield { type: 'finished', judgement: { ...judgement, ...explanation } };
  } finally {
    await workshop.close();
  }
}
