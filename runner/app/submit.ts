import { build } from '../compile/build.js';
import { openWorkshop } from '../compile/workshop.js';
import { judgeCases, type Pace } from '../judge/judge-cases.js';
import { MAX_SCORE, type Summary, Tally } from '../judge/tally.js';
import { Fault } from '../model/fault.js';
import type { Judgement, JudgingEvent } from '../model/judgement.js';
import type { Case, Problem } from '../model/problem.js';
import { Materials } from '../prepare/materials.js';
import { problemText } from '../text/problem.js';
import type { Workspace } from '../workspace/workspace.js';
import { openEntry, type Target } from './entry.js';

export interface SubmitRequest extends Target, Pace {
  readonly caseNames: readonly string[];
  readonly samples?: boolean;
}

function chosenCases(problem: Problem, { caseNames, samples }: SubmitRequest): readonly Case[] {
  const names = problem.cases.map((each) => each.name);
  const unknown = caseNames.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Fault(problemText.noSuchCase(unknown, names));
  const cases = problem.cases.filter(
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
  const { problem, languages, language, source, submission } = await openEntry(workspace, request);
  const cases = chosenCases(problem, request);
  yield { type: 'started', submission, caseCount: cases.length };

  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const { program, ...compile } = await build(workshop, submission.file, source, language);
    let summary: Summary = { verdict: 'CE', score: 0, maxScore: MAX_SCORE, cases: [] };
    if (program) {
      yield { type: 'compiled' };
      const tally = new Tally();
      for await (const run of judgeCases(
        { workshop, program, materials: new Materials(workshop, problem) },
        cases,
        request,
      )) {
        tally.add(run);
        yield { type: 'case', result: run.result };
      }
      summary = tally.summary();
    }
    const judgement: Judgement = { ...submission, ...summary, compile, findings: [] };
    yield { type: 'judged', judgement };
    yield { type: 'finished', judgement };
  } finally {
    await workshop.close();
  }
}
