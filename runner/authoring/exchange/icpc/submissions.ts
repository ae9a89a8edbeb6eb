import picomatch from 'picomatch';
import { readNumber } from '../../../base/document/quantities.js';
import type { DeclaredSolution, DeclaredVerdict } from '../../../base/model/problem.js';
import { exchangeText } from '../../../base/text/exchange.js';
import type { Draft } from '../draft.js';
import { ForeignMap } from '../foreign-yaml.js';
import {
  adoptReference,
  carrySolution,
  fileProgram,
  folderProgram,
  type Host,
  type Sources,
  VERDICT_KINDS,
} from '../programs.js';
import type { Tree } from '../tree.js';
import { isSkipped, type Package } from './layout.js';

type Kind = keyof typeof VERDICT_KINDS;
type Declared = Omit<DeclaredSolution, 'file'>;

interface Rule {
  readonly permitted?: readonly string[];
  readonly required?: readonly string[];
}

const KINDS: readonly Kind[] = ['AC', 'WA', 'TLE', 'RTE'];
const FOLDER_RULES = new Map<string, Rule>([
  ['accepted', { permitted: ['AC'] }],
  ['rejected', { required: ['WA', 'TLE', 'RTE'] }],
  ['wrong_answer', { permitted: ['AC', 'WA'], required: ['WA'] }],
  ['time_limit_exceeded', { permitted: ['AC', 'TLE'], required: ['TLE'] }],
  ['run_time_error', { permitted: ['AC', 'RTE'], required: ['RTE'] }],
  ['brute_force', { permitted: ['AC', 'TLE', 'RTE'], required: ['TLE', 'RTE'] }],
]);
const LEGACY_RULES = new Map<string, Rule>([
  ['time_limit_exceeded', { permitted: ['AC', 'WA', 'TLE'], required: ['TLE'] }],
  ['run_time_error', { required: ['RTE'] }],
]);
/** DOMjudge's results, as a source's tag or a folder's name gives them. */
const DOMJUDGE_RESULTS = new Map<string, readonly DeclaredVerdict[]>([
  ...['CORRECT', 'ACCEPTED'].map((name) => [name, VERDICT_KINDS.AC] as const),
  ...['WRONG-ANSWER', 'NO-OUTPUT', 'PRESENTATION-ERROR'].map((name) => [name, ['WA']] as const),
  ...['TIMELIMIT', 'TIME-LIMIT-EXCEEDED'].map((name) => [name, VERDICT_KINDS.TLE] as const),
  ...['RUN-ERROR', 'RUN-TIME-ERROR'].map((name) => [name, VERDICT_KINDS.RTE] as const),
  ['OUTPUT-LIMIT', ['OLE']],
  ['COMPILER-ERROR', ['CE']],
]);

const verdictsOf = (kinds: readonly Kind[]): DeclaredVerdict[] => [
  ...new Set(kinds.flatMap((kind) => VERDICT_KINDS[kind])),
];

function byDomjudge(results: readonly string[]): Declared | undefined {
  const verdicts = results.flatMap(
    (each) => DOMJUDGE_RESULTS.get(each.trim().toUpperCase().replaceAll('_', '-')) ?? [],
  );
  return verdicts.length > 0 ? { verdicts: [...new Set(verdicts)] } : undefined;
}

function byRules(rules: readonly Rule[]): Declared | undefined {
  const permitted = KINDS.filter((kind) => rules.every((rule) => rule.permitted?.includes(kind) ?? true));
  const [mustFail] = rules.flatMap(({ required }) => (required && !required.includes('AC') ? [required] : []));
  const overall = permitted.filter((kind) => kind !== 'AC' || !mustFail);
  const needed = overall.filter((kind) => mustFail?.includes(kind) ?? true);
  if (overall.length === 0 || overall.length === KINDS.length) return undefined;
  return { verdicts: verdictsOf(overall), somewhere: needed.length < overall.length ? verdictsOf(needed) : undefined };
}

function scoreIn(entries: readonly ForeignMap[]): Declared['score'] {
  const field = entries.findLast((each) => each.field('score'))?.field('score');
  const [least, most] = (field?.isList ? field.list() : field ? [field] : []).map((each) => readNumber(each, 0, 1e9));
  return most === undefined ? least : [least, most];
}

function declare(
  pack: Package,
  folder: string,
  source: string,
  entries: ReadonlyMap<string, ForeignMap>,
  scores: boolean,
): Declared | undefined {
  const tag = /@EXPECTED_(?:RESULTS|SCORE)@:\s*([\w ,-]+)/.exec(source);
  const tagged = tag && byDomjudge(tag[1].split(','));
  if (tagged) return tagged;
  const ruleOf = (entry: ForeignMap | undefined, usual: Rule = {}): Rule => ({
    permitted: entry?.words('permitted') ?? usual.permitted,
    required: entry?.words('required') ?? usual.required,
  });
  // The folder's own name replaces its usual rule; any other pattern adds to it.
  const usual = (pack.isLegacy ? LEGACY_RULES.get(folder) : undefined) ?? FOLDER_RULES.get(folder);
  const declared =
    byRules([ruleOf(entries.get(folder), usual), ...[...entries.values()].map((each) => ruleOf(each))]) ??
    byDomjudge([folder]);
  const score = scores
    ? (scoreIn([...entries.values()]) ?? (folder === 'partially_accepted' ? 'partial' : undefined))
    : undefined;
  return score === undefined ? declared : { verdicts: verdictsOf(KINDS), ...declared, score };
}

export function withConstants(pack: Package, tree: Tree, sources: Sources | undefined): Sources | undefined {
  if (!sources || !pack.hasConstants) return sources;
  const files = [...sources.files].map(([name, content]) => {
    const text = 'text' in content ? content.text : tree.has(name) ? tree.text(name) : '';
    return [name, text.includes('{{') ? { text: pack.withConstants(text) } : content] as const;
  });
  return { ...sources, files: new Map(files) };
}

/** Declares the submissions, and returns those that the time limit must allow. */
export function carrySubmissions(draft: Draft, pack: Package, host: Host): DeclaredSolution[] {
  const submissions = pack.tree.folder('submissions');
  const listed = submissions?.has('submissions.yaml')
    ? ForeignMap.read(submissions, 'submissions.yaml')
    : pack.extras.map('submissions');
  const timed: DeclaredSolution[] = [];
  const right: Sources[] = [];
  for (const folder of submissions?.folders.filter(({ name }) => !isSkipped(name)) ?? []) {
    for (const name of folder.names.filter((each) => !isSkipped(each) && !/\.(h|hpp)$/.test(each))) {
      const path = `${folder.name}/${name}`;
      const matching = listed.keys.filter((glob) =>
        [folder.name, path].some((each) => picomatch.isMatch(each, glob, { noextglob: true })),
      );
      const entries = new Map(matching.map((glob) => [glob, listed.map(glob)]));
      const setting = (key: string): string | undefined =>
        [...entries.values()].findLast((each) => each.field(key))?.text(key);
      const inner = folder.folder(name);
      const found = inner ? folderProgram(inner, host, setting('entrypoint')) : fileProgram(folder, name, host);
      const sources = setting('language') === 'python2' ? undefined : withConstants(pack, inner ?? folder, found);
      const declared = declare(
        pack,
        folder.name,
        sources && !inner ? folder.text(name) : '',
        entries,
        draft.groups.length > 0,
      );
      if (sources && !declared) draft.warn(exchangeText.leftOut(exchangeText.what.undeclared(path)));
      if (sources && !declared) continue;
      if ([...entries.values()].some(({ keys }) => keys.some((key) => /^(message$|sample|secret)/.test(key))))
        draft.warn(exchangeText.leftOut(exchangeText.what.finerRules));
      const solution = carrySolution(
        draft,
        path,
        `solutions/${inner ? path : folder.name}`,
        sources,
        declared ?? { verdicts: [] },
      );
      if (!solution || !sources) continue;
      const isRight = solution.verdicts.join() === 'AC' && solution.score === undefined;
      const mayNotTimeOut = pack.isLegacy ? isRight : !solution.verdicts.includes('TLE');
      if (setting('use_for_time_limit') === 'lower' || (mayNotTimeOut && setting('use_for_time_limit') !== 'false'))
        timed.push(solution);
      if (isRight && sources.files.size === 1) right.push(sources);
    }
  }
  // A validator's answer file may hold anything, so only beside a built-in checker can a solution's output stand for it.
  if (!draft.interactor && !draft.checker?.includes('/'))
    adoptReference(draft, right.find(({ main }) => /\.c/.test(main)) ?? right.at(0));
  return timed;
}
