import { readFileSync } from 'node:fs';
import { decodeText } from '../../base/document/encoding.js';
import { Fault } from '../../base/model/fault.js';
import { sentences, verbatim } from '../../base/model/text.js';
import { GB, KB, MB } from '../../base/model/units.js';
import { clip } from '../../base/text/printable.js';
import { stressText } from '../../base/text/stress.js';
import type { Program } from '../../engine/compile/build.js';
import type { Executor } from '../../engine/compile/executor.js';
import { limitsFor } from '../../engine/compile/language-table.js';
import type { InputModel } from '../../engine/input/model.js';
import { badEnding, ceilingsFor } from '../../engine/judge/ending.js';
import { execute } from '../../engine/process/execute.js';

/** A generator is not judged: its limits only stop one that is broken. */
const LIMITS = { timeMs: 10_000, memoryBytes: 2 * GB, outputBytes: 64 * MB };
const SEEDS_FOR_SHORTER = 200;
const LARGEST_REMEMBERED = 16 * KB;

function runGenerator(executor: Executor, program: Program, seed: number, signal: AbortSignal): Promise<string> {
  const { language, file, sandboxing, environment } = program;
  const execution = {
    command: [...program.command(LIMITS), `${seed}`],
    sandboxing,
    variables: environment,
    input: { text: '' },
    ceilings: ceilingsFor(language, LIMITS),
  };
  return execute(executor, execution, signal, (outcome, printed) => {
    const ending = badEnding(outcome, limitsFor(language, LIMITS), language);
    const trace = verbatim(`\n${program.withRealPaths(outcome.stderr).slice(-2000)}`.trimEnd());
    if (ending) throw new Fault(stressText.generatorFailed(seed, sentences(ending.message, trace)), { file });
    const input = decodeText(readFileSync(printed.path));
    if (input.trim() === '') throw new Fault(stressText.generatorSilent(seed), { file });
    return input;
  });
}

/**
 * Inputs from the learner's own generator. The problem's `model` checks and shrinks them. Without one, a shorter
 * input can only come from another seed.
 */
export function generatorModel(
  executor: Executor,
  program: Program,
  model: InputModel | undefined,
  signal: AbortSignal,
): InputModel {
  const remembered = new Map<number, string>();
  async function generate(seed: number, index: number): Promise<string> {
    // It fits a C int.
    const own = (seed + index) % 2 ** 31;
    const input = remembered.get(own) ?? (await runGenerator(executor, program, own, signal));
    const fault = await model?.validate(input);
    if (fault) throw new Fault(stressText.generatorInvalid(own, fault, clip(input, 400)), { file: program.file });
    if (own <= SEEDS_FOR_SHORTER && input.length <= LARGEST_REMEMBERED) remembered.set(own, input);
    return input;
  }
  if (model) return { ...model, generate, largest: undefined };
  return {
    generate,
    async *shrink(text) {
      for (let index = 0; index < SEEDS_FOR_SHORTER && text.length <= LARGEST_REMEMBERED; index++) {
        const input = await generate(1, index);
        if (input.length < text.length) yield input;
      }
    },
    validate: async () => undefined,
    variables: async () => ({}),
    values: async () => new Map(),
    sizes: [],
  };
}

export async function ignoresSeed(model: InputModel): Promise<boolean> {
  const first = await model.generate(1, 0, 0);
  for (let index = 1; index < 8; index++) if ((await model.generate(1, index, 0)) !== first) return false;
  return true;
}
