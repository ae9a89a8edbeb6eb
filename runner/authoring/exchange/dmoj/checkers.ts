import type { Field } from '../../../base/document/field.js';
import { readNumber } from '../../../base/document/quantities.js';
import { type Convention, INTERACTOR_CONVENTIONS } from '../../../base/model/problem.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import type { Draft } from '../draft.js';
import { ForeignMap } from '../foreign-yaml.js';
import { carry, type Host } from '../programs.js';
import { shippedChecker, useComparisons } from '../standard-checkers.js';
import type { Tree } from '../tree.js';
import type { Test } from './cases.js';
import { namesIn, readProgram, unbuffered } from './programs.js';
import { pythonValue } from './settings.js';

interface Choice {
  readonly name: string;
  readonly options: ForeignMap;
  readonly field?: Field;
}

const { what } = exchangeText;

const floats = (options: ForeignMap, mode: string): string[] => {
  const precision = options.field('precision');
  return ['floats', `${precision ? Math.trunc(readNumber(precision, -20, 300)) : 6}`, mode];
};
const weights = (options: ForeignMap): string[] =>
  options
    .field('point_distribution')
    ?.list()
    .map((each) => `${Math.round(1e6 * readNumber(each, 0, 1e6))}`) ?? ['1'];

/** The arguments that make our program of comparisons behave as each of DMOJ's own checkers. */
const COMPARISONS: Readonly<Record<string, (options: ForeignMap) => string[]>> = {
  standard: () => ['nonblank-lines'],
  identical: () => ['exact'],
  easy: () => ['unordered-characters'],
  unordered: () => ['unordered-tokens'],
  sorted: (options) => [
    options.field('split_on')?.choice(['lines', 'whitespace']) === 'whitespace' ? 'unordered-tokens' : 'sorted-lines',
  ],
  rstripped: (options) => ['right-trimmed', ...(options.field('filter_new_line')?.flag() ? ['skip-empty'] : [])],
  floats: (options) =>
    floats(options, options.field('error_mode')?.choice(['default', 'absolute', 'relative']) ?? 'default'),
  floatsabs: (options) => floats(options, 'absolute'),
  floatsrel: (options) => floats(options, 'relative'),
  linecount: () => ['points-by-line'],
  linematches: (options) => [
    'weighted-lines',
    options.field('filler_lines_required')?.flag() === false ? 'any-lines' : 'all-lines',
    ...weights(options),
  ],
};
const COMPARISON_OF = new Map(Object.entries(COMPARISONS));
const BUILT_IN = ['nonblank-lines', 'exact'];

const CONVENTION_OF = new Map<string, Convention>([
  ['default', 'dmoj'],
  ['coci', 'dmoj'],
  ['testlib', 'dmoj-testlib'],
  ['peg', 'peg'],
]);
/** Of the conventions that exit as DMOJ's do, the one that gives these arguments. */
const ORDERS: Readonly<Record<'checker' | 'interactor', ReadonlyMap<string, Convention>>> = {
  checker: new Map([['{input_file} {output_file} {answer_file}', 'dmoj']]),
  interactor: new Map([
    ['{input_file} {answer_file}', 'dmoj'],
    ['{input_file} {output_file} {answer_file}', 'dmoj-testlib'],
  ]),
};
/** What a Python checker may ask of DMOJ, and is not given here. */
const UNKNOWN_TO_US =
  /\b(submission_source|submission_language|execution_time|problem_id|__file__)\b|\bdmoj\.(?!result import CheckerResult\s*$|utils\.unicode\b)[\w.]+|\bfrom dmoj import .*|(?<=\[['"]|get\(['"]|def check\([^)]*)\b(case|result)\b/m;

function choiceOf({ settings }: Test): Choice {
  const field = settings.field('checker');
  if (!field?.isMap) return { name: field?.text() ?? 'standard', options: new ForeignMap(), field };
  const map = new ForeignMap(field);
  return { name: map.text('name') ?? field.fail(importText.badSetting('name')), options: map.map('args'), field };
}

/** Gives the names of its files. */
function carryBridged(
  draft: Draft,
  role: 'checker' | 'interactor',
  tree: Tree,
  options: ForeignMap,
  host: Host,
): string[] {
  const [type = 'default', order] = [options.text('type'), options.words('args_format_string')?.join(' ')];
  const usual = CONVENTION_OF.get(type);
  if (!usual || (role === 'interactor' && !INTERACTOR_CONVENTIONS.includes(usual)))
    tree.fail(exchangeText.refused(what.kind(`type: ${type}`)), 'init.yml');
  draft.convention = order === undefined ? usual : usual === 'peg' ? undefined : ORDERS[role].get(order);
  if (!draft.convention) tree.fail(exchangeText.refused(what.kind('args_format_string')), 'init.yml');
  const files = options.field('files') ?? tree.fail(importText.badSetting('files'), 'init.yml');
  const sources = readProgram(tree, files, options, host);
  draft[role] = carry(draft, role === 'interactor' ? unbuffered(sources) : sources, role);
  return namesIn(files);
}

export function carryInteractor(draft: Draft, tree: Tree, field: Field, host: Host): string[] {
  return carryBridged(draft, 'interactor', tree, new ForeignMap(field), host);
}

function setArguments(draft: Draft, words: readonly (readonly string[])[]): void {
  if (new Set(words.map((each) => JSON.stringify(each))).size === 1) draft.checkerArguments = words[0];
  else draft.cases = draft.cases.map((each, at) => ({ ...each, checkerArguments: words[at] }));
}

function carryPythonChecker(draft: Draft, tree: Tree, tests: readonly Test[], choices: readonly Choice[]): void {
  const { name } = choices[0];
  const text = tree.text(name);
  const unknown = UNKNOWN_TO_US.exec(text.replace(/^\s*#.*/gm, ''))?.[0];
  if (unknown) tree.fail(exchangeText.refused(what.kind(unknown)), name);
  const files = new Map([['call_check.py', shippedChecker('call_check.py')]]);
  draft.checker = carry(draft, { main: 'call_check.py', files }, 'checker');
  draft.files.set('checker/dmoj_checker.py', { text });
  draft.convention = 'dmoj';
  setArguments(
    draft,
    tests.map(({ points, batch, settings }, at) => {
      const { options } = choices[at];
      const given = options.keys
        .flatMap((key) => options.field(key) ?? [])
        .map((each) => [each.name, pythonValue(each)]);
      const isBinary = settings.field('binary_data')?.flag() ?? false;
      return [
        JSON.stringify({
          ...Object.fromEntries(given),
          point_value: points,
          case_position: at,
          batch,
          binary_data: isBinary,
        }),
      ];
    }),
  );
  // It is first read when it is called, so a fault in it would otherwise show only as a learner's JE.
  draft.steps.push(async (workshop) => {
    const [first] = draft.cases;
    await (await workshop.checker())(first, first.output ?? { text: '' });
  });
}

/** Gives the names of the files that it used. */
export function carryCheckers(draft: Draft, tree: Tree, tests: readonly Test[], host: Host): string[] {
  const choices = tests.map(choiceOf);
  const program = choices.find(({ name }) => name === 'bridged' || name.includes('.'));
  if (program) {
    const identity = ({ name, field }: Choice): string =>
      field && name === 'bridged' ? JSON.stringify(pythonValue(field)) : name;
    if (choices.some((each) => identity(each) !== identity(program)))
      tree.fail(exchangeText.refused(importText.checkersByCase), 'init.yml');
    if (program.name === 'bridged') return carryBridged(draft, 'checker', tree, program.options, host);
    if (!program.name.endsWith('.py')) program.field?.fail(importText.notBridged(program.name));
    carryPythonChecker(draft, tree, tests, choices);
    return [program.name];
  }
  const words = choices.map(
    ({ name, options, field }) =>
      COMPARISON_OF.get(name)?.(options) ??
      field?.fail(importText.unknownChecker(name, [...COMPARISON_OF.keys(), 'bridged'])) ??
      [],
  );
  const [[first]] = words;
  if (BUILT_IN.includes(first) && words.every(([name]) => name === first)) draft.checker = first;
  else {
    useComparisons(draft);
    // Whole verdicts fit testlib's convention, which an export can carry on.
    draft.convention = choices.some(({ name }) => name.startsWith('line')) ? 'dmoj' : 'testlib';
    setArguments(draft, words);
  }
  return [];
}
