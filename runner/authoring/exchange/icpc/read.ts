import { readFileSync } from 'node:fs';
import { Fault } from '../../../base/model/fault.js';
import { BUILT_IN_CHECKERS, type Data } from '../../../base/model/problem.js';
import { MB } from '../../../base/model/units.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { problemText } from '../../../base/text/problem.js';
import { readIcpcFlags } from '../../../engine/compare/icpc.js';
import { looseIn } from '../coach/belongings.js';
import { carryCompanions, companionsOf } from '../coach/companions.js';
import { Draft, type DraftCase } from '../draft.js';
import type { ForeignMap } from '../foreign-yaml.js';
import { attach } from '../pages.js';
import { isAnswered, ownPairs } from '../pairing.js';
import { carryCheckerProgram, fileProgram, folderProgram, type Host } from '../programs.js';
import { inOrderOfNeed } from '../scoring.js';
import type { Tree } from '../tree.js';
import { hasDomjudgeFiles, statedSeconds } from './domjudge.js';
import { isSkipped, Package } from './layout.js';
import { scoredGroups } from './scoring.js';
import { carryStatement } from './statement.js';
import { carrySubmissions, withConstants } from './submissions.js';
import { casesIn, inherited, isGroup, readTests, type TestGroup } from './tests.js';
import { builtInValidator } from './validators.js';

const { what } = exchangeText;
/** `include/` folders for languages that are judged here. */
const INCLUDED = /^(default|c|cpp|cppgmp|cgmp|python3\w*|java\w*|typescript|rust|go)\//;

export function isIcpcPackage(tree: Tree): boolean {
  const hasParts = ['statement', 'problem_statement', 'submissions'].some((name) => tree.folder(name));
  const hasTests = ['data/secret', 'data/sample'].some((name) => tree.folder(name));
  if (tree.has('problem.yaml')) return hasTests || hasParts;
  // A coach may use these folders too, with other endings or beside the tests.
  const data = tree.folder('data');
  if (!data || !hasTests) return false;
  return (
    hasDomjudgeFiles(tree) ||
    (data.allFiles.some((name) => /^(secret|sample)\/.*\.ans$/.test(name)) && !ownPairs(data).some(isAnswered))
  );
}

function refuseWhatChangesVerdicts({ tree, traits }: Package): void {
  const trait = traits.find(
    (each) => !['pass-fail', 'scoring', 'interactive', 'default', 'custom', 'score'].includes(each),
  );
  if (trait) tree.fail(exchangeText.refused(what.kind(trait)), 'problem.yaml');
  const included = tree.folder('include')?.allFiles.find((name) => INCLUDED.test(name));
  if (included) tree.fail(exchangeText.refused(what.addedCode), `include/${included}`);
  if (tree.folder('static_validator')?.allFiles.length) tree.fail(exchangeText.refused(what.kind('static_validator')));
}

function carryValidator(draft: Draft, pack: Package, host: Host): void {
  const { tree, traits, isLegacy } = pack;
  const shelf = ['output_validator', 'output_validators']
    .map((name) => tree.folder(name))
    .find((each) => each?.allFiles.length);
  const isInteractive = traits.includes('interactive');
  if (!traits.includes('custom') && !isInteractive && (isLegacy || !shelf)) return;
  if (!shelf)
    throw new Fault(exchangeText.lacks(isLegacy ? 'output_validators' : 'output_validator'), { file: tree.shownAs });
  const names = shelf.names.filter((name) => !isSkipped(name) && !/\.(h|hpp|md|txt)$/.test(name));
  const isItselfTheProgram =
    (shelf.name === 'output_validator' && !(names.length === 1 && shelf.folder(names[0]))) ||
    shelf.has('build') ||
    shelf.has('run');
  if (!isItselfTheProgram && names.length > 1) shelf.fail(exchangeText.refused(what.severalValidators));
  const folder = isItselfTheProgram ? shelf : shelf.folder(names[0] ?? '.');
  const sources = withConstants(
    pack,
    folder ?? shelf,
    folder ? folderProgram(folder, host) : fileProgram(shelf, names[0], host),
  );
  carryCheckerProgram(draft, isInteractive ? 'interactor' : 'checker', shelf, names.join(', '), sources);
  draft.convention = 'icpc';
}

/** The last test's arguments become the problem's, and the plainest built-in checker that equals them is chosen. */
function settleArguments(draft: Draft, tree: Tree): void {
  const all = draft.cases.map((each) => each.checkerArguments ?? []);
  const usual = all[all.length - 1];
  const isUniform = all.every((words) => words.join(' ') === usual.join(' '));
  draft.checkerArguments = usual;
  draft.cases = draft.cases.map((each) =>
    each.checkerArguments?.join(' ') === usual.join(' ') ? { ...each, checkerArguments: undefined } : each,
  );
  const shelf = tree.folder('output_validator') ?? tree.folder('output_validators/validator');
  const own = BUILT_IN_CHECKERS.find((kind) => kind === usual[0]);
  if (own && isUniform && shelf?.allFiles.join() === 'compare.py' && shelf.text('compare.py') === builtInValidator()) {
    draft.files.delete('checker/compare.py');
    Object.assign(draft, {
      checker: own,
      tolerance: own === 'float' ? Number(usual[1]) : undefined,
      checkerArguments: [],
      convention: undefined,
    });
  }
  if (draft.checker || draft.interactor) return;
  const stray = all.map(readIcpcFlags).find((flags) => typeof flags === 'string');
  if (stray) tree.fail(problemText.badFlag(stray));
  const isTokens = isUniform && usual.join() === 'case_sensitive';
  Object.assign(draft, isTokens ? { checker: 'tokens', checkerArguments: [] } : { checker: 'icpc' });
}

function carryTests(draft: Draft, pack: Package): void {
  const root = readTests(pack);
  const everyGroup = (group: TestGroup): TestGroup[] => [group, ...group.items.filter(isGroup).flatMap(everyGroup)];
  const uses = (key: string, word: string): boolean =>
    everyGroup(root).some(({ configs }) => inherited(configs, key)?.words(key)?.includes(word));
  if (uses('grading', 'custom')) pack.tree.fail(exchangeText.refused(what.kind('grading: custom')));
  const isScoring = pack.traits.includes('scoring');
  const isLenient = uses('grader_flags', 'always_accept') || uses('grader_flags', 'accept_if_any_accepted');
  if (isLenient && !isScoring) pack.tree.fail(exchangeText.refused(what.kind('always_accept, accept_if_any_accepted')));
  if (isLenient && !pack.isOwnExport) draft.warn(exchangeText.partialIsNotAccepted);
  const groups = isScoring ? scoredGroups(pack, root) : [];
  if (!groups) draft.warn(exchangeText.leftOut(what.scores));
  const groupOf = new Map(groups?.flatMap(({ name, cases }) => cases.map((each) => [each, [name]])));
  draft.groups = inOrderOfNeed(groups ?? []);
  draft.cases = casesIn(root).map((each) => ({ ...each, groups: groupOf.get(each) }));
  if (draft.cases.length === 0) pack.tree.fail(exchangeText.noTests);
}

/** Gives an export's cases back their names, their order and their endings, and joins those that it had to repeat. */
function restoreCases(draft: Draft, extras: ForeignMap): void {
  const byPath = new Map(draft.cases.map((each) => [each.fullName, each]));
  const restored = extras.maps('cases').flatMap((entry): DraftCase[] => {
    const copies = entry.words('files')?.flatMap((path) => byPath.get(path) ?? []) ?? [];
    for (const { fullName } of copies) byPath.delete(fullName);
    const asTyped = (data: Data, ending: string): Data =>
      entry.words('unended')?.includes(ending)
        ? { text: ('text' in data ? data.text : readFileSync(data.path, 'utf8')).replace(/\n$/, '') }
        : data;
    return copies.slice(0, 1).map((first) => ({
      ...first,
      name: entry.text('name') ?? first.name,
      input: asTyped(first.input, 'in'),
      output: first.output && asTyped(first.output, 'ans'),
      groups: copies.flatMap((each) => each.groups ?? []),
    }));
  });
  draft.cases = [...restored, ...byPath.values()];
}

function statedTime({ tree, settings }: Package): number | undefined {
  const stated = statedSeconds(tree);
  const seconds = settings.map('limits').number('time_limit') ?? stated;
  return seconds && Math.round(1000 * seconds);
}

export async function readIcpc(tree: Tree, host: Host): Promise<Draft> {
  const pack = new Package(tree);
  const { settings, extras, isLegacy } = pack;
  refuseWhatChangesVerdicts(pack);
  const draft = new Draft(tree.name, 'ICPC package');
  const limits = settings.map('limits');
  const ini = tree.has('domjudge-problem.ini') ? tree.text('domjudge-problem.ini') : '';
  draft.limits = {
    timeMs: statedTime(pack),
    memoryBytes: (limits.number('memory') ?? 2048) * MB,
    outputBytes: (limits.number('output') ?? 8) * MB,
  };
  draft.sameTime = extras.field('sameTime')?.flag() ?? true;
  draft.tags = settings.words('keywords') ?? [];
  carryValidator(draft, pack, host);
  carryTests(draft, pack);
  restoreCases(draft, extras);
  settleArguments(draft, tree);
  const solutions = carrySubmissions(draft, pack, host);
  if (draft.limits.timeMs === undefined) {
    const multiplier = isLegacy
      ? (limits.number('time_multiplier') ?? 5)
      : (limits.map('time_multipliers').number('ac_to_time_limit') ?? 2);
    draft.timing = { solutions, multiplier, resolutionMs: 1000 * (limits.number('time_resolution') || 1) };
  }
  await carryStatement(draft, pack, ini);
  for (const name of tree.folder('attachments')?.allFiles ?? []) attach(draft, tree.folder('attachments'), name);
  const validates = ['input_validators', 'input_format_validators'].some((name) => tree.folder(name)?.allFiles.length);
  if (validates && !pack.isOwnExport) draft.warn(exchangeText.leftOut(what.inputValidators));
  if (settings.field('languages') && settings.words('languages')?.join() !== 'all')
    draft.warn(exchangeText.leftOut(what.languageList));
  // With no settings to say otherwise, the programs beside the data mean what a coach's would.
  if (!tree.has('problem.yaml') && !draft.checker?.includes('/')) {
    const beside = tree.allFiles.filter((name) => /^(data\/)?[^/]+$/.test(name) && name !== 'domjudge-problem.ini');
    await carryCompanions(draft, companionsOf(draft, tree, looseIn(tree, beside), host), host, { isUnsettled: true });
  }
  return draft;
}
