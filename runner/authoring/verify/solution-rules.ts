import { join, relative } from 'node:path';
import { sourcesNamed } from '../../base/files/names.js';
import type { Judgement } from '../../base/model/judgement.js';
import { type CaseResult, failed } from '../../base/model/judgement.js';
import type { DeclaredSolution } from '../../base/model/problem.js';
import { labelled, type Text, verbatim } from '../../base/model/text.js';
import { verifyText } from '../../base/text/verify.js';
import { readSource } from '../../engine/compile/gather.js';
import { MissingTool } from '../../engine/compile/toolchain.js';
import { readProblemProgram } from '../../engine/prepare/problem-program.js';
import { starterFor } from '../../engine/problem/starter.js';
import type { Faults, Inspection } from './inspection.js';

interface Tried extends Judgement {
  /** The first failure, or the compiler's complaint. */
  readonly why: Text;
  /** A passed case that took over half the limit. */
  readonly slow?: { readonly name: string; readonly usedMs: number; readonly limitMs: number };
}

const RETIMINGS = 2;

/** `toTheEnd` goes on past the first failure, as a score needs. */
async function trySolution(
  { materials, problem, judge }: Inspection,
  file: string,
  source: string,
  toTheEnd: boolean,
): Promise<Tried> {
  const summary = await judge(file, source, { kind: 'judge', stopAtFailure: !toTheEnd });
  if (summary.verdict === 'CE') return { ...summary, why: summary.compile.message };
  const first = summary.cases.find(failed);
  if (first) return { ...summary, why: verifyText.onCase(first.name, first.message ?? verbatim('')) };

  // An imported problem's time limit was chosen by another judge's rules, so the margin below is not asked of it.
  if (problem.imported) return { ...summary, why: verbatim('') };
  const { timeFactor } = readProblemProgram(problem, materials.languages, file, source).language;
  const timeOf = (result: CaseResult): number => result.cpuMs ?? result.wallMs;
  for (const [at, result] of summary.cases.entries()) {
    const limitMs = (problem.cases[at].limits?.timeMs ?? problem.limits.timeMs) * timeFactor;
    let usedMs = timeOf(result);
    // Its best time alone counts, so that a busy machine does not condemn a problem.
    for (let again = 0; again < RETIMINGS && usedMs >= limitMs / 2; again++)
      usedMs = Math.min(usedMs, timeOf((await judge(file, source, { kind: 'judge', only: [result.name] })).cases[0]));
    if (usedMs >= limitMs / 2) return { ...summary, why: verbatim(''), slow: { name: result.name, usedMs, limitMs } };
  }
  return { ...summary, why: verbatim('') };
}

export function isRight({ verdicts }: DeclaredSolution): boolean {
  return verdicts.length === 1 && verdicts[0] === 'AC';
}

function scoresAs(declared: NonNullable<DeclaredSolution['score']>, { score, maxScore }: Tried): boolean {
  if (declared === 'partial') return score > 0 && score < maxScore;
  return typeof declared === 'number' ? score === declared : score >= declared[0] && score <= declared[1];
}

async function faultOf(inspection: Inspection, solution: DeclaredSolution, name: string): Promise<Text | undefined> {
  const { file, verdicts, somewhere, score } = solution;
  const tried = await trySolution(inspection, file, readSource(file), (score ?? somewhere) !== undefined);
  if (!verdicts.some((each) => each === tried.verdict))
    return verifyText.wrongVerdict(name, verdicts, tried.verdict, tried.why);
  if (somewhere && !tried.cases.some(({ verdict }) => somewhere.some((each) => each === verdict)))
    return verifyText.wrongVerdict(name, somewhere, tried.verdict, tried.why);
  if (score !== undefined && !scoresAs(score, tried))
    return verifyText.wrongScore(name, [score].flat().join('..'), tried.score);
  return tried.slow && isRight(solution)
    ? verifyText.nearLimit(name, tried.slow.name, tried.slow.usedMs, tried.slow.limitMs)
    : undefined;
}

async function declaredFaults(inspection: Inspection, solutions: readonly DeclaredSolution[]): Faults {
  const faults: Text[] = [];
  for (const solution of solutions) {
    const name = relative(inspection.problem.folder, solution.file);
    try {
      const fault = await faultOf(inspection, solution, name);
      if (fault) faults.push(fault);
    } catch (error) {
      // A package may bring solutions in any language, and few machines have them all.
      if (!(error instanceof MissingTool && inspection.problem.imported)) throw error;
      inspection.notes.push(labelled(name, verifyText.notRun(error.text)));
    }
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
  const { materials, problem } = inspection;
  const own = sourcesNamed(problem.folder, 'starter', materials.languages.extensions).map((file) => ({
    file,
    source: readSource(file),
  }));
  if (problem.imported && own.length === 0) return undefined;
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
