import type { Code } from '../syntax/code.js';
import { statementOf } from '../syntax/shapes.js';
import type { Candidate } from './candidate.js';
import type { Lab } from './lab.js';
import type { Probe } from './probes.js';
import type { Allowance, LabRun } from './server.js';

/** How the program, as it stands, does on a probe. */
export interface Reading {
  readonly probe: Probe;
  readonly run: LabRun;
  readonly passes: boolean;
}

const FEW_STEPS = 20_000;
const MANY_STEPS = { python: 100_000, java: 200_000, c: 1_000_000, cpp: 1_000_000 };
const MOST_STOPPED = 3;
const AT_ONCE = 8;

/** The program with some edits already made, and what further edits do to it. */
export class Experiment {
  private constructor(
    private readonly lab: Lab,
    private readonly code: Code,
    readonly edits: readonly Candidate[],
    /** The smallest first. */
    readonly readings: readonly Reading[],
    /** Probes that were not run, as smaller ones had already run out of steps. */
    private readonly unread: readonly Probe[],
    private readonly signal: AbortSignal,
  ) {}

  /** `stretch` multiplies the steps that a run may take. */
  static async of(
    lab: Lab,
    code: Code,
    edits: readonly Candidate[],
    probes: readonly Probe[],
    signal: AbortSignal,
    stretch = 1,
  ): Promise<Experiment> {
    const waiting = probes.toSorted((left, right) => left.size - right.size);
    const readings: Reading[] = [];
    while (waiting.length > 0 && readings.filter(({ run }) => run.ending === 'stopped').length < MOST_STOPPED) {
      const read = async (probe: Probe): Promise<Reading> => {
        const run = await lab.run(edits, probe.input, ample(code, probe, stretch), true);
        return { probe, run, passes: await probe.accepts(run, signal) };
      };
      readings.push(...(await Promise.all(waiting.splice(0, AT_ONCE / 2).map(read))));
    }
    return new Experiment(lab, code, edits, readings, waiting, signal);
  }

  get probes(): Probe[] {
    return [...this.readings.map(({ probe }) => probe), ...this.unread];
  }

  /** The program takes many steps on it, so it is kept for edits that have passed the others. */
  isHeavy(probe: Probe): boolean {
    const run = this.readings.find((each) => each.probe === probe)?.run;
    return probe.size > 2000 || (run !== undefined && run.ending !== 'stopped' && run.steps > FEW_STEPS / 2);
  }

  get failing(): Reading[] {
    return this.readings.filter(({ passes, probe }) => !passes && probe.isValid);
  }

  /** The same runs, of these probes alone, for work that ends with another signal. */
  only(probes: readonly Probe[], signal: AbortSignal): Experiment {
    const readings = this.readings.filter(({ probe }) => probes.includes(probe));
    return new Experiment(
      this.lab,
      this.code,
      this.edits,
      readings,
      this.unread.filter((each) => probes.includes(each)),
      signal,
    );
  }

  after(edit: Candidate): Promise<Experiment> {
    return Experiment.of(this.lab, this.code, [...this.edits, edit], this.probes, this.signal);
  }

  /** The edits that could change this run, the likeliest first. Code that passing runs do not reach counts for more. */
  suspects(candidates: readonly Candidate[], { run }: Reading): Candidate[] {
    const passing = this.readings.filter(({ passes }) => passes);
    const { failing } = this;
    const share = (among: readonly Reading[], line: number): number =>
      among.filter((each) => each.run.reached.has(line)).length / Math.max(1, among.length);
    // In Python, an edit that adds or removes a line has moved the rest.
    const knowsLines =
      run.reached.size > 0 &&
      !(
        this.code.isPython &&
        this.edits.some(({ patches }) =>
          patches.some(
            ({ start, end, text }) => text.includes('\n') || this.code.root.source.slice(start, end).includes('\n'),
          ),
        )
      );
    const scored = candidates.flatMap((candidate) => {
      if (!this.lab.canRun([...this.edits, candidate])) return [];
      const lines = candidate.changes.map(({ node }) => (node.isBroken ? undefined : statementOf(node)?.line));
      if (!knowsLines || lines.includes(undefined) || lines.length === 0)
        return [{ candidate, score: candidate.likelihood }];
      const known = lines.filter((line) => line !== undefined);
      if (!known.some((line) => run.reached.has(line))) return [];
      const suspicion = Math.max(
        ...known.map((line) => share(failing, line) - (passing.length > 0 ? share(passing, line) : 1)),
      );
      return [{ candidate, score: candidate.likelihood * (1 + 0.3 * suspicion) }];
    });
    return scored.sort((left, right) => right.score - left.score).map(({ candidate }) => candidate);
  }

  /** Enough for a right program that works as this one does, and little enough that an endless one costs little. */
  tight({ probe, run }: Reading): Allowance {
    const [steps, milliseconds] = run.ending === 'stopped' ? [0, 0] : [run.steps, run.milliseconds];
    return {
      steps: FEW_STEPS + 4 * steps + 20 * probe.size,
      milliseconds: (this.code.isPython ? 10 : 30) + 3 * milliseconds + probe.size / 100,
      outputBytes: ample(this.code, probe, 1).outputBytes,
    };
  }

  roomy(probe: Probe): Allowance {
    const reading = this.readings.find((each) => each.probe === probe);
    const [usual, least] = [ample(this.code, probe, 1), reading && this.tight(reading)];
    return {
      ...usual,
      steps: Math.max(usual.steps, least?.steps ?? 0),
      milliseconds: Math.max(this.code.isPython ? 100 : usual.milliseconds, least?.milliseconds ?? 0),
    };
  }

  async try(edit: Candidate, probe: Probe, allowance = this.roomy(probe), countsSteps = false): Promise<Reading> {
    this.signal.throwIfAborted();
    const run = await this.lab.run([...this.edits, edit], probe.input, allowance, countsSteps && this.code.isPython);
    return { probe, run, passes: await probe.accepts(run, this.signal) };
  }

  /**
   * Runs an edit on these probes until one proves it wrong. Running out of steps proves that only where the program
   * managed without the edit; elsewhere it leaves the probes from there on `untested`.
   */
  async test(edit: Candidate, probes: readonly Probe[]): Promise<{ refuter?: Probe; untested: number }> {
    let untested = 0;
    for (let from = 0, count = 1; from < probes.length; from += count, count = Math.min(AT_ONCE, 2 * count)) {
      const tried = await Promise.all(probes.slice(from, from + count).map((probe) => this.try(edit, probe)));
      const failures = tried.filter(({ passes }) => !passes);
      const proof = failures.find(
        ({ probe, run }) =>
          run.ending !== 'stopped' || this.readings.some((each) => each.probe === probe && each.passes),
      );
      if (proof) return { refuter: proof.probe, untested };
      untested += failures.length;
      if (untested > 1) return { untested: untested + probes.slice(from + count).length };
    }
    return { untested };
  }
}

function ample({ dialect }: Code, { answer = '' }: Probe, stretch: number): Allowance {
  return {
    steps: stretch * MANY_STEPS[dialect],
    milliseconds: stretch * 250,
    outputBytes: 4096 + 4 * answer.length,
  };
}
