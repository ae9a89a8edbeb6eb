import { readFileSync } from 'node:fs';
import { compare } from '../compare/compare.js';
import { type Difference, describe } from '../compare/describe.js';
import { excerpt } from '../compare/excerpt.js';
import type { Workshop } from '../compile/workshop.js';
import { withBytes } from '../document/read.js';
import type { BuiltInChecker, Credit, Data } from '../model/problem.js';
import type { Examiner } from '../prepare/examiner.js';
import type { Materials, PreparedCase } from '../prepare/materials.js';
import { execute } from '../process/execute.js';
import { discard } from '../workspace/scratch.js';
import { type Ruling, rulingOf } from './conventions.js';
import { examinerJob } from './examiner-job.js';

export interface Checked {
  readonly wrong?: Difference;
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
  workshop: Workshop,
  examiner: Examiner,
  prepared: PreparedCase,
  output: Data,
): Promise<Ruling> {
  if (examiner.resident) {
    const texts = [prepared.input, output, prepared.answer ?? { text: '' }].map((data) =>
      'text' in data ? data.text : readFileSync(data.path, 'utf8'),
    );
    const rejection = await examiner.resident.ask({ ask: 'check', texts }, workshop.signal);
    return rejection === undefined ? {} : { rejection: JSON.parse(rejection) };
  }
  const folder = workshop.scratch.newFolder();
  try {
    const job = { ...examinerJob(examiner, folder, prepared, output), input: output };
    return await execute(workshop, job, (outcome, printed) => rulingOf(examiner, outcome, folder, printed.path));
  } finally {
    discard(folder);
  }
}

export async function check(
  workshop: Workshop,
  materials: Materials,
  prepared: PreparedCase,
  output: Data,
): Promise<Checked> {
  const { checker } = materials.problem;
  const { answer, answerAsSaved, checkerArguments: flags } = prepared;
  if (!answer) return {};
  if (checker.kind !== 'program') return { wrong: byBuiltIn({ ...checker, flags }, answer, answerAsSaved, output) };
  const { rejection, credit } = await byProgram(
    workshop,
    await materials.examiner(checker.file, 'checker'),
    prepared,
    output,
  );
  if (!rejection) return { credit };
  const [expected, actual] = [withBytes(answer, excerpt), withBytes(output, excerpt)];
  return {
    credit,
    wrong: { message: rejection, comparison: { expected, actual, cellByCell: false, oneOfMany: true } },
  };
}
