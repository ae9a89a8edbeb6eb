import type { Candidate } from './candidate.js';
import type { Experiment, Reading } from './experiment.js';

const MOST_WEIGHED = 40;
const MOST_READINGS = 14;

const worth = ({ probe, run, passes }: Reading): number => (passes ? 1.5 : probe.closeness(run));

/** Evenly from the smallest to the largest. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}

/** Notes how near each edit comes, to find those that mend one of two slips. */
export class Progress {
  private readonly gains = new Map<Candidate, { gain: number; outputs: string }>();

  constructor(private readonly experiment: Experiment) {}

  note(edit: Candidate, before: Reading, after: Reading): void {
    const { gain = 0, outputs = '' } = this.gains.get(edit) ?? {};
    this.gains.set(edit, {
      gain: gain + worth(after) - worth(before),
      outputs: `${outputs}\n${after.run.output.slice(0, 200)}`,
    });
  }

  /** The best first. Of edits that behave alike, only the likeliest is kept. */
  async best(count: number): Promise<Candidate[]> {
    const { experiment } = this;
    const rated = (edit: Candidate, gain: number): number => gain * Math.sqrt(edit.likelihood);
    const alike = new Map<string, number>();
    const hopeful = [...this.gains]
      .filter(([edit, { gain }]) => gain > 0.02 || (gain >= 0 && edit.likelihood >= 2))
      .sort(([left, one], [right, other]) => rated(right, other.gain + 0.1) - rated(left, one.gain + 0.1))
      .filter(([, { outputs }]) => (alike.set(outputs, (alike.get(outputs) ?? 0) + 1).get(outputs) ?? 0) <= 8)
      .slice(0, MOST_WEIGHED);
    const readings = spread(
      experiment.readings.filter(
        ({ run, probe }, index) => (run.ending !== 'stopped' && !experiment.isHeavy(probe)) || index < 2,
      ),
      MOST_READINGS,
    );
    const weighed = await Promise.all(
      hopeful.map(async ([edit]) => {
        const after = await Promise.all(
          readings.map((each) => experiment.try(edit, each.probe, experiment.tight(each))),
        );
        const changes = after.map((each, index) => worth(each) - worth(readings[index]));
        // Breaking what worked counts double.
        const gain = changes.reduce(
          (sum, change) => sum + (change < 0 ? 2 * change : change),
          edit.likelihood >= 2 ? 1 : 0,
        );
        return { edit, gain, outputs: after.map(({ run }) => run.output).join('\n') };
      }),
    );
    return weighed
      .filter(({ gain }) => gain > 0)
      .sort((left, right) => rated(right.edit, right.gain) - rated(left.edit, left.gain))
      .filter((each, index, all) => all.findIndex(({ outputs }) => outputs === each.outputs) === index)
      .slice(0, count)
      .map(({ edit }) => edit);
  }
}
