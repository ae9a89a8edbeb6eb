import { Fault } from '../../base/model/fault.js';
import { KB } from '../../base/model/units.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import { within } from '../../engine/process/cancellation.js';
import type { Clues } from '../repair/candidate.js';
import { generatedInputs, variedInputs } from '../repair/further-inputs.js';
import { Probe } from '../repair/probes.js';
import { spread } from '../repair/progress.js';
import { caseOf } from '../stress/search.js';
import { share } from './budget.js';
import type { Facts } from './facts.js';
import { failures, passes, type Subject } from './subject.js';

// The inputs and outputs that the detectors experiment on.

const OUTPUTS_EXAMINED = 6;
const MOST_OF_EACH = 12;
const FURTHER = { c: 48, other: 24 };
const LARGEST_FURTHER = 16 * KB;
/** A case that takes longer would slow every experiment. */
const LONGEST_PROBE_MS = 40;

export async function wrongOutputs({ subject, signal }: Facts): Promise<Clues['outputs']> {
  const wrong = failures(subject).filter(({ run }) => run.result.verdict === 'WA');
  const quick = wrong.filter(
    ({ run }, index) =>
      index === 0 || (run.inputBytes < 256 * KB && run.result.wallMs < 100 + wrong[0].run.result.wallMs),
  );
  // From the smallest to the largest, evenly, as a coincidence on tiny cases proves little.
  const picked = spread(quick, OUTPUTS_EXAMINED).map(({ testCase }) => testCase);
  const outputs: Clues['outputs'][number][] = [];
  await within(share(subject.budget, 'naming'), signal, async (limited) => {
    for await (const {
      run: { result, transcript },
    } of judgeCases({ ...subject.trial, transcribe: true }, picked, { noRetry: true }, limited))
      if (result.verdict === 'WA' && transcript?.expected !== undefined)
        outputs.push({ ...transcript, expected: transcript.expected });
  });
  return outputs;
}

/** The smallest cases that failed, and that passed. */
export async function caseProbes(subject: Subject, mostBytes: number, signal: AbortSignal): Promise<Probe[]> {
  const quickest = Math.min(...subject.judged.slice(0, 100).map(({ run }) => run.result.cpuMs ?? 0));
  const chosen = [failures(subject), passes(subject)].flatMap((all) =>
    all
      .filter(
        ({ run }) =>
          run.inputBytes <= mostBytes &&
          (run.outcome?.stoppedAt || (run.result.cpuMs ?? 0) < 1.5 * quickest + LONGEST_PROBE_MS),
      )
      .slice(0, MOST_OF_EACH),
  );
  const probes = await Promise.all(chosen.map(({ testCase }) => Probe.of(subject.trial, testCase, mostBytes, signal)));
  return probes.filter((each) => each !== undefined);
}

/** Small inputs beyond the cases, with the reference's answers. */
export async function furtherProbes(facts: Facts): Promise<Probe[]> {
  const { trial, budget } = facts.subject;
  const [model, known = []] = await Promise.all([facts.model(), facts.probes()]);
  if (!trial.materials.reference) return [];
  const count = FURTHER[trial.program.language.family === 'c' ? 'c' : 'other'];
  const given = known.map(({ input }) => input);
  const inputs = model
    ? await generatedInputs(model, count)
    : variedInputs(
        given.filter((input) => input.length < KB),
        count / 2,
      );
  const probes: Probe[] = [];
  await trial.materials.reference.program();
  await within(share(budget, 'answering'), facts.signal, async (limited) => {
    for (const input of inputs.filter((each) => !given.includes(each) && each.length < LARGEST_FURTHER)) {
      const probe = await Probe.of(trial, caseOf(input, true), LARGEST_FURTHER, limited, model !== undefined).catch(
        (error: unknown) => {
          // The reference may fail on an input that breaks the rules.
          if (!(error instanceof Fault)) throw error;
        },
      );
      if (probe) probes.push(probe);
    }
  });
  return probes;
}
