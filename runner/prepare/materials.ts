import type { Workshop } from '../compile/workshop.js';
import { cleanData } from '../document/clean-data.js';
import type { Case, Data, Problem } from '../model/problem.js';
import { discard } from '../workspace/scratch.js';
import { Reference } from './reference.js';

export interface PreparedCase {
  readonly input: Data;
  /** Absent only for the learner's own input to a problem with no reference. */
  readonly answer?: Data;
  /** The answer with its own line ends and encoding, where those are not the clean ones. */
  readonly answerAsSaved?: Data;
}

/** Turns a problem's cases into clean inputs and answers, each only when it is about to run. */
export class Materials {
  private readonly reference?: Reference;

  constructor(
    workshop: Workshop,
    readonly problem: Problem,
  ) {
    this.reference =
      problem.reference === undefined ? undefined : new Reference(workshop, problem.reference, problem.limits);
  }

  /** Files made for the case are removed when `use` ends. */
  async withCase<Result>(
    workshop: Workshop,
    testCase: Case,
    use: (prepared: PreparedCase) => Promise<Result>,
  ): Promise<Result> {
    const { scratch } = workshop;
    const made: string[] = [];
    const newPath = (): string => {
      made.push(scratch.newPath());
      return made[made.length - 1];
    };
    try {
      const input = cleanData(testCase.input, newPath);
      const saved = testCase.output ?? (await this.reference?.answer(workshop, input));
      if (saved && !testCase.output && 'path' in saved) made.push(saved.path);
      const answer = saved && cleanData(saved, newPath);
      return await use({ input, answer, answerAsSaved: answer === saved ? undefined : saved });
    } finally {
      for (const path of made) discard(path);
    }
  }
}
