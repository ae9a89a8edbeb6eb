import { cleanData } from '../../base/document/clean-data.js';
import { discard } from '../../base/files/scratch.js';
import type { Case, Data, Problem } from '../../base/model/problem.js';
import type { Program } from '../compile/build.js';
import type { Executor } from '../compile/executor.js';
import type { LanguageTable } from '../compile/language-table.js';
import type { InputModel } from '../input/model.js';
import { type CheckerProgram, openCheckerProgram } from '../prepare/checker-program.js';
import { GeneratedInputs } from '../prepare/generated.js';
import { once } from '../prepare/once.js';
import { ProblemPrograms } from '../prepare/problem-program.js';
import { Reference } from './reference.js';

export interface PreparedCase {
  readonly input: Data;
  /** Absent for an interactive problem, and for the learner's own input to a problem with no reference. */
  readonly answer?: Data;
  /** The answer with its own line ends and encoding, where those are not the clean ones. */
  readonly answerAsSaved?: Data;
  readonly checkerArguments?: readonly string[];
}

/** A problem, made ready to judge with. Each input, answer and program is made when a case first needs it. */
export class Materials {
  readonly programs: ProblemPrograms;
  readonly generated: GeneratedInputs;
  readonly inputModel: () => Promise<InputModel | undefined>;
  /** Gives the answers that the cases lack. */
  readonly reference?: Reference;

  private readonly checkerPrograms = new Map<string, Promise<CheckerProgram>>();

  /** `answerer` stands in for the problem's reference. With `null`, a case that has no answer is not checked. */
  constructor(
    private readonly executor: Executor,
    readonly problem: Problem,
    readonly languages: LanguageTable,
    lifetime: AbortSignal,
    answerer?: Program | null,
  ) {
    const { reference, interactor, input } = problem;
    const programs = new ProblemPrograms(executor, problem, languages, lifetime);
    this.programs = programs;
    // An interactive problem's reference is a solution like any other, and gives no answers.
    if (answerer && !interactor) this.reference = new Reference(executor, problem, async () => answerer);
    else if (reference && answerer === undefined && !interactor)
      this.reference = new Reference(executor, problem, () => programs.build(reference));
    this.generated = new GeneratedInputs(executor, problem, programs);
    this.inputModel = once(
      async () => input && (await import('../prepare/input-model.js')).openInputModel(executor, programs, input),
    );
  }

  answeredBy(answerer: Program | null): Materials {
    return new Materials(this.executor, this.problem, this.languages, this.programs.lifetime, answerer);
  }

  checkerProgram(file: string, role: 'checker' | 'interactor'): Promise<CheckerProgram> {
    const opened =
      this.checkerPrograms.get(role) ??
      openCheckerProgram(this.executor, this.programs, file, this.problem.convention, role);
    this.checkerPrograms.set(role, opened);
    return opened;
  }

  /** A file made for the input is removed when `use` ends. */
  async withInput<Result>(
    { input }: Case,
    signal: AbortSignal,
    use: (input: Data) => Result | Promise<Result>,
  ): Promise<Result> {
    const data =
      'seed' in input
        ? { path: await this.generated.file(input, signal) }
        : cleanData(input, () => this.executor.scratch.newPath());
    try {
      return await use(data);
    } finally {
      if (data !== input && 'path' in data) discard(data.path);
    }
  }

  withCase<Result>(
    executor: Executor,
    testCase: Case,
    signal: AbortSignal,
    use: (prepared: PreparedCase) => Promise<Result>,
  ): Promise<Result> {
    return this.withInput(testCase, signal, async (input) => {
      const saved = testCase.output ?? (await this.reference?.answer(executor, input, signal, testCase.throwaway));
      const answer = saved && cleanData(saved, () => executor.scratch.newPath());
      try {
        return await use({
          input,
          answer,
          checkerArguments: testCase.checkerArguments ?? this.problem.checkerArguments,
          answerAsSaved: answer === saved ? undefined : saved,
        });
      } finally {
        for (const data of [saved, answer]) if (data && data !== testCase.output && 'path' in data) discard(data.path);
      }
    });
  }
}
