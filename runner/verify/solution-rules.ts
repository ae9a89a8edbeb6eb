import { join, relative } from 'node:path';
import { build } from '../compile/build.js';
import { readSource } from '../compile/stage.js';
import { judgeCase } from '../judge/judge-case.js';
import { judgeCases } from '../judge/judge-cases.js';
import { type Summary, Tally } from '../judge/tally.js';
import { type CaseResult, failed } from '../model/judgement.js';
import type { DeclaredSolution } from '../model/problem.js';
import { type Text, verbatim } from '../model/text.js';
import { starterFor } from '../problem/starter.js';
import { verifyText } from '../text/verify.js';
import { sourcesNamed } from '../workspace/solutions.js';
import type { Faults, Inspection } from './data-rules.js';

interface Tried extends Summary {
  /** The first failure, or the compiler's complaint. */
  readonly why: Text;
  /** A passed case that took over half the limit. */
  readonly slow?: { readonly name: string; readonly usedMs: number; readonly limitMs: number };
}

const RETIMINGS = 2;

/** `toTheEnd` goes on past the first failure, as a score needs. */
async function trySolution(
  { workshop, materials, problem }: Inspection,
  file: string,
  source: string,
  toTheEnd: boolean,
): Promise<Tried> {
  const { program, message } = await build(workshop, file, source, workshop.languages.ofFile(file));
  const tally = new Tally(problem);
  if (!program) return { ...tally.summary('CE'), why: message };
  const trial = { workshop, materials, program };
  let index = 0;
  for await (const run of judgeCases(trial, problem.cases, { isScoring: tally.isScoring })) {
    tally.add(problem.cases[index++], run);
    if (failed(run.result) && !toTheEnd) break;
  }
  const summary = tally.summary();
  const first = summary.cases.find(failed);
  if (first) return { ...summary, why: verifyText.onCase(first.name, first.message ?? verbatim('')) };

  const limitMs = problem.limits.timeMs * program.language.timeFactor;
  const timeOf = (result: CaseResult): number => result.cpuMs ?? result.wallMs;
  for (const [at, result] of summary.cases.entries()) {
    let usedMs = timeOf(result);
    // Its best time alone counts, so that a busy machine does not condemn a problem.
    for (let again = 0; again < RETIMINGS && usedMs >= limitMs / 2; again++)
      usedMs = Math.min(usedMs, timeOf((await judgeCase(trial, problem.cases[at])).result));
    if (usedMs >= limitMs / 2) return { ...summary, why: verbatim(''), slow: { name: result.name, usedMs, limitMs } };
  }
  return { ...summary, why: verbatim('') };
}

export function isRight({ verdicts }: DeclaredSolution): boolean {
  return verdicts.length === 1 && verdicts[0] === 'AC';
}

async function declaredFaults(inspection: Inspection, solutions: readonly DeclaredSolution[]): Faults {
  const faults: Text[] = [];
  for (const solution of solutions) {
    const { file, verdicts, score } = solution;
    const name = relative(inspection.problem.folder, file);
    const tried = await trySolution(inspection, file, readSource(file), score !== undefined);
    if (!verdicts.some((each) => each === tried.verdict))
      faults.push(verifyText.wrongVerdict(name, verdicts, tried.verdict, tried.why));
    else if (score !== undefined && score !== tried.score) faults.push(verifyText.wrongScore(name, score, tried.score));
    else if (tried.slow && isRight(solution))
      faults.push(verifyText.nearLimit(name, tried.slow.name, tried.slow.usedMs, tried.slow.limitMs));
  }
  return solutions.length > 0 ? faults : undefined;
}

export function rightSolutionFaults(inspection: Inspection): Faults {
  const { reference, solutions } = inspection.problem;
  return declaredFaults(inspection, [
    ...(reference ? [{ file: reference, verdicts: ['AC'] as const }] : []),
    ...solutions.filter(isRight),
  ]);
}

export function wrongSolutionFaults(inspection: Inspection): Faults {
  return declaredFaults(
    inspection,
    inspection.problem.solutions.filter((each) => !isRight(each)),
  );
}

/** Each of the problem's own starters; or else a default one, in the one language that is always installed. */
export async function starterFaults(inspection: Inspection): Faults {
  const { workshop, problem } = inspection;
  const own = sourcesNamed(problem.folder, 'starter', workshop.languages.extensions).map((file) => ({
    file,
    source: readSource(file),
  }));
  const fallback = {
    file: join(problem.folder, 'starter.js'),
    source: problem.interactor ? '' : starterFor(problem, ['.js']).source,
  };
  const faults: Text[] = [];
  for (const { file, source } of own.length > 0 ? own : [fallback]) {
    const { verdict, why } = await trySolution(inspection, file, source, false);
    if (verdict === 'AC') faults.push(verifyText.starterPasses);
    if (verdict === 'CE' || verdict === 'JE') faults.push(verifyText.starterBroken(verdict, why));
  }
  return faults;
}
