import type { Random } from '../input/random.js';

/** For an input whose shape a description cannot give, such as a sudoku with one solution. Only `generate` is needed. */
export interface InputShape {
  /** Says what is wrong, or returns nothing for a valid input. */
  validate?(input: string): string | undefined;
  /** `size` is 0 for the tiniest inputs, mostly under 20, and now and then very large. */
  generate(random: Random, size: number): string;
  /** Simpler inputs, the boldest first. Invalid ones are dropped. They must not lead back to `input`. */
  shrink?(input: string): Iterable<string>;
  /** Numbers by which failing and passing cases may differ. */
  variables?(input: string): Record<string, number>;
}

/** Each makes one input from the numbers that follow its name in `cases.yaml`. */
export type Generators = Readonly<Record<string, (random: Random, ...numbers: number[]) => string>>;

/** What a problem's program hands to the judge when the judge keeps it loaded. */
export interface Offer {
  readonly solve?: (input: string) => string;
  readonly check?: (input: string, output: string, answer: string) => { en: string; zh: string } | undefined;
  readonly shape?: InputShape;
  readonly generators?: Generators;
}

declare global {
  var pocketJudgeHost: ((offer: Offer) => void) | undefined;
}

export function inputShape(shape: InputShape): void {
  globalThis.pocketJudgeHost?.({ shape });
}

export function generators(named: Generators): void {
  globalThis.pocketJudgeHost?.({ generators: named });
}
