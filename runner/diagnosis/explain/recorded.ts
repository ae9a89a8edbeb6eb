import { asWarning, type Finding } from '../../base/model/explanation.js';
import { outputText } from '../../base/text/output.js';
import type { Reading } from '../repair/experiment.js';
import { isRead, isStatement, statementOf } from '../syntax/shapes.js';
import type { Facts } from './facts.js';

// What the recorded runs of failing and passing inputs have in common.

const FEWEST_FAILING = 2;
const FEWEST_PASSING = 3;

const valuesIn = (text: string): number => text.match(/\S+/g)?.length ?? 0;

function unread({ probe, run: { consumedBytes } }: Reading): number {
  return consumedBytes === undefined ? 0 : valuesIn(Buffer.from(probe.input).subarray(consumedBytes).toString());
}

export async function unreadInput(facts: Facts): Promise<Finding[]> {
  const { source, trial } = facts.subject;
  const [code, recordings] = await Promise.all([facts.code(), facts.recordings()]);
  const failing =
    recordings?.failing.filter(({ run, probe }) => run.ending === 'ended' && probe.input.trim() !== '') ?? [];
  if (!code || !recordings || failing.length === 0 || trial.materials.problem.files) return [];
  const reads = code.root.find('call', 'binary').filter(isRead);
  const answers = new Set(recordings.probes.map(({ answer }) => answer));
  if (
    failing.every(({ run }) => run.consumedBytes === 0) &&
    answers.size > 1 &&
    (reads.length === 0 || (await facts.repair()) === undefined)
  )
    return [
      source.finding(
        'unread-input',
        outputText.neverReads,
        code.routines.find(({ name }) => name === 'main')?.node.line,
      ),
    ];
  // A right program may stop reading early, so this counts only if no passing run does.
  const passing = recordings.readings.filter(({ passes }) => passes);
  if (!failing.every((each) => unread(each) > 0) || passing.some((each) => unread(each) > 0) || (await facts.repair()))
    return [];
  const [first] = failing;
  const last = reads.findLast((each) => first.run.reached.has(statementOf(each)?.line ?? 0));
  const finding = source.finding(
    'unread-input',
    outputText.leavesInput(unread(first), valuesIn(first.probe.input)),
    last?.line,
  );
  return [failing.length >= FEWEST_FAILING ? finding : asWarning(finding)];
}

export async function failingBranch(facts: Facts): Promise<Finding[]> {
  const [code, recordings] = await Promise.all([facts.code(), facts.recordings()]);
  const failing = recordings?.failing.filter(({ run }) => run.ending !== 'stopped') ?? [];
  const passing = recordings?.readings.filter(({ passes, probe }) => passes && probe.isValid) ?? [];
  if (failing.length < FEWEST_FAILING || passing.length < FEWEST_PASSING) return [];
  const isTelling = (line: number): boolean =>
    failing.every(({ run }) => run.reached.has(line)) && !passing.some(({ run }) => run.reached.has(line));
  const statement = code?.nodes.find(
    (node) => isStatement(node) && !node.is('block') && node.ancestor('if') && isTelling(node.line),
  );
  return statement
    ? [
        asWarning(
          facts.subject.source.finding(
            'failing-branch',
            outputText.failingBranch(failing.length, passing.length),
            statement.line,
          ),
        ),
      ]
    : [];
}
