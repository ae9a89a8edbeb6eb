import type { InputModel } from '../../engine/input/model.js';
import { Random } from '../../engine/input/random.js';

// An edit can pass a few weak cases by luck. These inputs are for finding that out.

const SEED = 1;
const LARGEST_SIZE = 9;
const TOKEN = /-?\d+(?:\.\d+)?|[A-Za-z]/g;

export async function generatedInputs(model: InputModel, count: number): Promise<string[]> {
  const inputs = new Set<string>();
  for (let index = 0; index < count; index++)
    inputs.add(await model.generate(SEED, index, Math.ceil((LARGEST_SIZE * index) / count)));
  return [...inputs];
}

/** A number that says how many lines or values follow must stay as it is. */
function isCount(token: string, position: number, input: string): boolean {
  const values = input.trim().split(/\s+/).length;
  const lines = input.trim().split('\n').length;
  return position < 2 && values > 3 && Number(token) < values && (position === 0 || lines > 2);
}

/** With no description of the input: the cases' own inputs, with other values of the sort and size that they have. */
export function variedInputs(given: readonly string[], count: number): string[] {
  const random = new Random(SEED);
  const tokens = given.flatMap((input) => input.match(TOKEN) ?? []);
  const sortOf = (token: string): string =>
    /\./.test(token) ? 'real' : /\d/.test(token) ? 'whole' : /[a-z]/.test(token) ? 'small' : 'capital';
  const inputs = new Set<string>();
  for (let round = 0; round < 3 * count && inputs.size < count && given.length > 0; round++) {
    const input = given[round % given.length];
    const own = input.match(TOKEN) ?? [];
    let position = 0;
    const varied = input.replace(TOKEN, (token) => {
      const pool = (own.length > 3 ? own : tokens).filter(
        (other, index) => sortOf(other) === sortOf(token) && !(own.length > 3 && isCount(other, index, input)),
      );
      if (isCount(token, position++, input) || pool.length === 0 || (own.length > 1 && random.integer(0, 2) === 0))
        return token;
      const [low, high] = [random.pick(pool), random.pick(pool)].map(Number).sort((left, right) => left - right);
      return sortOf(token) === 'whole' && high - low < 1e12 && Math.abs(high) < 1e15
        ? `${random.integer(low, high)}`
        : random.pick(pool);
    });
    if (!given.includes(varied)) inputs.add(varied);
  }
  return [...inputs];
}
