import { isUtf8 } from 'node:buffer';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Program } from '../compile/build.js';
import { limitsFor } from '../compile/language-table.js';
import { readSource } from '../compile/stage.js';
import type { Workshop } from '../compile/workshop.js';
import { Fault } from '../model/fault.js';
import type { Data, Limits, ProblemInfo } from '../model/problem.js';
import { sentences, verbatim } from '../model/text.js';
import { GB, KB } from '../model/units.js';
import { execute } from '../process/execute.js';
import { fileText } from '../text/file.js';
import { problemText } from '../text/problem.js';
import { hashData } from '../workspace/hash.js';
import { badEnding, ceilingsFor } from './ending.js';
import { once } from './once.js';
import type { ProblemPrograms } from './problem-program.js';
import type { Resident } from './resident.js';

const LARGEST_IN_MEMORY = 256 * KB;
const ANSWER_FILE = 'answer';

/** The reference is trusted, not judged: its limits only stop one that is broken. */
function generous({ timeMs, memoryBytes, outputBytes }: Limits): Limits {
  return { timeMs: Math.max(5000, 3 * timeMs), memoryBytes: Math.max(GB, 2 * memoryBytes), outputBytes };
}

/** Answers from a problem's reference solution. It is built at the first question, and its answers are cached. */
export class Reference {
  readonly program = once(() => this.programs.build(this.file));
  private readonly resident = once(() => this.load());

  constructor(
    private readonly workshop: Workshop,
    readonly file: string,
    private readonly problem: ProblemInfo,
    private readonly programs: ProblemPrograms,
  ) {}

  async answer(workshop: Workshop, input: Data, throwaway = false): Promise<Data> {
    const program = await this.program();
    if (throwaway) {
      const resident = await this.resident();
      if (!resident || !('text' in input)) return this.run(workshop, program, input);
      return { text: (await resident.ask({ ask: 'solve', input: input.text }, workshop.signal)) ?? '' };
    }
    const key = workshop.cache.key('answer', program.hash, this.problem.files, hashData(input));
    const folder = workshop.scratch.newPath();
    const known = workshop.cache.restore<{ text?: string }>(key, folder);
    if (known) return known.text === undefined ? { path: join(folder, ANSWER_FILE) } : { text: known.text };
    return this.run(workshop, program, input, key);
  }

  /** Only a program that leaves reading to `main` can be loaded: any other would read the judge's own stdin. */
  private async load(): Promise<Resident | undefined> {
    const program = await this.program();
    const source = readSource(this.file);
    const usesMain = /import\s*\{[^}]*\bmain\b[^}]*\}\s*from\s*['"]pocket-judge['"]/.test(source);
    if (
      program.confinement ||
      program.language.family !== 'script' ||
      !usesMain ||
      /stdin|readFileSync|console\.log|stdout/.test(source)
    )
      return undefined;
    return new (await import('./resident.js')).Resident(this.workshop, program);
  }

  private run(workshop: Workshop, program: Program, input: Data, key?: string): Promise<Data> {
    const { cache, scratch } = workshop;
    const allowed = generous(this.problem.limits);
    const files = this.problem.files && { ...this.problem.files, content: input };
    const limits = limitsFor(program.language, allowed);
    return execute(
      workshop,
      {
        command: program.command(allowed),
        confinement: program.confinement,
        input,
        files,
        ceilings: ceilingsFor(program.language, allowed),
      },
      (outcome, printed, written) => {
        const output = written ?? printed;
        // On a full disk a program can lose its output and still exit with 0.
        if (key !== undefined && scratch.isFull()) throw new Fault(fileText.diskFull);
        const ending = badEnding(outcome, limits, program.language);
        if (ending) {
          const trace = verbatim(`\n${program.withRealPaths(outcome.stderr).slice(-2000)}`.trimEnd());
          throw new Fault(problemText.referenceFailed(this.file, sentences(ending.message, trace)));
        }
        const keep = key !== undefined && !scratch.isNearlyFull();
        const bytes = outcome.outputBytes <= LARGEST_IN_MEMORY ? readFileSync(output.path) : undefined;
        if (bytes && isUtf8(bytes) && !bytes.includes(13)) {
          const answer = { text: bytes.toString() };
          if (keep) cache.store(key, answer);
          return answer;
        }
        const folder = scratch.newFolder();
        renameSync(output.path, join(folder, ANSWER_FILE));
        if (keep) cache.store(key, {}, folder, [ANSWER_FILE]);
        return { path: join(folder, ANSWER_FILE) };
      },
    );
  }
}
