import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Data, Limits } from '../../base/model/problem.js';
import { GB, MB } from '../../base/model/units.js';
import type { CheckerProgram } from '../prepare/checker-program.js';
import type { Execution } from '../process/execute.js';
import { share } from '../process/sandbox.js';
import { argumentsFor } from './conventions.js';
import { ceilingsFor } from './ending.js';
import type { PreparedCase } from './materials.js';

const LIMITS: Limits = { timeMs: 20_000, memoryBytes: 2 * GB, outputBytes: 256 * MB };
/** SYZOJ's checkers open their files by name, and this is what they call the output. */
export const OUTPUT_FILE = 'user_out';

/** How to start a checker or, with no `output`, an interactor. It runs in `folder`, which starts empty. */
export function checkerRun(
  { program, convention }: CheckerProgram,
  folder: string,
  { input, answer = { text: '' }, checkerArguments = [] }: PreparedCase,
  output?: Data,
): Omit<Execution, 'input'> {
  const { sandboxing } = program;
  const fileFor = (data: Data, name: string): string => {
    if ('text' in data) writeFileSync(join(folder, name), data.text);
    else if (sandboxing || convention === 'syzoj') copyFileSync(data.path, join(folder, name));
    else return data.path;
    return join(folder, name);
  };
  const files = {
    folder,
    input: fileFor(input, 'input'),
    answer: fileFor(answer, 'answer'),
    output: output && convention !== 'icpc' ? fileFor(output, OUTPUT_FILE) : join(folder, OUTPUT_FILE),
    isInteractor: output === undefined,
  };
  if (sandboxing) share(folder, true);
  return {
    command: [...program.command(LIMITS), ...argumentsFor(convention, files), ...checkerArguments],
    folder,
    variables: program.environment,
    sandboxing: sandboxing && { ...sandboxing, workFolder: folder },
    ceilings: ceilingsFor(program.language, LIMITS),
  };
}
