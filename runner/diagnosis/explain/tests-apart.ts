import type { Transcript } from '../../base/model/judgement.js';
import { KB } from '../../base/model/units.js';
import { parseDescription } from '../../engine/input/description.js';
import { guessDescription } from '../../engine/input/guess.js';
import { describedModel } from '../../engine/input/model.js';
import { check } from '../../engine/judge/check.js';
import { judgeCases } from '../../engine/judge/judge-cases.js';
import type { CaseRun, Trial } from '../../engine/judge/trial.js';
import { samplesOf } from '../../engine/problem/samples.js';
import { caseOf } from '../stress/search.js';
import type { Facts } from './facts.js';

// Takes an input's tests apart, runs them alone, and puts their outputs together again.

export const MOST_RUN_ALONE = 60;
const LARGEST_TO_GUESS = 8 * KB;
const MOST_SAMPLES = 3;
const MOST_COMPARED = 6;

export const tokensOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
export const linesOf = (text: string): string[] => text.trimEnd().split('\n');
export const squeezed = (text: string): string => tokensOf(text).join('');
const NUMBERED = /^(\s*(?:case|test|scenario|data set)\D{0,12})\d+/i;
export const numbered = (text: string, number: number): string => text.replace(NUMBERED, `$1${number}`);
export const joined = (outputs: readonly string[]): string =>
  outputs.map((output, index) => numbered(output, index + 1).replace(/(?<!\n)$/, '\n')).join('');

export async function split(facts: Facts, input: string): Promise<string[]> {
  const model = await facts.model();
  if (model?.tests) return (await model.validate(input)) ? [] : model.tests(input);
  if (input.length > LARGEST_TO_GUESS || !/^\s*\d+[ \t]*\n/.test(input)) return [];
  // A tiny input fits many layouts, and the samples tell them apart.
  const samples = samplesOf(facts.subject.trial.materials.problem).map((sample) => sample.input);
  const guess = guessDescription([input, ...samples.slice(0, MOST_SAMPLES)]);
  return (guess && describedModel(parseDescription(guess, { file: '', line: 1 })).tests?.(input)) || [];
}

export async function runsAlone(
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

export async function isRight(
  { executor, materials }: Trial,
  { input, expected }: Pick<Transcript, 'input' | 'expected'>,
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

/**
 * Whether the tests alone give the right answer on other inputs too. On one tiny input that can be chance: the largest
 * number so far is each number itself, as long as they rise.
 */
export async function passesApartElsewhere(facts: Facts): Promise<boolean> {
  const { trial } = facts.subject;
  const samples = samplesOf(trial.materials.problem).map(({ input, output }) => ({ input, answer: output }));
  const further = ((await facts.further()) ?? []).filter(({ isValid }) => isValid).slice(-MOST_COMPARED);
  for (const { input, answer } of [...samples.slice(0, MOST_SAMPLES), ...further]) {
    const tests = answer === undefined ? [] : await split(facts, input);
    if (tests.length < 2 || tests.length > MOST_RUN_ALONE) continue;
    const outputs = (await runsAlone(trial, tests, facts.signal)).map(({ transcript }) => transcript?.actual ?? '');
    if (!(await isRight(trial, { input, expected: answer }, joined(outputs), facts.signal))) return false;
  }
  return true;
}
