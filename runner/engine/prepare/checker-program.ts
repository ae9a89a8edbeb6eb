import type { Convention } from '../../base/model/problem.js';
import type { Program } from '../compile/build.js';
import type { Executor } from '../compile/executor.js';
import { mainText } from '../compile/gather.js';
import type { ProblemPrograms } from './problem-program.js';
import type { Resident } from './resident.js';

/** A problem's checker program or interactor, ready to run. */
export interface CheckerProgram {
  readonly program: Program;
  readonly convention: Convention;
  /** Set for a checker on our own API, which is kept loaded unless it must stay in the sandbox. */
  readonly resident?: Resident;
}

export async function openCheckerProgram(
  executor: Executor,
  programs: ProblemPrograms,
  file: string,
  given: Convention | undefined,
  role: 'checker' | 'interactor',
): Promise<CheckerProgram> {
  const program = await programs.build(file);
  const source = mainText(program.source);
  const usesApi =
    program.language.family === 'script' && new RegExp(`\\b${role}\\b[^;]*['"]pocket-judge['"]`).test(source);
  const isIcpc =
    usesApi || (!source.includes('testlib.h') && (/\b4[23]\b/.test(source) || source.includes('validate.h')));
  const resident =
    usesApi && role === 'checker' && !program.sandboxing
      ? new (await import('./resident.js')).Resident(executor, program)
      : undefined;
  return { program, resident, convention: usesApi ? 'icpc' : (given ?? (isIcpc ? 'icpc' : 'testlib')) };
}
