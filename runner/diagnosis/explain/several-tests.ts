import type { Counterexample, Finding } from '../../base/model/explanation.js';
import { sentences } from '../../base/model/text.js';
import { KB } from '../../base/model/units.js';
import { testsText } from '../../base/text/several-tests.js';
import { parseDescription } from '../../engine/input/description.js';
import { guessDescription } from '../../engine/input/guess.js';
import { describedModel } from '../../engine/input/model.js';
import { check } from '../../engine/judge/check.js';
import { judgeCase } from '../../engine/judge/judge-case.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { CaseRun, Trial } from '../../engine/judge/trial.js';
import { samplesOf } from '../../engine/problem/samples.js';
import { asCounterexample, caseOf } from '../stress/search.js';
import type { Facts } from './facts.js';
import { failures, inputOf } from './subject.js';

// An input that looks like several tests may be one: n, and then n points. So nothing is claimed unless the program's
// outputs on the tests alone, put end to end, come to the answer or to its own output.

export interface TestsSeen {
  readonly count: number;
  /** Every test passes alone, and the input still fails. */
  readonly isStale?: boolean;
  readonly failsAlone?: Counterexample;
}

interface Whole {
  readonly run: CaseRun;
  readonly input: string;
  readonly expected?: string;
  readonly actual: string;
}

const LARGEST_TO_GUESS = 8 * KB;
const LARGEST_TO_SPLIT = 256 * KB;
const MOST_SAMPLES = 3;
const MOST_RUN_ALONE = 60;

const tokensOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const linesOf = (text: string): string[] => text.trimEnd().split('\n');
const squeezed = (text: string): string => tokensOf(text).join('');
const NUMBERED = /^(\s*(?:case|test|scenario|data set)\D{0,12})\d+/i;
const numbered = (text: string, number: number): string => text.replace(NUMBERED, `$1${number}`);
const joined = (outputs: readonly string[]): string =>
  outputs.map((output, index) => numbered(output, index + 1).replace(/(?<!\n)$/, '\n')).join('');

async function split(facts: Facts, input: string): Promise<string[]> {
  const model = await facts.model();
  if (model?.tests) return (await model.validate(input)) ? [] : model.tests(input);
  if (input.length > LARGEST_TO_GUESS || !/^\s*\d+[ \t]*\n/.test(input)) return [];
  // A tiny input fits many layouts, and the samples tell them apart.
  const samples = samplesOf(facts.subject.trial.materials.problem).map((sample) => sample.input);
  const guess = guessDescription([input, ...samples.slice(0, MOST_SAMPLES)]);
  return (guess && describedModel(parseDescription(guess, { file: '', line: 1 })).tests?.(input)) || [];
}

/** The smallest input on which the program is known to give a wrong answer or to crash, if it holds several tests. */
async function failingWhole(facts: Facts): Promise<{ whole: Whole; tests: string[] } | undefined> {
  const { subject, signal } = facts;
  const { trial } = subject;
  const [start] = failures(subject);
  if (trial.materials.problem.interactor || !['WA', 'RE'].includes(start.run.result.verdict)) return undefined;
  const given = start.run.inputBytes <= LARGEST_TO_SPLIT ? await inputOf(trial, start.testCase, signal) : undefined;
  if (given !== undefined && (await split(facts, given)).length < 2) return undefined;
  const shrunk = (await facts.smallest())?.run;
  const run =
    shrunk ??
    (given === undefined ? undefined : await judgeCase({ ...trial, transcribe: true }, start.testCase, signal));
  const tests = run?.transcript?.complete ? await split(facts, run.transcript.input) : [];
  return run?.transcript && tests.length > 1 ? { whole: { run, ...run.transcript }, tests } : undefined;
}

async function runsAlone(
  { materials, ...trial }: Trial,
  tests: readonly string[],
  signal: AbortSignal,
): Promise<CaseRun[]> {
  const unchecked = { ...trial, materials: materials.answeredBy(null), transcribe: true };
  const runs: CaseRun[] = [];
  for await (const { run } of judgeCases(
    unchecked,
    tests.map((test) => caseOf(test, true)),
    { noRetry: true },
    signal,
  ))
    runs.push(run);
  return runs;
}

async function isRight(
  { executor, materials }: Trial,
  { input, expected }: Whole,
  output: string,
  signal: AbortSignal,
): Promise<boolean> {
  const data = { text: input };
  const prepared = {
    input: data,
    inputAsTyped: data,
    answer: { text: expected ?? '' },
    checkerArguments: materials.problem.checkerArguments,
  };
  return expected !== undefined && !(await check(executor, materials, prepared, { text: output }, signal)).wrong;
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
  if (expected.length !== tests.length || actual.length !== tests.length || index < 1) return undefined;
  const [alone] = await runsAlone(trial, [tests[index]], signal);
  const isAlike = squeezed(numbered(alone.transcript?.actual ?? '', index + 1)) === squeezed(actual[index]);
  return isAlike ? failureOf(trial, tests, index, `${expected[index]}\n`, signal) : undefined;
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

export async function examineTests(facts: Facts): Promise<TestsSeen | undefined> {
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

export async function staleState(facts: Facts): Promise<Finding[]> {
  const seen = await facts.tests();
  if (!seen?.isStale) return [];
  const resets = (await facts.reset())?.edits.filter(({ slip }) => slip === 'missing-reset') ?? [];
  const names = resets.flatMap((edit) => edit.names ?? []);
  const message = sentences(
    testsText.passAlone(seen.count),
    names.length > 0 ? testsText.notReset(names) : testsText.whatToCheck,
  );
  return [facts.subject.source.finding('stale-state', message, resets.at(0)?.places[0].line)];
}
