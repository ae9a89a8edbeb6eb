import { posix } from 'node:path';
import type { DeclaredSolution, DeclaredVerdict, Group } from '../../base/model/problem.js';
import { MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { fenced } from '../../base/text/markdown.js';
import { Draft, type DraftCase } from './draft.js';
import { pageFiles, setPage, setPdfStatement } from './pages.js';
import {
  adoptReference,
  carryCheckerProgram,
  carrySolution,
  fileProgram,
  type Host,
  hasReference,
  type Sources,
} from './programs.js';
import { inOrderOfNeed, pointsOf } from './scoring.js';
import { isPlainlyTokens, useStandardChecker } from './standard-checkers.js';
import type { Tree } from './tree.js';
import { readXml, type XmlElement } from './xml.js';

type Declared = Omit<DeclaredSolution, 'file'>;

const { what, headings } = exchangeText;
const SLOW: readonly DeclaredVerdict[] = ['TLE', 'OLE'];
const TAGS = new Map<string, Declared>([
  ['main', { verdicts: ['AC'] }],
  ['accepted', { verdicts: ['AC'] }],
  ['rejected', { verdicts: ['WA', 'TLE', 'MLE', 'OLE', 'RE'] }],
  ['wrong-answer', { verdicts: ['WA'] }],
  ['presentation-error', { verdicts: ['WA'] }],
  ['time-limit-exceeded', { verdicts: SLOW }],
  ['memory-limit-exceeded', { verdicts: ['MLE'] }],
  ['time-limit-exceeded-or-accepted', { verdicts: ['AC', ...SLOW] }],
  ['time-limit-exceeded-or-memory-limit-exceeded', { verdicts: ['MLE', ...SLOW] }],
]);
const SECTIONS = ['legend', 'input', 'output', 'interaction', 'scoring', 'notes'] as const;

function programAt(tree: Tree, source: XmlElement | undefined, host: Host): Sources | undefined {
  const { path = '', type = '' } = source?.attributes ?? {};
  const shelf = tree.folder('files');
  return /^python\.(pypy)?2/.test(type) ? undefined : fileProgram(tree, path, host, shelf ? [shelf] : []);
}

function carryCheckerPrograms(draft: Draft, tree: Tree, problem: XmlElement, host: Host): void {
  const [checker, interactor] = ['checker', 'interactor'].map((role) => problem.first(`assets/${role}/source`));
  const standard = /^std::(\w+)/.exec(problem.first('assets/checker')?.attributes.name ?? '')?.[1] ?? '';
  const hasSource = tree.has(checker?.attributes.path ?? '');
  if (!interactor && (isPlainlyTokens(standard) || !hasSource) && useStandardChecker(draft, standard)) return;
  for (const [role, source] of [
    ['checker', checker],
    ['interactor', interactor],
  ] as const) {
    const path = source?.attributes.path;
    if (path === undefined) continue;
    // Polygon's points are absolute, and come with an acceptance.
    if (/\bquitp\s*\(/.test(tree.text(path))) tree.fail(exchangeText.refused(what.kind('quitp')), path);
    carryCheckerProgram(draft, role, tree, path, programAt(tree, source, host));
    draft.convention = 'testlib';
  }
  if (!checker && !interactor) tree.fail(exchangeText.lacks('assets/checker'), 'problem.xml');
}

function readCases(tree: Tree, testset: XmlElement): DraftCase[] {
  const tests = testset.all('tests/test');
  const count = Math.min(Number(testset.value('test-count')) || tests.length, 100_000);
  return Array.from({ length: count }, (_, index): DraftCase => {
    const [input, answer] = ['input', 'answer'].map((kind) =>
      testset
        .value(`${kind}-path-pattern`)
        .replace(/%0?(\d?)d/, (_whole, width: string) => String(index + 1).padStart(Number(width), '0')),
    );
    if (!tree.has(input) && tests[index]?.attributes.method === 'generated')
      tree.fail(exchangeText.notGenerated(input));
    const { sample, group, points } = tests[index]?.attributes ?? {};
    return {
      name: posix.parse(input).name,
      sample: sample === 'true',
      groups: [group || 'tests'],
      points: Number(points) || 0,
      input: tree.data(input),
      output: tree.has(answer) ? tree.data(answer) : undefined,
    };
  });
}

function carryScores(draft: Draft, testset: XmlElement): void {
  const declared = new Map(testset.all('groups/group').map((each) => [each.attributes.name, each]));
  const groups = [...new Set(draft.cases.flatMap((each) => each.groups ?? []))].map((name): Group => {
    const element = declared.get(name);
    const isWhole = element?.attributes['points-policy'] === 'complete-group';
    const points = pointsOf(draft.cases.filter((each) => each.groups?.includes(name)));
    const needs = element?.all('dependencies/dependency').flatMap(({ attributes }) => attributes.group ?? []) ?? [];
    return {
      name,
      points: (isWhole && Number(element.attributes.points)) || points,
      scoring: isWhole ? undefined : 'sum',
      needs,
    };
  });
  draft.groups = groups.some(({ points }) => points > 0) ? inOrderOfNeed(groups) : [];
  draft.cases = draft.cases.map((each) => {
    const group = draft.groups.find(({ name }) => each.groups?.includes(name));
    return { ...each, groups: group && each.groups, points: group?.scoring && each.points };
  });
}

/** The sections of one language, from their own files or else from the assembled statement. */
function sectionsOf(tree: Tree, language: string): { shelf: Tree; sections: Map<string, string> } | undefined {
  const [split, whole] = [tree.folder(`statement-sections/${language}`), tree.folder(`statements/${language}`)];
  if (split)
    return {
      shelf: split,
      sections: new Map(
        SECTIONS.flatMap((name) => (split.has(`${name}.tex`) ? [[name, split.text(`${name}.tex`)]] : [])),
      ),
    };
  if (!whole?.has('problem.tex')) return undefined;
  const legend = whole
    .text('problem.tex')
    .replace(
      /\\begin\{problem\}(\{.*?\}){5}|\\end\{problem\}|\\Examples?\b|\\begin\{example\}[\s\S]*?\\end\{example\}/g,
      '',
    )
    .replace(/\\(Input|Output|Interaction|Scoring|Note)(File)?\b/g, '\\section{$1}');
  return { shelf: whole, sections: new Map([['legend', legend]]) };
}

async function carryStatement(draft: Draft, tree: Tree, problem: XmlElement): Promise<void> {
  const { markdownOfTex } = await import('./tex.js');
  const names = new Map(
    problem.all('names/name').map(({ attributes }) => [attributes.language ?? '', attributes.value?.trim()]),
  );
  const en = names.get('english') || [...names.values()].at(0);
  draft.title = en ? { en, zh: names.get('chinese') || en } : undefined;
  const languages = ['statement-sections', 'statements'].flatMap(
    (name) => tree.folder(name)?.folders.map((each) => each.name) ?? [],
  );
  for (const [file, language] of pageFiles(
    'statement',
    languages.filter((each) => !each.startsWith('.')),
  )) {
    const found = sectionsOf(tree, language);
    if (!found) continue;
    const { shelf, sections } = found;
    const locale = language === 'chinese' ? 'zh' : 'en';
    const parts = SECTIONS.flatMap((name) => {
      const body = markdownOfTex(draft, shelf, sections.get(name) ?? '');
      return name === 'legend' || body === '' ? [body] : [`## ${headings[name][locale]}`, body];
    });
    const examples = draft.interactor ? shelf.files.filter((name) => /^example\.\d+(\.a)?$/.test(name)) : [];
    setPage(draft, file, [
      ...parts,
      ...examples.map((name) => fenced(name.endsWith('.a') ? 'output' : 'input', shelf.text(name))),
    ]);
    if (shelf.has('tutorial.tex'))
      setPage(draft, file.replace('statement', 'editorial'), [markdownOfTex(draft, shelf, shelf.text('tutorial.tex'))]);
  }
  const pdf = problem
    .all('statements/statement')
    .map(({ attributes }) => attributes.path ?? '')
    .find((path) => path.endsWith('.pdf') && tree.has(path));
  if (pdf && !['statement.md', 'statement.zh.md'].some((file) => draft.files.has(file)))
    setPdfStatement(draft, tree, pdf);
}

export async function readPolygon(tree: Tree, host: Host): Promise<Draft> {
  const problem = readXml(tree, 'problem.xml').first('problem');
  const testsets = problem?.all('judging/testset') ?? [];
  const testset = testsets.find(({ attributes }) => attributes.name === 'tests') ?? testsets.at(0);
  if (!problem || !testset) return tree.fail(exchangeText.lacks('judging/testset'), 'problem.xml');
  const draft = new Draft(problem.attributes['short-name'] || tree.name, 'Polygon package');
  const number = (name: string): number =>
    Number(testset.value(name)) > 0
      ? Number(testset.value(name))
      : tree.fail(exchangeText.badValue(name, testset.value(name)), 'problem.xml');
  const judging = problem.first('judging')?.attributes ?? {};
  const [input, output] = [judging['input-file'], judging['output-file']].map((name = '') =>
    /^std(in|out)$/.test(name) ? '' : name,
  );
  if (Number(judging['run-count']) > 1) tree.fail(exchangeText.refused(what.kind('multi-pass')), 'problem.xml');
  if (problem.all('files/resources/file/assets/asset').some(({ attributes }) => attributes.name === 'solution'))
    tree.fail(exchangeText.refused(what.addedCode), 'problem.xml');
  draft.namedFiles = input || output ? { input: input || undefined, output: output || undefined } : undefined;
  draft.limits = { timeMs: number('time-limit'), memoryBytes: number('memory-limit'), outputBytes: 256 * MB };
  draft.sameTime = true;
  draft.tags = problem.all('tags/tag').flatMap(({ attributes }) => attributes.value?.trim() || []);
  draft.cases = readCases(tree, testset);
  carryScores(draft, testset);
  carryCheckerPrograms(draft, tree, problem, host);
  for (const solution of problem.all('assets/solutions/solution')) {
    const [source, { tag = '' }] = [solution.first('source'), solution.attributes];
    const [path, declared] = [source?.attributes.path ?? '', TAGS.get(tag)];
    const sources = tree.has(path) ? programAt(tree, source, host) : undefined;
    if (declared) carrySolution(draft, path, 'solutions', sources, declared);
    else draft.warn(exchangeText.leftOut(what.undeclared(path)));
    if (tag === 'main' && !draft.interactor) adoptReference(draft, sources);
  }
  const unanswered = draft.cases.find((each) => !each.output);
  if (unanswered && !hasReference(draft) && !draft.interactor)
    tree.fail(exchangeText.notGenerated(`${unanswered.name}.a`));
  for (const other of testsets)
    if (other !== testset) draft.warn(exchangeText.leftOut(what.testset(other.attributes.name ?? '')));
  if (problem.first('assets/validators/validator')) draft.warn(exchangeText.leftOut(what.inputValidators));
  await carryStatement(draft, tree, problem);
  return draft;
}
