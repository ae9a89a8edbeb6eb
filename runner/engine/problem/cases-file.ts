import { Field } from '../../base/document/field.js';
import { readBytes, readMilliseconds, readNumber } from '../../base/document/quantities.js';
import type { Case, Recipe } from '../../base/model/problem.js';
import { MB } from '../../base/model/units.js';
import { problemText } from '../../base/text/problem.js';
import { plainName } from '../../base/text/suggest.js';
import { INFO_KEYS } from './info-file.js';

/** Text, or a file's name from the problem's folder and the line that names it. */
export type DataEntry = { readonly text: string } | { readonly file: string; readonly line: number };

export interface CaseEntry extends Pick<Case, 'points' | 'limits' | 'checkerArguments'> {
  readonly name: string;
  readonly line: number;
  readonly sample: boolean;
  readonly groups?: readonly string[];
  readonly input: DataEntry | Recipe;
  readonly output?: DataEntry;
}

const KEYS = [
  'name',
  'sample',
  'input',
  'output',
  'inputFile',
  'outputFile',
  'generate',
  'seed',
  'hash',
  'group',
  'points',
  'timeLimit',
  'memoryLimit',
  'checkerArguments',
] as const;
const SYNONYMS = {
  expected: 'output',
  expectedoutput: 'output',
  answer: 'output',
  groups: 'group',
  subtask: 'group',
  expectedfile: 'outputFile',
  answerfile: 'outputFile',
} as const;

function readData(inline: Field | undefined, file: Field | undefined): DataEntry | undefined {
  if (inline && file) file.fail(problemText.bothForms(inline.name, file.name));
  if (file) return { file: file.text().replaceAll('\\', '/'), line: file.line };
  return inline && { text: inline.data() };
}

function readRecipe(
  file: string,
  { generate, seed, hash, input, inputFile }: Partial<Record<(typeof KEYS)[number], Field>>,
): Recipe | undefined {
  const [stray, rival] = [seed ?? hash, input ?? inputFile];
  if (!generate) return stray?.fail(problemText.idleWithoutRecipe(stray.name));
  if (rival) generate.fail(problemText.bothForms(rival.name, generate.name));
  const common = {
    seed: seed ? Math.floor(readNumber(seed, 0, 2 ** 32 - 1)) : 1,
    hash: hash?.text(),
    hashLine: hash?.line,
    place: { file, line: generate.line },
  };
  const text = generate.text();
  if (text === 'largest' || text.includes('=')) return { ...common, pins: text === 'largest' ? '' : text };
  const [generator, ...words] = text.split(/\s+/);
  const numbers = words.map(Number);
  return numbers.some(Number.isNaN) ? generate.fail(problemText.badRecipe) : { ...common, generator, numbers };
}

function readCase(file: string, entry: Field, position: number): CaseEntry {
  if (entry.isBlank) entry.fail(problemText.noInput);
  const given = entry.fields(KEYS, SYNONYMS);
  const input = readRecipe(file, given) ?? readData(given.input, given.inputFile) ?? entry.fail(problemText.noInput);
  const output = readData(given.output, given.outputFile);
  // It could mean "prints nothing" or "ask the reference", and the wrong guess is a wrong verdict.
  if (given.output?.isBlank) given.output.fail(problemText.blankOutput(given.output.name));
  return {
    name: given.name?.text() ?? String(position),
    line: entry.line,
    groups: given.group?.words(/[,，]/),
    sample: given.sample?.flag() ?? false,
    input,
    output,
    points: given.points && readNumber(given.points, 0, 1e9),
    limits: (given.timeLimit ?? given.memoryLimit) && {
      ...(given.timeLimit && { timeMs: readMilliseconds(given.timeLimit) }),
      ...(given.memoryLimit && { memoryBytes: readBytes(given.memoryLimit, MB) }),
    },
    checkerArguments: given.checkerArguments?.words(/\s+/),
  };
}

function caseList(root: Field): Field[] {
  if (!root.isMap) return root.list();
  for (const entry of root.entries()) {
    const name = plainName(entry.name);
    if (name !== 'input' && INFO_KEYS.some((key) => plainName(key) === name))
      entry.fail(problemText.belongsInInfo(entry.name));
    if (KEYS.some((key) => plainName(key) === name)) entry.fail(problemText.notInList);
  }
  return root.fields(['cases']).cases?.list() ?? [];
}

/** Only another site's problem `mayBeEmpty`: it can come without a sample. */
export function parseCases(file: string, source: string, mayBeEmpty: boolean): CaseEntry[] {
  const root = Field.parse(file, source);
  const lineByName = new Map<string, number>();
  const cases = caseList(root).map((field, index) => {
    const entry = readCase(file, field, index + 1);
    const earlier = lineByName.get(entry.name);
    if (earlier) field.fail(problemText.repeatedName(entry.name, earlier));
    lineByName.set(entry.name, entry.line);
    return entry;
  });
  return cases.length > 0 || mayBeEmpty ? cases : root.fail(problemText.noCases);
}
