import { cleanData, lacksFinalNewline, readingOfAll, withFinalNewline } from '../../base/document/clean-data.js';
import { discard } from '../../base/files/scratch.js';
import { type Case, checksAlone, type Data, type Problem, type Reading } from '../../base/model/problem.js';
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
  /** The input before a final newline was added to it. */
  readonly inputAsTyped: Data;
  /** Absent for an interactive problem, and for the learner's own input to a problem with no reference. */
  readonly answer?: Data;
  /** The answer with its own line ends and encoding, where those are not the clean ones. */
  readonly answerAsSaved?: Data;
  readonly checkerArguments?: readonly string[];
}

/** In which respects a case could have been read in another way. */
export interface Doubts {
  encoding: boolean;
  ending: boolean;
}

/** How to depart from the likeliest way of reading a case. */
export interface CaseReading {
  /** Read data that is valid in two encodings in the less likely one. */
  readonly otherEncoding?: boolean;
  /** Do not add a newline to an input that ends without one. */
  readonly keepsEnding?: boolean;
  /** Filled in as the case is read, so that it is known even if the reference then fails. */
  readonly doubts?: Doubts;
}

interface StandIns {
  /** For the problem's reference. With `null`, a case that has no answer is not checked. */
  readonly answerer?: Program | null;
  readonly model?: InputModel;
}

/** Enough of a problem's files to tell their encoding. */
const MOST_SAMPLED = 200;

/** A problem, made ready to judge with. Each input, answer and program is made when a case first needs it. */
export class Materials {
  readonly programs: ProblemPrograms;
  readonly generated: GeneratedInputs;
  /** What the problem says of its inputs, even as a guess. */
  readonly givenModel: () => Promise<InputModel | undefined>;
  /** A model that may be believed. */
  readonly inputModel: () => Promise<InputModel | undefined>;
  /** The checker program rules on an input that has no answer. */
  readonly checksAlone: boolean;
  /** Gives the answers that the cases lack. */
  readonly reference?: Reference;

  private readonly likelyReading = once((): Reading => {
    const data = this.problem.cases.flatMap(({ input, output }) => [input, output]);
    return (
      this.problem.encoding ??
      readingOfAll(data.filter((each) => each !== undefined && 'path' in each).slice(0, MOST_SAMPLED))
    );
  });
  private readonly checkerPrograms = new Map<string, Promise<CheckerProgram>>();

  constructor(
    private readonly executor: Executor,
    readonly problem: Problem,
    readonly languages: LanguageTable,
    lifetime: AbortSignal,
    private readonly standIns: StandIns = {},
  ) {
    const { answerer, model } = standIns;
    const { reference, interactor, input } = problem;
    const programs = new ProblemPrograms(executor, problem, languages, lifetime);
    this.programs = programs;
    // An interactive problem's reference is a solution like any other, and gives no answers.
    if (answerer && !interactor) this.reference = new Reference(executor, problem, async () => answerer);
    else if (reference && answerer === undefined && !interactor)
      this.reference = new Reference(executor, problem, () => programs.build(reference));
    this.generated = new GeneratedInputs(executor, problem, programs);
    this.checksAlone = answerer === undefined && checksAlone(problem);
    this.inputModel = async () => model ?? (problem.inputIsGuess ? undefined : this.givenModel());
    this.givenModel = once(
      async () => input && (await import('../prepare/input-model.js')).openInputModel(executor, programs, input),
    );
  }

  answeredBy(answerer: Program | null): Materials {
    return this.with({ answerer });
  }

  with(standIns: StandIns): Materials {
    return new Materials(this.executor, this.problem, this.languages, this.programs.lifetime, {
      ...this.standIns,
      ...standIns,
    });
  }

  checkerProgram(file: string, role: 'checker' | 'interactor'): Promise<CheckerProgram> {
    const opened =
      this.checkerPrograms.get(role) ??
      openCheckerProgram(this.executor, this.programs, file, this.problem.convention, role);
    this.checkerPrograms.set(role, opened);
    return opened;
  }

  withInput<Result>(
    testCase: Case,
    signal: AbortSignal,
    use: (input: Data) => Result | Promise<Result>,
    reading?: CaseReading,
  ): Promise<Result> {
    return this.prepare(
      testCase,
      signal,
      reading,
      async () => undefined,
      async ({ input }) => use(input),
    );
  }

  withCase<Result>(
    executor: Executor,
    testCase: Case,
    signal: AbortSignal,
    use: (prepared: PreparedCase) => Promise<Result>,
    reading?: CaseReading,
  ): Promise<Result> {
    const answerTo = async (input: Data): Promise<Data | undefined> =>
      testCase.output ?? this.reference?.answer(executor, input, signal, testCase.throwaway);
    return this.prepare(testCase, signal, reading, answerTo, use);
  }

  /** The files that are made for the case are removed when `use` ends. */
  private async prepare<Result>(
    testCase: Case,
    signal: AbortSignal,
    { otherEncoding = false, keepsEnding = false, doubts = { encoding: false, ending: false } }: CaseReading = {},
    answerTo: (input: Data) => Promise<Data | undefined>,
    use: (prepared: PreparedCase) => Promise<Result>,
  ): Promise<Result> {
    const { problem } = this;
    const made: string[] = [];
    const newPath = (): string => made[made.push(this.executor.scratch.newPath()) - 1];
    const preferred = (): Reading => {
      doubts.encoding = problem.encoding === undefined;
      return (this.likelyReading() === 'gbk') !== otherEncoding ? 'gbk' : 'utf-8';
    };
    try {
      const given = testCase.input;
      if ('seed' in given) made.push(await this.generated.file(given, signal));
      const typed = 'seed' in given ? { path: made[0] } : cleanData(given, newPath, preferred);
      doubts.ending = !problem.interactor && lacksFinalNewline(typed);
      const input = doubts.ending && !keepsEnding ? withFinalNewline(typed, newPath) : typed;
      const saved = await answerTo(input);
      if (saved && saved !== testCase.output && 'path' in saved) made.push(saved.path);
      const answer = saved && cleanData(saved, newPath, preferred);
      const checkerArguments = testCase.checkerArguments ?? problem.checkerArguments;
      return await use({
        input,
        inputAsTyped: typed,
        answer,
        answerAsSaved: answer === saved ? undefined : saved,
        checkerArguments,
      });
    } finally {
      for (const path of made) discard(path);
    }
  }
}
