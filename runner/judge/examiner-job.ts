import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Data, Limits } from '../model/problem.js';
import { GB, MB } from '../model/units.js';
import { ceilingsFor } from '../prepare/ending.js';
import type { Examiner } from '../prepare/examiner.js';
import type { PreparedCase } from '../prepare/materials.js';
import type { Job } from '../process/execute.js';
import { share } from '../process/sandbox.js';
import { argumentsFor } from './conventions.js';

const LIMITS: Limits = { timeMs: 20_000, memoryBytes: 2 * GB, outputBytes: 256 * MB };
/** SYZOJ's checkers open their files by name, and this is what they call the output. */
export const OUTPUT_FILE = 'user_out';

/** How to start a checker or, with no `output`, an interactor. It runs in `folder`, which starts empty. */
export function examinerJob(
  { program, convention }: Examiner,
  folder: string,
  { input, answer = { text: '' }, checkerArguments = [] }: PreparedCase,
  output?: Data,
): Omit<Job, 'input'> {
  const { confinement } = program;
  const fileFor = (data: Data, name: string): string => {
    if ('text' in data) writeFileSync(join(folder, name), data.text);
    else if (confinement || convention === 'syzoj') copyFileSync(data.path, join(folder, name));
    else return data.path;
    return join(folder, name);
  };
  const papers = {
    folder,
    input: fileFor(input, 'input'),
    answer: fileFor(answer, 'answer'),
    output: output && convention !== 'icpc' ? fileFor(output, OUTPUT_FILE) : join(folder, OUTPUT_FILE),
  };
  if (confinement) share(folder, true);
  return {
    command: [...program.command(LIMITS), ...argumentsFor(convention, papers), ...checkerArguments],
    folder,
    confinement: confinement && { ...confinement, workFolder: folder },
    ceilings: ceilingsFor(program.language, LIMITS),
  };
}
