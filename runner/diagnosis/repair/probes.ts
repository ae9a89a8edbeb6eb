import { slice } from '../../base/files/bytes.js';
import { sizeOf, withBytes } from '../../base/files/read.js';
import type { Case, Data } from '../../base/model/problem.js';
import { check } from '../../engine/judge/check.js';
import type { Trial } from '../../engine/judge/trial.js';
import type { LabRun } from './server.js';

const textOf = (data: Data): string => withBytes(data, (bytes) => slice(bytes, 0, bytes.size).toString());

/** An input and its answer, held in memory for many runs in the lab. */
export class Probe {
  private readonly rulings = new Map<string, Promise<boolean>>();

  private constructor(
    private readonly trial: Trial,
    readonly testCase: Case,
    readonly input: string,
    readonly answer: string | undefined,
    /** False for an input that was made without knowing the problem's rules, and so may break them. */
    readonly isValid: boolean,
  ) {}

  /** Gives nothing for a case that is larger than `mostBytes`. */
  static of(
    trial: Trial,
    testCase: Case,
    mostBytes: number,
    signal: AbortSignal,
    isValid = true,
  ): Promise<Probe | undefined> {
    return trial.materials.withCase(trial.executor, testCase, signal, async ({ input, answer }) =>
      sizeOf(input) + (answer ? sizeOf(answer) : 0) > mostBytes
        ? undefined
        : new Probe(trial, testCase, textOf(input), answer && textOf(answer), isValid),
    );
  }

  get size(): number {
    return this.input.length + (this.answer?.length ?? 0);
  }

  /** By the problem's own checker. Most edits print what another has, so its rulings are remembered. */
  async accepts({ ending, output }: LabRun, signal: AbortSignal): Promise<boolean> {
    if (ending !== 'ended') return false;
    const { executor, materials } = this.trial;
    const [input, answer] = [{ text: this.input }, this.answer === undefined ? undefined : { text: this.answer }];
    const checkerArguments = this.testCase.checkerArguments ?? materials.problem.checkerArguments;
    const prepared = { input, inputAsTyped: input, answer, checkerArguments };
    const ruling =
      this.rulings.get(output) ??
      check(executor, materials, prepared, { text: output }, signal).then(({ wrong }) => !wrong);
    if (output.length < 4096) this.rulings.set(output, ruling);
    return ruling;
  }

  /** How near a wrong run comes, from 0 to just under 1. */
  closeness({ ending, output }: LabRun): number {
    if (ending !== 'ended') return 0;
    const [wanted, given] = [this.answer ?? '', output].map((text) => text.match(/\d+|\S/g) ?? []);
    const longest = Math.max(1, wanted.length, given.length);
    const placed = wanted.filter((token, index) => token === given[index]).length;
    const fromEnd = wanted.filter((token, index) => token === given[index + given.length - wanted.length]).length;
    return 0.1 + (0.2 * Math.min(wanted.length, given.length)) / longest + (0.5 * Math.max(placed, fromEnd)) / longest;
  }
}
