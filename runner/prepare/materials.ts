import type { Workshop } from '../compile/workshop.js';
import { cleanData } from '../document/clean-data.js';
import type { InputModel } from '../input/model.js';
import type { Case, Data, Problem } from '../model/problem.js';
import { discard } from '../workspace/scratch.js';
import { type Examiner, openExaminer } from './examiner.js';
import { GeneratedInputs } from './generated.js';
import { once } from './once.js';
import { ProblemPrograms } from './problem-program.js';
import { Reference } from './reference.js';

export interface PreparedCase {
  readonly input: Data;
  /** Absent for an interactive problem, and for the learner's own input to a problem with no reference. */
  readonly answer?: Data;
  /** The answer with its own line ends and encoding, where those are not the clean ones. */
  readonly answerAsSaved?: Data;
  readonly checkerArguments?: readonly string[];
}

/** Turns a problem's cases into clean inputs and answers, each only when it is about to run. */
export class Materials {
  readonly programs: ProblemPrograms;
  readonly reference?: Reference;
  readonly generated: GeneratedInputs;
  readonly inputModel: () => Promise<InputModel | undefined>;

  private readonly examiners = new Map<string, Promise<Examiner>>();

  constructor(
    private readonly workshop: Workshop,
    readonly problem: Problem,
  ) {
    const { reference, interactor, input } = problem;
    const programs = new ProblemPrograms(workshop, problem);
    this.programs = programs;
    // An interactive problem's reference is a solution like any other, and gives no answers.
    this.reference =
      reference === undefined || interactor ? undefined : new Reference(workshop, reference, problem, programs);
    this.generated = new GeneratedInputs(workshop, problem, programs);
    this.inputModel = once(
      async () => input && (await import('./input-model.js')).openInputModel(workshop, programs, input),
    );
  }

  examiner(file: string, role: 'checker' | 'interactor'): Promise<Examiner> {
    const examiner =
      this.examiners.get(role) ?? openExaminer(this.workshop, this.programs, file, this.problem.convention, role);
    this.examiners.set(role, examiner);
    return examiner;
  }

  /** A file made for the input is removed when `use` ends. */
  async withInput<Result>(
    workshop: Workshop,
    { input }: Case,
    use: (input: Data) => Result | Promise<Result>,
  ): Promise<Result> {
    const data =
      'seed' in input
        ? { path: await this.generated.file(workshop, input) }
        : cleanData(input, () => workshop.scratch.newPath());
    try {
      return await use(data);
    } finally {
      if (data !== input && 'path' in data) discard(data.path);
    }
  }

  withCase<Result>(
    workshop: Workshop,
    testCase: Case,
    use: (prepared: PreparedCase) => Promise<Result>,
  ): Promise<Result> {
    return this.withInput(workshop, testCase, async (input) => {
      const saved = testCase.output ?? (await this.reference?.answer(workshop, input, testCase.throwaway));
      const answer = saved && cleanData(saved, () => workshop.scratch.newPath());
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
