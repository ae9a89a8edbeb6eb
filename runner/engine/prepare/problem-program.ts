import { basename } from 'node:path';
import { Fault } from '../../base/model/fault.js';
import type { Language } from '../../base/model/language.js';
import type { Problem } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import { problemText } from '../../base/text/problem.js';
import { sandboxText } from '../../base/text/sandbox.js';
import type { Build, BuildOptions, Program } from '../compile/build.js';
import { build } from '../compile/build.js';
import type { Executor } from '../compile/executor.js';
import type { LocatedSource } from '../compile/gather.js';
import { gatherSource, readSource } from '../compile/gather.js';
import type { LanguageTable } from '../compile/language-table.js';
import { languageIn } from '../compile/language-table.js';
import { SCRIPTED } from '../compile/languages.js';
import type { Sandbox } from '../process/sandbox.js';
import { once } from './once.js';

/** Other judges compile with the newest standard. An old compiler refuses the flag, and old code may too. */
export async function buildWithNewestStandard(
  executor: Executor,
  source: LocatedSource,
  language: Language,
  signal: AbortSignal,
  options: BuildOptions,
): Promise<Build> {
  if (language.id === 'cpp') {
    const newest = { ...language, flags: [...language.flags, '-std=gnu++2b'] };
    const built = await build(executor, source, newest, signal, options).catch((error: unknown) => {
      if (!(error instanceof Fault)) throw error;
    });
    if (built?.program) return built;
  }
  return build(executor, source, language, signal, options);
}

/** Reads a program that belongs to a problem. An imported problem's may use no file from outside its folder. */
export function readProblemProgram(
  problem: Problem,
  languages: LanguageTable,
  file: string,
  text = readSource(file),
): { source: LocatedSource; language: Language } {
  const language = languageIn(problem, /^(build|run)$/.test(basename(file)) ? SCRIPTED : languages.ofFile(file));
  return {
    language,
    source: gatherSource(file, text, language, problem.imported ? { inside: problem.folder } : 'anywhere'),
  };
}

/** If a program that judging needs does not compile, the fault is the problem's. */
export function requireProgram(file: string, { program, message }: Build): Program {
  if (!program) throw new Fault(problemText.doesNotCompile(file, message));
  return program;
}

/** Builds a problem's own programs: an imported problem's in the sandbox, where this machine has one. */
export class ProblemPrograms {
  private readonly opened = once(async (): Promise<Sandbox | Fault | undefined> => {
    const { imported, folder } = this.problem;
    if (!imported) return undefined;
    return (await import('../compile/open-sandbox.js')).trySandbox(this.executor, [folder], this.lifetime);
  });

  /** Many cases may wait for one build, so a build ends with `lifetime` and not with the case that asked first. */
  constructor(
    private readonly executor: Executor,
    private readonly problem: Problem,
    private readonly languages: LanguageTable,
    readonly lifetime: AbortSignal,
  ) {}

  /** What to tell the user, if someone else's programs would run with their rights. */
  async warning(): Promise<Text | undefined> {
    const { checker, interactor, reference, solutions } = this.problem;
    const hasPrograms = checker.kind === 'program' || interactor || reference || solutions.length > 0;
    const opened = hasPrograms && (await this.opened());
    return opened instanceof Fault ? sandboxText.importedWithout(opened.text) : undefined;
  }

  async attempt(file: string, signal = this.lifetime): Promise<Build> {
    const { source, language } = readProblemProgram(this.problem, this.languages, file);
    const opened = await this.opened();
    const sandbox = opened instanceof Fault ? undefined : opened;
    return (this.problem.imported ? buildWithNewestStandard : build)(this.executor, source, language, signal, {
      sandbox,
    });
  }

  async build(file: string, signal = this.lifetime): Promise<Program> {
    return requireProgram(file, await this.attempt(file, signal));
  }
}
