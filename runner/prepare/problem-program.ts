import { basename } from 'node:path';
import { type Build, build, type Program } from '../compile/build.js';
import { languageIn } from '../compile/language-table.js';
import { SCRIPTED } from '../compile/languages.js';
import { readSource } from '../compile/stage.js';
import type { Workshop } from '../compile/workshop.js';
import { Fault } from '../model/fault.js';
import type { Problem } from '../model/problem.js';
import type { Text } from '../model/text.js';
import type { Sandbox } from '../process/sandbox.js';
import { problemText } from '../text/problem.js';
import { sandboxText } from '../text/sandbox.js';
import { once } from './once.js';

/** Builds a problem's own programs: an imported problem's in the sandbox, where this machine has one. */
export class ProblemPrograms {
  private readonly opened = once(async (): Promise<Sandbox | Fault | undefined> => {
    const { imported, folder } = this.problem;
    if (!imported) return undefined;
    try {
      return await (await import('../compile/confinement.js')).openSandbox(this.workshop, [folder], folder);
    } catch (error) {
      if (error instanceof Fault) return error;
      throw error;
    }
  });

  constructor(
    private readonly workshop: Workshop,
    private readonly problem: Problem,
  ) {}

  async sandbox(): Promise<Sandbox | undefined> {
    const opened = await this.opened();
    return opened instanceof Fault ? undefined : opened;
  }

  /** What to tell the user, if someone else's programs would run with their rights. */
  async warning(): Promise<Text | undefined> {
    const { checker, interactor, reference, solutions } = this.problem;
    const hasPrograms = checker.kind === 'program' || interactor || reference || solutions.length > 0;
    const opened = hasPrograms && (await this.opened());
    return opened instanceof Fault ? sandboxText.importedWithout(opened.text) : undefined;
  }

  async attempt(file: string, source: string, workshop = this.workshop): Promise<Build> {
    const language = languageIn(
      this.problem,
      /^(build|run)$/.test(basename(file)) ? SCRIPTED : workshop.languages.ofFile(file),
    );
    const sandbox = await this.sandbox();
    if (this.problem.imported && language.id === 'cpp') {
      // Other judges compile with the newest standard. An old compiler refuses the flag, and old code may too.
      const newest = { ...language, flags: [...language.flags, '-std=gnu++2b'] };
      const built = await build(workshop, file, source, newest, sandbox).catch((error: unknown) => {
        if (!(error instanceof Fault)) throw error;
      });
      if (built?.program) return built;
    }
    return build(workshop, file, source, language, sandbox);
  }

  /** If it does not compile, the fault is the problem's. */
  async build(file: string, workshop = this.workshop): Promise<Program> {
    const { program, message } = await this.attempt(file, readSource(file), workshop);
    if (!program) throw new Fault(problemText.doesNotCompile(file, message));
    return program;
  }
}
