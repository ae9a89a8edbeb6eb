import { isFile } from '../document/read.js';
import type { Trial } from '../judge/judge-case.js';
import type { Explanation } from '../model/judgement.js';
import type { Case, Data } from '../model/problem.js';
import { hashData } from '../workspace/hash.js';
import { patience } from './budget.js';
import { Listing } from './listing.js';
import type { Judged, Subject } from './subject.js';

export function subjectOf(trial: Trial, source: string, warnings: string, judged: readonly Judged[]): Subject {
  const ran = judged.filter(({ run }) => run.outcome).sort((left, right) => left.run.inputBytes - right.run.inputBytes);
  return { trial, listing: new Listing(source, trial.program.language), warnings, judged: ran };
}

function identity(data: Case['input'] | Data | undefined): unknown {
  return data && 'path' in data ? hashData(data) : data;
}

/** The same program with the same verdicts on the same problem is explained once. */
export async function explainOnce(
  trial: Trial,
  source: string,
  warnings: string,
  judged: readonly Judged[],
): Promise<Explanation> {
  const { workshop, materials, program } = trial;
  const { cases: _cases, ...problem } = materials.problem;
  const programs = [
    problem.reference,
    problem.interactor,
    'file' in problem.checker ? problem.checker.file : undefined,
    ...problem.solutions.map((each) => each.file),
    problem.input && 'program' in problem.input ? problem.input.program : undefined,
  ];
  const results = judged.map(({ testCase, run }) => [
    testCase.name,
    identity(testCase.input),
    identity(testCase.output),
    run.result.verdict,
  ]);
  const parts = [
    'explanation',
    patience(),
    program.hash,
    program.file,
    problem,
    programs.map((path) => path && isFile(path) && hashData({ path })),
    results,
  ];
  return workshop.cache.remember(parts, async () =>
    (await import('./explain.js')).explain(subjectOf(trial, source, warnings, judged)),
  );
}
