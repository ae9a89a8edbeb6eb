import { join, sep } from 'node:path';
import type { Program } from '../compile/build.js';
import { readSource } from '../compile/stage.js';
import type { Workshop } from '../compile/workshop.js';
import { isFile } from '../document/read.js';
import { Fault } from '../model/fault.js';
import type { Outcome } from '../model/outcome.js';
import type { Convention, Limits } from '../model/problem.js';
import { type Text, verbatim } from '../model/text.js';
import { GB, MB } from '../model/units.js';
import { readEnds } from '../process/launch.js';
import { clip } from '../text/printable.js';
import { problemText } from '../text/problem.js';
import { buildProblemProgram } from './problem-program.js';
import type { Resident } from './resident.js';

/** A problem's checker program or interactor, ready to run. */
export interface Examiner {
  readonly program: Program;
  readonly convention: Convention;
  /** Set for a checker on our own API, which is kept loaded. */
  readonly resident?: Resident;
}

export const EXAMINER_LIMITS: Limits = { timeMs: 20_000, memoryBytes: 2 * GB, outputBytes: 256 * MB };

const TESTLIB_REJECTIONS = [1, 2, 4, 8];
const LONGEST_MESSAGE = 500;

export async function openExaminer(
  workshop: Workshop,
  file: string,
  given: Convention | undefined,
  role: 'checker' | 'interactor',
): Promise<Examiner> {
  const program = await buildProblemProgram(workshop, file);
  const source = readSource(file);
  const usesApi =
    program.language.family === 'script' && new RegExp(`\\b${role}\\b[^;]*['"]pocket-judge['"]`).test(source);
  const isIcpc =
    usesApi || (!source.includes('testlib.h') && (/\b4[23]\b/.test(source) || source.includes('validate.h')));
  const resident =
    usesApi && role === 'checker' ? new (await import('./resident.js')).Resident(workshop, program) : undefined;
  return { program, resident, convention: usesApi ? 'icpc' : (given ?? (isIcpc ? 'icpc' : 'testlib')) };
}

export function feedbackArgument(folder: string): string {
  return folder + sep;
}

function feedbackIn(folder: string): Text | undefined {
  const read = (name: string): string =>
    isFile(join(folder, name)) ? clip(readEnds(join(folder, name), 1).trim(), LONGEST_MESSAGE) : '';
  const en = read('teammessage.txt') || read('judgemessage.txt');
  return en === '' ? undefined : { en, zh: read('teammessage.zh.txt') || en };
}

/** Why the examiner rejected, or nothing if it accepted. Any other ending is the problem's fault, and is thrown. */
export function rejectionBy({ program, convention }: Examiner, outcome: Outcome, feedback: string): Text | undefined {
  const said = clip(program.withRealPaths(outcome.stderr).trim(), LONGEST_MESSAGE);
  const code = outcome.stoppedAt ? null : outcome.exitCode;
  if (convention === 'icpc') {
    if (code === 42) return undefined;
    if (code === 43) return feedbackIn(feedback) ?? problemText.rejected;
  } else if (code !== null) {
    // `partially correct (0)` exits with 0, so the words come before the code.
    const points = code === 7 ? /^points (\S+)/.exec(said) : null;
    if (points && [1, 100].includes(Number(points[1]))) return undefined;
    const crashed = /^Traceback|^Exception in thread|^Node\.js v\d|^panic: /m.test(outcome.stderr);
    if (points || said.startsWith('partially correct') || (TESTLIB_REJECTIONS.includes(code) && !crashed))
      return said === '' ? problemText.rejected : verbatim(said);
    if (code === 0) return undefined;
  }
  const ending = outcome.stoppedAt ? `${outcome.stoppedAt} limit` : (outcome.signal ?? `exit ${code}`);
  throw new Fault(problemText.programFailed(program.file, `${ending}${said && `: ${said}`}`));
}
