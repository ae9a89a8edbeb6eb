import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { Fault } from '../../../base/model/fault.js';
import type { DeclaredSolution } from '../../../base/model/problem.js';
import { MB } from '../../../base/model/units.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { MissingTool } from '../../../engine/compile/toolchain.js';
import type { Materials } from '../../../engine/judge/materials.js';
import { readPage } from '../../../engine/problem/statement.js';
import type { Content, Draft } from '../draft.js';
import { UniqueNames } from '../names.js';
import { pathIn } from '../native.js';
import { yamlOf } from '../problem-folder.js';
import { EXTRAS_FILE } from './layout.js';
import { builtInValidator, filesOf, programValidator } from './validators.js';
import { icpcName, writeData } from './write-data.js';

type Files = Map<string, Content>;

const { what } = exchangeText;
const KINDS = { AC: 'AC', WA: 'WA', TLE: 'TLE', MLE: 'RTE', RE: 'RTE', OLE: 'RTE', CE: undefined } as const;
const FOLDERS = new Map([
  ['AC', 'accepted'],
  ['WA', 'wrong_answer'],
  ['TLE', 'time_limit_exceeded'],
  ['RTE', 'run_time_error'],
]);

/** Adds the validator, if one is needed, and returns its arguments. */
async function writeValidator(files: Files, draft: Draft, materials: Materials): Promise<readonly string[]> {
  const { checker, interactor, checkerArguments = [] } = materials.problem;
  if (interactor || checker.kind === 'program') {
    const { files: own, adapted } = await programValidator(materials);
    for (const [name, content] of own) files.set(`output_validator/${name}`, content);
    if (adapted && draft.groups.some(({ scoring }) => scoring)) draft.warn(exchangeText.leftOut(what.partialPoints));
    return checkerArguments;
  }
  if (checker.kind === 'icpc') return checkerArguments;
  if (checker.kind === 'tokens') return ['case_sensitive'];
  files.set('output_validator/compare.py', { text: builtInValidator() });
  return checker.kind === 'float' ? [checker.kind, String(checker.tolerance)] : [checker.kind];
}

/** We declare the first failure, and the format declares every case; `rejected` is all that always follows. */
function folderFor({ verdicts }: DeclaredSolution): string | undefined {
  const kinds = new Set(
    verdicts.flatMap((verdict) => (verdict === 'OLE' && verdicts.length > 1 ? [] : [KINDS[verdict]])),
  );
  if (kinds.has(undefined) || (kinds.has('AC') && kinds.size > 1)) return undefined;
  return (kinds.size === 1 && FOLDERS.get([...kinds].join())) || 'rejected';
}

async function writeSubmissions(files: Files, draft: Draft, { problem, programs }: Materials): Promise<void> {
  const names = new UniqueNames();
  const reference = problem.reference ? [{ file: problem.reference, verdicts: ['AC'] as const }] : [];
  const scores: Record<string, object> = {};
  for (const solution of [...reference, ...problem.solutions]) {
    const { file } = solution;
    const folder = folderFor(solution);
    const built = await programs.attempt(file).catch((error: unknown) => {
      if (!(error instanceof MissingTool)) throw error;
    });
    if (!folder || !built?.program) {
      draft.warn(exchangeText.leftOut(what.solution(pathIn(problem, file))));
      continue;
    }
    const { main, files: own } = filesOf(built.program);
    const { name, ext } = posix.parse(main);
    const stem = names.take(`${folder}/${icpcName(name)}`);
    const path = own.size === 1 ? stem + ext : stem;
    for (const [inner, content] of own)
      files.set(own.size === 1 ? `submissions/${path}` : `submissions/${path}/${inner}`, content);
    const score =
      'score' in solution && solution.score !== 'partial' && draft.groups.length > 0 ? solution.score : undefined;
    if (score !== undefined || own.size > 1)
      scores[path] = { score, entrypoint: own.size > 1 && ext === '.py' ? main : undefined };
  }
  // A solution that fails in one way first may fail in another later.
  const lenient = Object.fromEntries(
    [...FOLDERS].slice(1).map(([kind, folder]) => [folder, { permitted: [...FOLDERS.keys()], required: [kind] }]),
  );
  files.set('submissions/submissions.yaml', { text: yamlOf({ ...lenient, ...scores }) });
}

function writePages(files: Files, draft: Draft, folder: string): string[] {
  const locales = (['en', 'zh'] as const).filter((locale) =>
    draft.files.has(locale === 'en' ? 'statement.md' : 'statement.zh.md'),
  );
  for (const locale of locales.length > 0 ? locales : (['en'] as const)) {
    // The format shows the title and the samples itself.
    const statement = (readPage(folder, 'statement', locale) ?? draft.id)
      .replace(/^\s*# .*\n/, '')
      .replace(
        draft.cases.some(({ sample }) => sample) && !draft.interactor
          ? /(^#+ .*\n+)?(^```(input|output)[ \t]*\n[\s\S]*?^```\s*)+/gm
          : /$^/,
        '',
      );
    const editorial = readPage(folder, 'editorial', locale);
    files.set(`statement/problem.${locale}.md`, { text: `${statement.trim()}\n` });
    if (editorial) files.set(`solution/solution.${locale}.md`, { text: editorial });
  }
  for (const [name, content] of draft.files)
    if (/\.(png|jpe?g|svg|gif|pdf)$/i.test(name)) files.set(`statement/${name}`, content);
  return locales.length > 0 ? locales : ['en'];
}

/** The files of a 2025-09 package. */
export async function icpcPackage(draft: Draft, materials: Materials): Promise<Files> {
  const { folder, title, limits, tags, interactor, checker } = materials.problem;
  if (draft.namedFiles) throw new Fault(exchangeText.notExported(what.namedFiles));
  if (draft.cases.some((each) => each.limits)) throw new Fault(exchangeText.notExported(what.caseLimits));
  if (draft.groups.some(({ scoring }) => scoring === 'max'))
    throw new Fault(exchangeText.notExported(what.kind('scoring: max')));
  const files: Files = new Map();
  const words = await writeValidator(files, draft, materials);
  const places = writeData(files, draft, words, interactor !== undefined || checker.kind === 'program');
  await writeSubmissions(files, draft, materials);
  const locales = writePages(files, draft, folder);
  const settings = {
    problem_format_version: '2025-09',
    type: [draft.groups.length > 0 ? 'scoring' : 'pass-fail', ...(interactor ? ['interactive'] : [])],
    name: Object.fromEntries(Object.entries(title).filter(([locale]) => locales.includes(locale))),
    uuid: randomUUID(),
    keywords: tags.length > 0 ? tags : undefined,
    limits: {
      time_limit: limits.timeMs / 1000,
      time_resolution: limits.timeMs % 1000 === 0 ? undefined : limits.timeMs / 1000,
      memory: Math.ceil(limits.memoryBytes / MB),
      output: Math.ceil(limits.outputBytes / MB),
    },
  };
  const extras = {
    sameTime: draft.sameTime ?? false,
    cases: [...places].map(([{ name }, paths]) => ({ name, files: paths })),
  };
  if (limits.memoryBytes % MB !== 0 || limits.outputBytes % MB !== 0) draft.warn(exchangeText.roundedLimits);
  draft.warn(exchangeText.noInputValidator);
  return files
    .set('problem.yaml', { text: yamlOf(settings) })
    .set('.timelimit', { text: `${limits.timeMs / 1000}\n` })
    .set(EXTRAS_FILE, { text: yamlOf(extras) });
}
