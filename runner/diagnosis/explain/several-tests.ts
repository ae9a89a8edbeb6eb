import type { Counterexample, Finding } from '../../base/model/explanation.js';
import { sentences } from '../../base/model/text.js';
import { KB, MB } from '../../base/model/units.js';
import { testsText } from '../../base/text/several-tests.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { LONGEST_TRANSCRIPT } from '../../engine/judge/run-case.js';
import type { CaseRun, Trial } from '../../engine/judge/trial.js';
import { asCounterexample, caseOf } from '../stress/search.js';
import type { Facts } from './facts.js';
import { failures, inputOf } from './subject.js';
import {
  isRight,
  joined,
  linesOf,
  MOST_RUN_ALONE,
  numbered,
  passesApartElsewhere,
  runsAlone,
  split,
  squeezed,
  tokensOf,
} from './tests-apart.js';

// An input that looks like several tests may be one: n, and then n points. So nothing is claimed unless the program's
// outputs on the tests alone, put end to end, come to the answer or to its own output.

export interface TestsSeen {
  readonly count: number;
  /** A test passes alone, and fails after the others. */
  readonly isStale?: boolean;
  /** That test, from 1, where there were too many to run each. */
  readonly onlyTried?: number;
  readonly failsAlone?: Counterexample;
}

interface Whole {
  readonly run: CaseRun;
  readonly input: string;
  readonly expected?: string;
  readonly actual: string;
}

/** A larger input takes a while to split, so it waits to see whether a smaller one is found. */
const QUICK_TO_SPLIT = 64 * KB;
const LARGEST_TO_SPLIT = 8 * MB;
const FIRST_TESTS_COMPARED = 8;

/** The smallest input on which the program is known to give a wrong answer or to crash, if it holds several tests. */
async function failingWhole(facts: Facts): Promise<{ whole: Whole; tests: string[] } | undefined> {
  const { subject, signal } = facts;
  const { trial } = subject;
  const [{ testCase, run: first }] = failures(subject);
  const isExamined = !trial.materials.problem.interactor && ['WA', 'RE'].includes(first.result.verdict);
  if (!isExamined || first.inputBytes > LARGEST_TO_SPLIT) return undefined;
  const given = await inputOf(trial, testCase, signal);
  if (given.length <= QUICK_TO_SPLIT && (await split(facts, given)).length < 2) return undefined;
  const shrunk = await facts.smallest();
  const input = shrunk?.counterexample.transcript.input ?? given;
  const tests = await split(facts, input);
  if (tests.length < 2) return undefined;
  const run = shrunk?.run ?? (await judgeCase({ ...trial, transcribe: true }, testCase, signal));
  const { expected, actual = '' } = run.transcript ?? {};
  const isWhole = Math.max(Buffer.byteLength(expected ?? ''), Buffer.byteLength(actual)) < LONGEST_TRANSCRIPT;
  return isWhole ? { whole: { run, input, expected, actual }, tests } : undefined;
}

/** `answer` is the test's part of the whole answer. A reference outranks it. */
async function failureOf(
  trial: Trial,
  tests: readonly string[],
  index: number,
  answer: string | undefined,
  signal: AbortSignal,
): Promise<TestsSeen | undefined> {
  const output = answer === undefined || trial.materials.reference ? undefined : { text: numbered(answer, 1) };
  const run = await judgeCase({ ...trial, transcribe: true }, { ...caseOf(tests[index], false), output }, signal);
  const counterexample = asCounterexample(run, tests[index]);
  return (
    counterexample && {
      count: tests.length,
      failsAlone: { ...counterexample, test: { number: index + 1, of: tests.length } },
    }
  );
}

/** With too many tests to run each, an answer of one line for each still shows which is wrong. */
async function byLines(
  trial: Trial,
  whole: Whole,
  tests: readonly string[],
  signal: AbortSignal,
): Promise<TestsSeen | undefined> {
  const [expected, actual] = [linesOf(whole.expected ?? ''), linesOf(whole.actual)];
  const index = expected.findIndex((line, place) => squeezed(line) !== squeezed(actual[place] ?? ''));
  if (expected.length !== tests.length || actual.length !== tests.length || index < 0) return undefined;
  const tried = [index, ...Array(FIRST_TESTS_COMPARED).keys()];
  const runs = await runsAlone(
    trial,
    tried.map((each) => tests[each]),
    signal,
  );
  const alone = tried.map((each, place) => squeezed(numbered(runs[place].transcript?.actual ?? '', each + 1)));
  if (alone[0] === squeezed(actual[index])) return failureOf(trial, tests, index, `${expected[index]}\n`, signal);
  const isStale =
    tried.every((each, place) => alone[place] === squeezed(expected[each])) &&
    squeezed(numbered(actual[index], index + 1)) !== alone[0];
  return isStale ? { count: tests.length, isStale, onlyTried: index + 1 } : undefined;
}

/** The tests before the first wrong one are right, so their lines say where its part of the answer starts. */
async function byOutputs(
  trial: Trial,
  { expected = '' }: Whole,
  tests: readonly string[],
  outputs: readonly string[],
  signal: AbortSignal,
): Promise<TestsSeen | undefined> {
  const answer = linesOf(expected);
  const counts = outputs.map((output) => linesOf(output).length);
  const isAligned = counts.reduce((sum, count) => sum + count) === answer.length;
  for (const [index, output] of outputs.entries()) {
    const part = `${answer.splice(0, counts[index]).join('\n')}\n`;
    if (squeezed(part) === squeezed(numbered(output, index + 1))) continue;
    const seen = await failureOf(trial, tests, index, isAligned ? part : undefined, signal);
    if (seen) return seen;
  }
  return undefined;
}

async function examine(facts: Facts): Promise<TestsSeen | undefined> {
  const { signal } = facts;
  const { trial } = facts.subject;
  const { whole, tests } = (await failingWhole(facts)) ?? {};
  if (!whole || !tests || (whole.expected !== undefined && tokensOf(whole.expected).length < tests.length))
    return undefined;
  if (tests.length > MOST_RUN_ALONE) return byLines(trial, whole, tests, signal);
  const runs = await runsAlone(trial, tests, signal);
  const outputs = runs.map(({ transcript }) => transcript?.actual ?? '');
  const crashed = runs.findIndex(({ result }) => result.verdict !== 'AC');
  if (crashed >= 0) {
    const startsAlike =
      crashed > 0 &&
      outputs.slice(0, crashed).every((output) => output.trim() !== '') &&
      squeezed(whole.expected ?? '').startsWith(squeezed(joined(outputs.slice(0, crashed))));
    return startsAlike && whole.run.result.verdict === 'RE'
      ? failureOf(trial, tests, crashed, undefined, signal)
      : undefined;
  }
  if (outputs.some((output) => output.trim() === '')) return undefined;
  const [together, apart] = [squeezed(whole.actual), squeezed(joined(outputs))];
  if (together === apart && whole.run.result.verdict === 'WA') return byOutputs(trial, whole, tests, outputs, signal);
  // These are slips of printing, or a loop that is left too early.
  const isOtherSlip =
    whole.run.result.verdict === 'WA' && (apart.startsWith(together) || together === squeezed(outputs.join('')));
  return !isOtherSlip && (await isRight(trial, whole, joined(outputs), signal))
    ? { count: tests.length, isStale: true }
    : undefined;
}

export async function examineTests(facts: Facts): Promise<TestsSeen | undefined> {
  const seen = await examine(facts);
  return seen?.isStale && !(await passesApartElsewhere(facts)) ? undefined : seen;
}

export async function staleState(facts: Facts): Promise<Finding[]> {
  const seen = await facts.tests();
  if (!seen?.isStale) return [];
  const resets = (await facts.reset())?.edits.filter(({ slip }) => slip === 'missing-reset') ?? [];
  const names = resets.flatMap((edit) => edit.names ?? []);
  const message = sentences(
    seen.onlyTried ? testsText.passesAlone(seen.onlyTried, seen.count) : testsText.passAlone(seen.count),
    names.length > 0 ? testsText.notReset(names) : testsText.whatToCheck,
  );
  return [facts.subject.source.finding('stale-state', message, resets.at(0)?.places[0].line)];
}
