import { readFileSync } from 'node:fs';
import { withBytes } from '../../base/files/read.js';
import { discard } from '../../base/files/scratch.js';
import type { BuiltInChecker, Credit, Data } from '../../base/model/problem.js';
import { verbatim } from '../../base/model/text.js';
import { compare } from '../compare/compare.js';
import { type Difference, describe } from '../compare/describe.js';
import { excerpt } from '../compare/excerpt.js';
import type { Executor } from '../compile/executor.js';
import type { CheckerProgram } from '../prepare/checker-program.js';
import { execute } from '../process/execute.js';
import { checkerRun } from './checker-run.js';
import { BadAnswer, type Ruling, rulingOf } from './conventions.js';
import type { Materials, PreparedCase } from './materials.js';

export interface Checked {
  readonly wrong?: Pick<Difference, 'message'> & Partial<Difference>;
  readonly credit?: Credit;
}

function byBuiltIn(
  checker: BuiltInChecker,
  answer: Data,
  answerAsSaved: Data | undefined,
  output: Data,
): Difference | undefined {
  return withBytes(output, (actual) =>
    withBytes(answer, (expected) => {
      const mismatch = compare(checker, expected, actual);
      if (!mismatch) return undefined;
      if (answerAsSaved && !withBytes(answerAsSaved, (saved) => compare(checker, saved, actual))) return undefined;
      return describe(checker, expected, actual, mismatch);
    }),
  );
}

export async function byProgram(
  executor: Executor,
  checking: CheckerProgram,
  prepared: PreparedCase,
  output: Data,
  signal: AbortSignal,
): Promise<Ruling> {
  if (checking.resident) {
    const texts = [prepared.input, output, prepared.answer ?? { text: '' }].map((data) =>
      'text' in data ? data.text : readFileSync(data.path, 'utf8'),
    );
    const rejection = await checking.resident.ask({ ask: 'check', texts }, signal);
    return rejection === undefined ? {} : { rejection: JSON.parse(rejection) };
  }
  const folder = executor.scratch.newFolder();
  try {
    const execution = { ...checkerRun(checking, folder, prepared, output), input: output };
    return await execute(executor, execution, signal, (outcome, printed) =>
      rulingOf(checking, outcome, folder, printed.path),
    );
  } finally {
    discard(folder);
  }
}

/** The output stands in for the answer. So the checker can find it invalid, but cannot know of a better one. */
async function byCheckerAlone(
  executor: Executor,
  checking: CheckerProgram,
  prepared: PreparedCase,
  output: Data,
  signal: AbortSignal,
): Promise<Checked> {
  const { rejection } = await byProgram(executor, checking, { ...prepared, answer: output }, output, signal).catch(
    (error: unknown): Ruling => {
      if (error instanceof BadAnswer) return { rejection: verbatim(error.said) };
      throw error;
    },
  );
  return { wrong: rejection && { message: rejection } };
}

export async function check(
  executor: Executor,
  materials: Materials,
  prepared: PreparedCase,
  output: Data,
  signal: AbortSignal,
): Promise<Checked> {
  const { checker } = materials.problem;
  const { answer, answerAsSaved, checkerArguments: flags } = prepared;
  if (!answer)
    return checker.kind === 'program' && materials.checksAlone
      ? byCheckerAlone(executor, await materials.checkerProgram(checker.file, 'checker'), prepared, output, signal)
      : {};
  if (checker.kind !== 'program') return { wrong: byBuiltIn({ ...checker, flags }, answer, answerAsSaved, output) };
  const { rejection, credit } = await byProgram(
    executor,
    await materials.checkerProgram(checker.file, 'checker'),
    prepared,
    output,
    signal,
  );
  if (!rejection) return { credit };
  const [expected, actual] = [withBytes(answer, excerpt), withBytes(output, excerpt)];
  return {
    credit,
    wrong: { message: rejection, comparison: { expected, actual, cellByCell: false, oneOfMany: true } },
  };
}
