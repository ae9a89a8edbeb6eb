import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashData } from '../../base/files/hash.js';
import { Fault } from '../../base/model/fault.js';
import type { Problem, Recipe } from '../../base/model/problem.js';
import { problemText } from '../../base/text/problem.js';
import type { Executor } from '../compile/executor.js';
import { once } from './once.js';
import type { ProblemPrograms } from './problem-program.js';

const INPUT_FILE = 'input';
const HASH_DIGITS = 16;

export function inputHash(text: string): string {
  return hashData({ text }).slice(0, HASH_DIGITS);
}

/** Makes the inputs that `cases.yaml` gives as a recipe and a seed. */
export class GeneratedInputs {
  private readonly program = once(() => this.programs.build(join(this.problem.folder, 'generators.ts')));
  private readonly resident = once(
    async () => new (await import('./resident.js')).Resident(this.executor, await this.program()),
  );

  constructor(
    private readonly executor: Executor,
    private readonly problem: Problem,
    private readonly programs: ProblemPrograms,
  ) {}

  /** Always generated afresh, and not checked against its hash. */
  async make(recipe: Recipe, signal: AbortSignal): Promise<string> {
    const { input } = this.problem;
    const { seed, place } = recipe;
    if ('generator' in recipe) {
      const question = { ask: 'named', name: recipe.generator, numbers: recipe.numbers, seed } as const;
      return (await (await this.resident()).ask(question, signal)) ?? '';
    }
    if (!input || !('description' in input)) throw new Fault(problemText.needsDescription, place);
    const [{ parseDescription }, { generate }, { parsePins }, { Random }] = await Promise.all([
      import('../input/description.js'),
      import('../input/generate.js'),
      import('../input/pins.js'),
      import('../input/random.js'),
    ]);
    const description = parseDescription(input.description, input.place);
    const pins = parsePins(description, recipe.pins, (text) => {
      throw new Fault(text, place);
    });
    return generate(description, new Random(seed), { pins, rounds: seed % 2 === 0 ? 'many' : 'few' });
  }

  /** The path of a new file that holds the input. */
  async file(recipe: Recipe, signal: AbortSignal): Promise<string> {
    const { cache, scratch } = this.executor;
    const { input } = this.problem;
    const maker =
      'generator' in recipe ? (await this.program()).hash : input && 'description' in input && input.description;
    const key = cache.key('input', maker, { ...recipe, place: undefined, hashLine: undefined });
    const folder = scratch.newFolder();
    if (!cache.restore(key, folder)) {
      const text = await this.make(recipe, signal);
      const hash = inputHash(text);
      if (recipe.hash !== undefined && recipe.hash !== hash)
        throw new Fault(problemText.hashDiffers(recipe.hash, hash), recipe.place);
      writeFileSync(join(folder, INPUT_FILE), text);
      cache.store(key, true, folder, [INPUT_FILE]);
    }
    return join(folder, INPUT_FILE);
  }
}
