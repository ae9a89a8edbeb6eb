import type { Case } from '../../base/model/problem.js';
import { MB } from '../../base/model/units.js';
import type { Trial } from '../../engine/judge/trial.js';
import { type Candidate, patched } from './candidate.js';
import { confirm } from './confirm.js';
import type { Experiment, Reading } from './experiment.js';
import { Probe } from './probes.js';
import { Progress, spread } from './progress.js';
import type { Allowance } from './server.js';

/** Edits with which the program has been accepted. */
export interface Repair {
  readonly edits: readonly Candidate[];
  readonly source: string;
}

/** How far to go before giving up. */
export interface Breadth {
  /** How many edits one repair may have. */
  readonly depth: number;
  /** How many edits that make progress are followed up. */
  readonly leads: number;
  /** Guesses that are less likely than this are not tried as one of several edits. */
  readonly leastLikelihood: number;
  /** How many edited sources may be compiled and judged in vain. */
  readonly compiles: number;
}

interface Survivor {
  readonly edits: readonly Candidate[];
  /** The share of the inputs that may be invalid on which it agrees with the reference. */
  readonly agreement: number;
}

const AT_ONCE = 48;
const FIRST_FEW = 7;
/** Below this, an edit is taken to have passed the cases by luck. */
const LEAST_AGREEMENT = 0.75;
const FEWEST_STEPS_TO_SPEED_UP = 5000;
const FASTER_BY = 2.5;

/** The search for a small edit that makes a program pass. */
export class Search {
  private readonly tried = new Set<string>();
  /** The probes that have lately proved edits wrong are asked first. */
  private refuters: Probe[] = [];
  private readonly doubtful: Survivor[] = [];
  private compiles = 0;

  /** `cases` are all that must pass, the likeliest to fail first. */
  constructor(
    private readonly trial: Trial,
    private readonly source: string,
    private readonly cases: readonly Case[],
    private readonly breadth: Breadth,
    private readonly signal: AbortSignal,
  ) {}

  /** Compiles and judges the really edited source, on the cases and then on these further ones. */
  async byCompiling(edits: readonly Candidate[], further: readonly Case[] = []): Promise<Repair | undefined> {
    const source = patched(
      this.source,
      edits.flatMap(({ patches }) => patches),
    );
    if (this.tried.has(source) || this.compiles >= this.breadth.compiles) return undefined;
    this.tried.add(source);
    const result = await confirm(this.trial, source, [...this.cases, ...further], this.signal);

    if (result.isAccepted) return { edits, source };
    this.compiles++;
    const isKnown = this.refuters.some(({ testCase }) => testCase === result.failed);
    const probe =
      result.failed && !isKnown ? await Probe.of(this.trial, result.failed, MB / 4, this.signal) : undefined;
    if (probe) this.refuters.unshift(probe);
    return undefined;
  }

  /** One edit, and then more where the first makes progress. */
  async inLab(
    experiment: Experiment,
    candidates: readonly Candidate[],
    between: () => Promise<Repair | undefined>,
  ): Promise<Repair | undefined> {
    const progress = new Progress(experiment);
    return (
      (await this.oneMore(experiment, candidates, progress)) ??
      (await this.bestDoubtful()) ??
      (await between()) ??
      (await this.followLeads(
        experiment,
        candidates.filter(({ likelihood }) => likelihood >= this.breadth.leastLikelihood),
        progress,
      )) ??
      (await this.bestDoubtful())
    );
  }

  /** For a program that is right but slow: an edit that keeps it right, and takes far fewer steps. */
  async faster(experiment: Experiment, candidates: readonly Candidate[]): Promise<Repair | undefined> {
    const [heaviest] = experiment.readings
      .filter(({ passes }) => passes)
      .sort((left, right) => right.run.steps - left.run.steps);
    if (!heaviest || heaviest.run.steps < FEWEST_STEPS_TO_SPEED_UP) return undefined;
    const likely = experiment
      .suspects(candidates, heaviest)
      .filter(({ likelihood }) => likelihood >= this.breadth.leastLikelihood);
    return (
      await this.sweep(experiment, likely, heaviest, {
        ...experiment.tight(heaviest),
        steps: heaviest.run.steps / FASTER_BY,
      })
    ).repair;
  }

  private async oneMore(
    experiment: Experiment,
    candidates: readonly Candidate[],
    progress: Progress,
  ): Promise<Repair | undefined> {
    const [target] = experiment.failing;
    if (!target) return undefined;
    const { repair, stopped } = await this.sweep(
      experiment,
      experiment.suspects(candidates, target),
      target,
      experiment.tight(target),
      progress,
    );
    if (repair || experiment.edits.length > 0) return repair;
    // The right program may need far more steps than this one takes.
    const mayNeedMore =
      !experiment.readings.some(({ passes, probe }) => passes && probe.size >= target.probe.size) &&
      target.probe.size > 20;
    const slow = mayNeedMore ? stopped.slice(0, 6 * this.breadth.leads) : [];
    return (await this.sweep(experiment, slow, target, experiment.roomy(target.probe))).repair;
  }

  private async followLeads(
    experiment: Experiment,
    candidates: readonly Candidate[],
    progress: Progress,
  ): Promise<Repair | undefined> {
    if (experiment.edits.length + 2 > this.breadth.depth) return undefined;
    // The smallest failure may show both slips at once, where another shows only one.
    const others = experiment.failing.slice(1).filter(({ run }) => run.steps < 20_000 || run.ending === 'stopped');
    for (const reading of spread(others.slice(0, 12), 2).slice(0, 2))
      await Promise.all(
        experiment
          .suspects(candidates, reading)
          .map(async (edit) =>
            progress.note(edit, reading, await experiment.try(edit, reading.probe, experiment.tight(reading))),
          ),
      );
    const followed: (readonly [Experiment, Progress])[] = [];
    for (const lead of await progress.best(experiment.edits.length === 0 ? this.breadth.leads : 2)) {
      const next = await experiment.after(lead);
      const [, own] = followed[followed.push([next, new Progress(next)]) - 1];
      const repair = await this.oneMore(next, candidates, own);
      if (repair) return repair;
    }
    for (const [next, own] of followed) {
      const repair = await this.followLeads(next, candidates, own);
      if (repair) return repair;
    }
    return undefined;
  }

  /** Tries each edit on one probe, and those that pass it on all the others. */
  private async sweep(
    experiment: Experiment,
    edits: readonly Candidate[],
    target: Reading,
    allowance: Allowance,
    progress?: Progress,
  ): Promise<{ repair?: Repair; stopped: Candidate[] }> {
    const stopped: Candidate[] = [];
    const unsure: { edit: Candidate; untested: number }[] = [];

    for (let from = 0; from < edits.length && this.compiles < this.breadth.compiles; from += AT_ONCE) {
      const batch = edits.slice(from, from + AT_ONCE);
      const survives = await Promise.all(
        batch.map(async (edit) => {
          const reading = await experiment.try(edit, target.probe, allowance, target.passes);
          progress?.note(edit, target, reading);
          if (reading.run.ending === 'stopped') return 'stopped';
          return reading.passes && !(await this.test(experiment, edit, target, FIRST_FEW)).refuter;
        }),
      );
      stopped.push(...batch.filter((_, index) => survives[index] === 'stopped'));
      for (const edit of batch.filter((_, index) => survives[index] === true)) {
        const { refuter, untested } = await this.test(experiment, edit, target);
        if (!refuter && untested > 0) unsure.push({ edit, untested });
        const repair = refuter || untested > 0 ? undefined : await this.settle(experiment, edit);
        if (repair) return { repair, stopped };
      }
    }
    // These may be endless, which takes a whole time limit to learn. So they come last.
    for (const { edit } of unsure.sort((left, right) => left.untested - right.untested).slice(0, this.breadth.leads)) {
      const repair = await this.settle(experiment, edit);
      if (repair) return { repair, stopped };
    }
    return { stopped };
  }

  /** On all the other probes, or only on the first few that are quick. */
  private async test(
    experiment: Experiment,
    edit: Candidate,
    target: Reading,
    most?: number,
  ): ReturnType<Experiment['test']> {
    const failing = experiment.failing.map(({ probe }) => probe);
    const light = [...this.refuters, ...spread(failing, 4), ...experiment.probes].filter(
      (probe) => !experiment.isHeavy(probe),
    );
    const all = new Set(most ? light : [...light, ...this.refuters, ...experiment.probes]);
    const result = await experiment.test(
      edit,
      [...all].filter((probe) => probe.isValid && probe !== target.probe).slice(0, most),
    );
    const { refuter } = result;
    if (refuter) this.refuters = [refuter, ...this.refuters.filter((each) => each !== refuter)];
    return result;
  }

  /** An edit that differs from the reference on some inputs that may be invalid waits, in case another does better. */
  private async settle(experiment: Experiment, edit: Candidate): Promise<Repair | undefined> {
    const edits = [...experiment.edits, edit];
    const unsure = experiment.probes.filter(({ isValid }) => !isValid);
    const readings = await Promise.all(unsure.map((probe) => experiment.try(edit, probe)));
    const agreement = readings.filter(({ passes }) => passes).length / unsure.length;

    if (unsure.length === 0 || agreement === 1) return this.byCompiling(edits);
    if (agreement >= LEAST_AGREEMENT) this.doubtful.push({ edits, agreement });
    return undefined;
  }

  private async bestDoubtful(): Promise<Repair | undefined> {
    for (const { edits } of this.doubtful.splice(0).sort((left, right) => right.agreement - left.agreement)) {
      const repair = await this.byCompiling(edits);
      if (repair) return repair;
    }
    return undefined;
  }
}
