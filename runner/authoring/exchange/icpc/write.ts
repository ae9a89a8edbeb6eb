import { randomUUID } from 'node:crypto';
import { Fault } from '../../../base/model/fault.js';
import type { Problem } from '../../../base/model/problem.js';
import type { Locale, Text } from '../../../base/model/text.js';
import { MB } from '../../../base/model/units.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { exportText } from '../../../base/text/exporting.js';
import type { Inspection } from '../../verify/inspection.js';
import type { Draft } from '../draft.js';
import { EXTRAS_FILES } from './layout.js';
import { type OutputValidator, outputValidator } from './validators.js';
import { writeData } from './write-data.js';
import { writeInputValidators } from './write-input-validators.js';
import { writeLegacyData } from './write-legacy-data.js';
import { shortName } from './write-names.js';
import { PackageWriter, type Version } from './write-package.js';
import { writePages } from './write-pages.js';
import { writeSubmissions } from './write-submissions.js';

const { what } = exchangeText;

function refuseWhatChangesVerdicts({ namedFiles, cases, groups }: Draft): void {
  if (namedFiles) throw new Fault(exchangeText.notExported(what.namedFiles));
  if (cases.some((each) => each.limits)) throw new Fault(exchangeText.notExported(what.caseLimits));
  if (groups.some(({ scoring }) => scoring === 'max'))
    throw new Fault(exchangeText.notExported(what.kind('scoring: max')));
}

/** Legacy's own scoring validators must score every case, and DOMjudge does not run them at all. */
function beyondLegacy({ cases, groups }: Draft, { words, writesScores }: OutputValidator): Text | undefined {
  if (cases.some(({ checkerArguments = words }) => checkerArguments.join('\0') !== words.join('\0')))
    return exportText.what.caseArguments;
  if (words.some((word) => !/^\S+$/.test(word))) return exportText.what.spacedArguments;
  return writesScores && groups.length > 0 ? exportText.what.credit : undefined;
}

const sizesOf = ({ limits }: Problem): object => ({
  memory: Math.ceil(limits.memoryBytes / MB),
  output: Math.ceil(limits.outputBytes / MB),
});

function legacySettings(problem: Problem, [locale]: readonly Locale[], { files, words }: OutputValidator): object {
  const { title, tags, groups, interactor } = problem;
  return {
    type: groups.length > 0 ? 'scoring' : undefined,
    name: title[locale],
    uuid: randomUUID(),
    keywords: tags.map((tag) => tag.replace(/\s+/g, '-')).join(' ') || undefined,
    // Tools derive the time limit from the right solutions, which take under half of ours.
    limits: { time_multiplier: 2, ...sizesOf(problem) },
    validation: interactor ? 'custom interactive' : files.size > 0 ? 'custom' : undefined,
    validator_flags: words.join(' ') || undefined,
    grading: groups.length > 0 ? { show_test_data_groups: true } : undefined,
  };
}

function currentSettings(problem: Problem, locales: readonly Locale[]): object {
  const { title, tags, groups, interactor, limits } = problem;
  const types = [...(groups.length > 0 ? ['scoring'] : []), ...(interactor ? ['interactive'] : [])];
  const seconds = limits.timeMs / 1000;
  return {
    problem_format_version: '2025-09',
    // DOMjudge fails on a list.
    type: types.length > 1 ? types : (types.at(0) ?? 'pass-fail'),
    name: Object.fromEntries(locales.map((locale) => [locale, title[locale]])),
    uuid: randomUUID(),
    keywords: tags.length > 0 ? tags : undefined,
    limits: {
      time_limit: seconds,
      time_resolution: Number.isInteger(seconds) ? undefined : seconds,
      ...sizesOf(problem),
    },
  };
}

/** A package of the wanted version, unless that is legacy and cannot say how the problem is judged. */
export async function icpcPackage(draft: Draft, inspection: Inspection, wanted: Version): Promise<PackageWriter> {
  const { problem, materials } = inspection;
  const { limits, checker, interactor, title } = problem;
  refuseWhatChangesVerdicts(draft);
  const validator = await outputValidator(draft, materials);
  const obstacle = wanted === 'legacy' ? beyondLegacy(draft, validator) : undefined;
  if (obstacle) draft.warn(exportText.legacyCannot(obstacle));
  const allWords = [validator.words, ...draft.cases.map((each) => each.checkerArguments ?? [])].flat();
  const keepsBytes = checker.kind === 'exact' || allWords.includes('space_change_sensitive');
  const writer = new PackageWriter(draft, obstacle ? '2025-09' : wanted, keepsBytes);
  const { files, isLegacy } = writer;

  const folder = isLegacy ? 'output_validators/validator' : 'output_validator';
  // DOMjudge takes the first file's folder for the validator's.
  for (const [name, content] of [...validator.files].sort(([a], [b]) => a.split('/').length - b.split('/').length))
    files.set(`${folder}/${name}`, content);
  if (isLegacy) writeLegacyData(writer);
  else writeData(writer, validator.words, interactor !== undefined || checker.kind === 'program');
  await writeInputValidators(writer, materials);
  const submissions = await writeSubmissions(writer, inspection);
  if (!isLegacy) writer.yaml('submissions/submissions.yaml', submissions);
  const locales = await writePages(writer, problem);
  writer.yaml(
    'problem.yaml',
    isLegacy ? legacySettings(problem, locales, validator) : currentSettings(problem, locales),
  );
  files.set('.timelimit', { text: `${limits.timeMs / 1000}\n` });
  writer.yaml(EXTRAS_FILES[writer.version], {
    ...(isLegacy ? { title, submissions } : {}),
    sameTime: draft.sameTime ?? false,
    cases: writer.caseNotes,
  });
  if (limits.memoryBytes % MB !== 0 || limits.outputBytes % MB !== 0) draft.warn(exchangeText.roundedLimits);
  draft.warn(isLegacy ? exportText.howToVerify(shortName(problem.id), limits.timeMs / 1000) : exportText.newFormat);
  return writer;
}
