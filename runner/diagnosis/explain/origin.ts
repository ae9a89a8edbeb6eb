import { asWarning, type Finding, isCause } from '../../base/model/explanation.js';
import { outputText } from '../../base/text/output.js';
import { clip } from '../../base/text/printable.js';
import type { Reading } from '../repair/experiment.js';
import { spread } from '../repair/progress.js';
import type { Facts } from './facts.js';
import { nameWrongOutput } from './wrong-output.js';

// Where the wrong output came from.

const TOKEN = /-?\d+(?:\.\d+)?|\p{L}+|\S/gu;
const MOST_READ = 4;

/** The first token of an output that is not the answer's. */
interface Parting {
  readonly given?: string;
  readonly wanted?: string;
  /** The line that printed it; or, where the output ended early, the last that printed. */
  readonly line?: number;
}

function printerAt({ run }: Reading, index: number): number | undefined {
  const offset = Buffer.byteLength(run.output.slice(0, index));
  return run.prints.find(({ end }) => end > offset)?.line;
}

function partingOf(reading: Reading): Parting | undefined {
  const [wanted, given] = [reading.probe.answer ?? '', reading.run.output].map((text) => [...text.matchAll(TOKEN)]);
  const at = [...given, undefined].findIndex((token, index) => token?.[0] !== wanted[index]?.[0]);
  return at < 0
    ? undefined
    : {
        given: given[at]?.[0],
        wanted: wanted[at]?.[0],
        line: given[at] ? printerAt(reading, given[at].index) : reading.run.prints.at(-1)?.line,
      };
}

/** The line that printed the first character that differs, blanks included. */
function firstDiffering(reading: Reading): number | undefined {
  const { output } = reading.run;
  const [wanted, given] = [(reading.probe.answer ?? '').split('\n'), output.split('\n')];
  const row = given.findIndex((line, index) => line.trimEnd() !== (wanted[index] ?? '').trimEnd());
  if (row < 0) return undefined;
  const column = [...`${given[row]}\n`].findIndex((character, index) => character !== wanted[row]?.[index]);
  const index = given.slice(0, row).reduce((sum, line) => sum + line.length + 1, column);
  // A separator that is missing belongs to what was printed before it.
  return printerAt(reading, /\s/.test(output[index] ?? '') || index === 0 ? index : index - 1);
}

/** 3.500000 for 3.50, or 7 for 07. */
function differsInLayout(given: string, wanted: string): boolean {
  const [one, other] = [given, wanted].map((token) => token.split('.')[1]?.length ?? 0);
  const isSame = Number(given) === Number(wanted);
  return (
    isSame ||
    (one !== other &&
      Math.min(one, other) > 0 &&
      Math.abs(Number(given) - Number(wanted)) <= 0.51 * 10 ** -Math.min(one, other))
  );
}

/** Text that no answer has makes a case fail whatever else is right, and so does the want of text that it has. */
function wrongText(
  { subject: { source } }: Facts,
  { given, wanted, line }: Parting,
  answers: readonly string[],
  inputs: readonly string[],
): Finding | undefined {
  if (line === undefined) return undefined;
  const isText = (token: string | undefined): token is string =>
    token !== undefined && !/^-?\d/.test(token) && token !== '-';
  const has = (texts: readonly string[], token: string): boolean =>
    texts.some((text) => (text.slice(0, 20_000).match(TOKEN) ?? ['']).includes(token));
  const fixedText = ({ text }: (typeof source.literals)[number]): string =>
    text.replace(/%[-\d.l]*[a-z]|\\[nt]|\{[^}]*\}/g, ' ');
  const literal = isText(given)
    ? source.literals.find((each) => Math.abs(each.line - line) <= 1 && has([fixedText(each)], given))
    : undefined;
  if (isText(given) && literal && !has(answers, given))
    return source.finding('printed-text', outputText.foreignText(clip(fixedText(literal).trim(), 50)), line);
  if (
    isText(wanted) &&
    !inputs.some((input) => input.toLowerCase().includes(wanted.toLowerCase())) &&
    !source.text.includes(wanted) &&
    (wanted.length > 1 || !/\p{L}/u.test(wanted)) &&
    answers.filter((answer) => has([answer], wanted)).length > Number(answers.length > 2)
  )
    return source.finding('printed-text', outputText.missingText(clip(wanted, 50)), line);
  return given && wanted && differsInLayout(given, wanted)
    ? source.finding('printed-text', outputText.layout(given, wanted), line)
    : undefined;
}

async function wrongReadings(facts: Facts): Promise<Reading[]> {
  const failing = (await facts.recordings())?.failing ?? [];
  return spread(
    failing.filter(({ run, probe }) => run.ending === 'ended' && probe.answer !== undefined),
    2 * MOST_READ,
  );
}

const REVERSALS: readonly ((lines: string[]) => string[])[] = [
  (lines) => lines.toReversed(),
  (lines) => [lines[0], ...lines.slice(1).reverse()],
  (lines) => lines.map((line) => line.trim().split(/\s+/).reverse().join(' ')),
  (lines) => lines.map((line, index) => (index === lines.length - 1 ? [...line].reverse().join('') : line)),
];

/** Asks the checker, as with many right answers the reversed output need not be the one on file. */
async function isBackwards({ signal }: Facts, readings: readonly Reading[]): Promise<boolean> {
  if (readings.length < MOST_READ) return false;
  for (const reverse of REVERSALS) {
    const rulings = readings.map(({ probe, run }) =>
      probe.accepts({ ...run, output: `${reverse(run.output.trimEnd().split('\n')).join('\n')}\n` }, signal),
    );
    if ((await Promise.all(rulings)).every(Boolean)) return true;
  }
  return false;
}

/** What is wrong with the output as a whole, or with its text. */
export async function outputFaults(facts: Facts): Promise<Finding[]> {
  const { source, trial } = facts.subject;
  const { checker } = trial.materials.problem;
  const [clues, readings, candidates = []] = await Promise.all([
    facts.clues(),
    wrongReadings(facts),
    facts.candidates(),
  ]);
  if (!clues) return [];
  const whole = clues.outputs.filter(({ complete }) => complete);
  const backwards = (await facts.attempt(() => isBackwards(facts, readings)))
    ? source.finding('wrong-order', outputText.reversed)
    : undefined;
  // With many right answers, a difference from one of them says little.
  if (checker.kind === 'program') return backwards ? [backwards] : [];
  const named = backwards ?? nameWrongOutput(source, checker, whole);
  const repair = await facts.repair();
  // A format of the wrong type prints padding, and "only the spacing differs" would hide that.
  if (named?.kind === 'format' && candidates.some(({ slip }) => slip === 'format-type')) return [];
  if (named) {
    const printer =
      readings[0] &&
      (named.kind === 'format'
        ? firstDiffering(readings[0])
        : named.kind === 'extra-output'
          ? partingOf(readings[0])?.line
          : undefined);
    const isOfPrinting = named.kind === 'format' || named.kind === 'extra-output';
    const line = repair
      ? isOfPrinting
        ? Math.min(...repair.edits.flatMap(({ places }) => places.map((each) => each.line)))
        : undefined
      : (named.line ?? printer);
    const placed = { ...source.finding(named.kind, named.message, line), role: named.role };
    return [repair && !isOfPrinting ? asWarning(placed) : placed];
  }
  const inputs = readings.map(({ probe }) => probe.input);
  const partings =
    repair || /^(float|icpc|unordered)/.test(checker.kind) ? [] : readings.flatMap((each) => partingOf(each) ?? []);
  return partings
    .flatMap((parting) => wrongText(facts, parting, clues.answers, inputs) ?? [])
    .filter(isCause)
    .slice(0, 1);
}

export async function firstWrongToken(facts: Facts): Promise<Finding[]> {
  const [reading] = await wrongReadings(facts);
  const { kind } = facts.subject.trial.materials.problem.checker;
  const { given, wanted, line } =
    (reading && !/^(program|float|icpc|unordered)/.test(kind) && partingOf(reading)) || {};
  return given && line
    ? [
        asWarning(
          facts.subject.source.finding(
            'printed-by',
            outputText.printedBy(clip(given, 30), wanted && clip(wanted, 30)),
            line,
          ),
        ),
      ]
    : [];
}
