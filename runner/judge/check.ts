import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare } from '../compare/compare.js';
import { type Difference, describe } from '../compare/describe.js';
import { excerpt } from '../compare/excerpt.js';
import type { Workshop } from '../compile/workshop.js';
import { withBytes } from '../document/read.js';
import type { BuiltInChecker, Data } from '../model/problem.js';
import type { Text } from '../model/text.js';
import { ceilingsFor } from '../prepare/ending.js';
import { EXAMINER_LIMITS, type Examiner, feedbackArgument, rejectionBy } from '../prepare/examiner.js';
import type { Materials, PreparedCase } from '../prepare/materials.js';
import { execute } from '../process/execute.js';
import { discard } from '../workspace/scratch.js';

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

/** A path at which a program can read the data. */
export function fileFor(data: Data, folder: string, name: string): string {
  if ('path' in data) return data.path;
  writeFileSync(join(folder, name), data.text);
  return join(folder, name);
}

export async function byProgram(
  workshop: Workshop,
  examiner: Examiner,
  input: Data,
  answer: Data,
  output: Data,
): Promise<Text | undefined> {
  const { program, convention, resident } = examiner;
  if (resident) {
    const texts = [input, output, answer].map((data) => ('text' in data ? data.text : readFileSync(data.path, 'utf8')));
    const rejection = await resident.ask({ ask: 'check', texts }, workshop.signal);
    return rejection === undefined ? undefined : JSON.parse(rejection);
  }
  const folder = workshop.scratch.newFolder();
  try {
    const [inputFile, answerFile] = [fileFor(input, folder, 'input'), fileFor(answer, folder, 'answer')];
    const words =
      convention === 'icpc'
        ? [inputFile, answerFile, feedbackArgument(folder)]
        : [inputFile, fileFor(output, folder, 'output'), answerFile];
    const job = {
      command: [...program.command(EXAMINER_LIMITS), ...words],
      input: output,
      ceilings: ceilingsFor(program.language, EXAMINER_LIMITS),
    };
    return await execute(workshop, job, (outcome) => rejectionBy(examiner, outcome, folder));
  } finally {
    discard(folder);
  }
}

/** What is wrong with an output, if anything. */
export async function check(
  workshop: Workshop,
  materials: Materials,
  prepared: PreparedCase,
  output: Data,
): Promise<Difference | undefined> {
  const { checker } = materials.problem;
  const { input, answer, answerAsSaved } = prepared;
  if (!answer) return undefined;
  if (checker.kind !== 'program') return byBuiltIn(checker, answer, answerAsSaved, output);
  const message = await byProgram(workshop, await materials.examiner(checker.file, 'checker'), input, answer, output);
  return (
    message && {
      message,
      comparison: {
        expected: withBytes(answer, excerpt),
        actual: withBytes(output, excerpt),
        cellByCell: false,
        oneOfMany: true,
      },
    }
  );
}
