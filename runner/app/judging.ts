import { build } from '../compile/build.js';
import type { Workshop } from '../compile/workshop.js';
import type { Judged } from '../explain/subject.js';
import type { CaseRun } from '../judge/judge-case.js';
import { judgeCases, type Pace } from '../judge/judge-cases.js';
import { Tally } from '../judge/tally.js';
import type { Explanation, Judgement, JudgingEvent } from '../model/judgement.js';
import type { Case } from '../model/problem.js';
import { Materials } from '../prepare/materials.js';
import type { Sandbox } from '../process/sandbox.js';
import type { Entry } from './entry.js';

export interface Judging {
  readonly judgement: Judgement;
  /** A failure may be due to what else the machine was running. */
  readonly doubtful: boolean;
  explain(): Promise<Explanation>;
}

interface Setup {
  readonly sandbox?: Sandbox;
  /** To share one problem's programs among many entries. */
  readonly materials?: Materials;
}

/** Thousands of cases must not each keep their stderr in memory. */
const MOST_KEPT_WHOLE = 200;

function withoutTexts(run: CaseRun): CaseRun {
  return { ...run, evidence: undefined, outcome: run.outcome && { ...run.outcome, stderr: '' } };
}

/** Compiles an entry and judges it on these cases. */
export async function* judgeEntry(
  workshop: Workshop,
  entry: Entry,
  cases: readonly Case[],
  pace: Pace,
  setup: Setup = {},
): AsyncGenerator<JudgingEvent, Judging> {
  const { problem, language, source, submission } = entry;
  const { program, ...compile } = await build(workshop, submission.file, source, language, setup.sandbox);
  const tally = new Tally(problem);
  const judged: Judged[] = [];
  const trial = program && { workshop, program, materials: setup.materials ?? new Materials(workshop, problem) };
  if (trial) {
    yield { type: 'compiled' };
    for await (const run of judgeCases(trial, cases, { ...pace, isScoring: tally.isScoring })) {
      const testCase = cases[judged.length];
      tally.add(testCase, run);
      judged.push({ testCase, run: judged.length < MOST_KEPT_WHOLE ? run : withoutTexts(run) });
      yield { type: 'case', result: run.result };
    }
  }
  return {
    judgement: { ...submission, ...tally.summary(trial ? undefined : 'CE'), compile, findings: [] },
    doubtful: judged.some(({ run }) => run.doubtful),
    explain: async () => (await import('./explanation.js')).explanationOf(entry, compile.message, trial, judged),
  };
}

/** The same, telling nobody how it goes. */
export async function judgeQuietly(
  workshop: Workshop,
  entry: Entry,
  cases: readonly Case[],
  pace: Pace,
  setup: Setup = {},
): Promise<Judging> {
  const events = judgeEntry(workshop, entry, cases, pace, setup);
  for (;;) {
    const step = await events.next();
    if (step.done) return step.value;
  }
}
