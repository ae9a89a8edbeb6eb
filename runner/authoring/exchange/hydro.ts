import { CONVENTIONS } from '../../base/model/problem.js';
import { verbatim } from '../../base/model/text.js';
import { exchangeText } from '../../base/text/exchange.js';
import { importText } from '../../base/text/importing.js';
import { type LooseFile, looseIn } from './coach/belongings.js';
import { carryCompanions, companionsOf } from './coach/companions.js';
import { problemName } from './coach/layout.js';
import { Draft } from './draft.js';
import { ForeignMap } from './foreign-yaml.js';
import { carryHydroTests } from './hydro-tests.js';
import { attach, pageFiles, setPage } from './pages.js';
import { isLuoguConfig } from './pairs.js';
import { carryCheckerProgram, fileProgram, type Host } from './programs.js';
import { STANDARD_CHECKERS, useStandardChecker } from './standard-checkers.js';
import type { Tree } from './tree.js';

const { what } = exchangeText;
const CONFIG_FILES = ['config.yaml', 'config.yml', 'Config.yaml', 'Config.yml'];
const CONFIG_KEYS = ['type', 'time', 'memory', 'subtasks', 'cases', 'checker_type', 'checker', 'filename'];
const OWN_FILE = /^(problem\.yaml|problem(_\w+)?\.md|(testdata\/)?config\.(ya?ml|ini))$/i;

/** An export of one problem, or its test data alone. */
export function isHydroFolder(tree: Tree): boolean {
  if (tree.has('problem.yaml'))
    return tree.folder('testdata') !== undefined || ForeignMap.read(tree, 'problem.yaml').field('pid') !== undefined;
  if (tree.has('config.ini')) return /^\d+\s*\n.*\|/.test(tree.text('config.ini'));
  return !isLuoguConfig(tree) && ForeignMap.read(tree, ...CONFIG_FILES).keys.some((key) => CONFIG_KEYS.includes(key));
}

/** Gives the name of the file that it used. */
function carryCheckerPrograms(draft: Draft, tree: Tree, config: ForeignMap, host: Host): string | undefined {
  const role = config.text('type')?.toLowerCase() === 'interactive' ? 'interactor' : 'checker';
  const type = role === 'interactor' ? 'testlib' : (config.text('checker_type')?.toLowerCase() ?? 'default');
  if (type === 'strict') draft.checker = 'exact-lines';
  if (type === 'default' || type === 'strict') return undefined;
  const name =
    (config.field(role)?.isMap ? config.map(role).text('file') : config.text(role)) ??
    tree.fail(exchangeText.lacks(role));
  if (role === 'checker' && !name.includes('.') && useStandardChecker(draft, name)) return undefined;
  if (role === 'checker' && !name.includes('.') && !tree.has(name))
    config.field(role)?.fail(importText.unknownChecker(name, STANDARD_CHECKERS));
  const extra = config.words('judge_extra_files')?.find((each) => !/\.(h|hpp)$/.test(each));
  if (extra) tree.fail(exchangeText.refused(what.extraFiles), extra);
  draft.convention =
    CONVENTIONS.find((each) => each === (type === 'kattis' ? 'icpc' : type)) ??
    tree.fail(exchangeText.refused(what.kind(`checker_type: ${type}`)));
  carryCheckerProgram(draft, role, tree, name, fileProgram(tree, name, host));
  return name;
}

/** A statement's file may hold a JSON object of languages. */
function statementsIn(tree: Tree): Map<string, string> {
  const statements = new Map<string, string>();
  for (const name of tree.files) {
    const language = /^problem(?:_(\w+))?\.md$/.exec(name);
    const text = language ? tree.text(name) : '';
    const several = /^\s*\{\s*"/.test(text) ? ForeignMap.parse(tree, name, text) : undefined;
    for (const key of several?.keys ?? []) statements.set(key, several?.text(key) ?? '');
    if (language && !several) statements.set(language[1] ?? '', text);
  }
  return statements;
}

export async function readHydro(tree: Tree, around: readonly LooseFile[], host: Host): Promise<Draft> {
  const about = ForeignMap.read(tree, 'problem.yaml');
  const data = tree.folder('testdata') ?? tree;
  const config = ForeignMap.read(data, ...CONFIG_FILES);
  const [type = 'default', title, filename] = [
    config.text('type')?.toLowerCase(),
    about.text('title'),
    config.text('filename'),
  ];
  if (type !== 'default' && type !== 'interactive') data.fail(exchangeText.refused(what.kind(type)));
  if (Number(config.text('multi_pass')) > 1) data.fail(exchangeText.refused(what.kind('multi-pass')));
  if (config.words('user_extra_files')?.length) data.fail(exchangeText.refused(what.addedCode));
  const draft = new Draft(about.text('pid') ?? problemName(tree), 'Hydro export');
  draft.title = title === undefined ? undefined : verbatim(title);
  draft.tags = about.field('tag')?.words(/[,，]/) ?? [];
  draft.namedFiles = filename === undefined ? undefined : { input: `${filename}.in`, output: `${filename}.out` };
  carryHydroTests(draft, data, config);
  const program = carryCheckerPrograms(draft, data, config, host);
  if (config.field('langs')) draft.warn(exchangeText.leftOut(what.languageList));
  for (const key of ['time_limit_rate', 'memory_limit_rate'])
    if (config.field(key)) draft.warn(exchangeText.leftOut(verbatim(key)));
  const statements = statementsIn(tree);
  for (const [file, language] of pageFiles('statement', [...statements.keys()])) {
    const markdown = statements
      .get(language)
      ?.replace(/^```(input|output)\d+/gm, '```$1')
      .replace(/file:\/\/([^\s)"'?]+)(\?[^\s)"']*)?/g, (_whole, name: string) =>
        attach(draft, tree.folder('additional_file'), name),
      );
    setPage(draft, file, [markdown ?? '']);
  }
  const used = program === undefined ? undefined : data.data(program).path;
  const rest = tree.allFiles.filter((name) => !OWN_FILE.test(name) && tree.data(name).path !== used);
  await carryCompanions(draft, companionsOf(draft, tree, [...looseIn(tree, rest), ...around], host), host);
  return draft;
}
