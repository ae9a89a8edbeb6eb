import { isUtf8 } from 'node:buffer';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Program } from '../compile/build.js';
import { limitsFor } from '../compile/language-table.js';
import { readSource } from '../compile/stage.js';
import type { Workshop } from '../compile/workshop.js';
import { Fault } from '../model/fault.js';
import type { Data, Limits } from '../model/problem.js';
import { sentences, verbatim } from '../model/text.js';
import { GB, KB } from '../model/units.js';
import { execute } from '../process/execute.js';
import { fileText } from '../text/file.js';
import { problemText } from '../text/problem.js';
import { hashData } from '../workspace/hash.js';
import { badEnding, ceilingsFor } from './ending.js';

const LARGEST_IN_MEMORY = 256 * KB;
const ANSWER_FILE = 'answer';

/** The reference is trusted, not judged: its limits only stop one that is broken. */
function generous({ timeMs, memoryBytes, outputBytes }: Limits): Limits {
  return { timeMs: Math.max(5000, 3 * timeMs), memoryBytes: Math.max(GB, 2 * memoryBytes), outputBytes };
}

/** Answers from a problem's reference solution. It is built at the first question, and its answers are cached. */
export class Reference {
  private program?: Promise<Program>;

  constructor(
    private readonly workshop: Workshop,
    private readonly file: string,
    private readonly limits: Limits,
  ) {}

  async answer(workshop: Workshop, input: Data): Promise<Data> {
    this.program ??= this.build();
    const program = await this.program;
    const key = workshop.cache.key('answer', program.hash, hashData(input));
    const folder = workshop.scratch.newPath();
    const known = workshop.cache.restore<{ text?: string }>(key, folder);
    if (known) return known.text === undefined ? { path: join(folder, ANSWER_FILE) } : { text: known.text };
    return this.run(workshop, program, input, key);
  }

  private async build(): Promise<Program> {
    const { workshop, file } = this;
    const { program, message } = await build(workshop, file, readSource(file), workshop.languages.ofFile(file));
    if (!program) throw new Fault(problemText.referenceDoesNotCompile(file, message));
    return program;
  }

  private run(workshop: Workshop, program: Program, input: Data, key: string): Promise<Data> {
    const { cache, scratch } = workshop;
    const allowed = generous(this.limits);
    const limits = limitsFor(program.language, allowed);
    return execute(
      workshop,
      { command: program.command(allowed), input, ceilings: ceilingsFor(limits) },
      (outcome, output) => {
        // On a full disk a program can lose its output and still exit with 0.
        if (scratch.isFull()) throw new Fault(fileText.diskFull);
        const ending = badEnding(outcome, limits, program.language);
        if (ending) {
          const trace = verbatim(`\n${program.withRealPaths(outcome.stderr).slice(-2000)}`.trimEnd());
          throw new Fault(problemText.referenceFailed(this.file, sentences(ending.message, trace)));
        }
        const keep = !scratch.isNearlyFull();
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
