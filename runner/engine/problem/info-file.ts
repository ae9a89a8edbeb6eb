import { dirname } from 'node:path';
import { Field } from '../../base/document/field.js';
import { readBytes, readMilliseconds, readNumber } from '../../base/document/quantities.js';
import {
  BUILT_IN_CHECKERS,
  type Checker,
  CONVENTIONS,
  INTERACTOR_CONVENTIONS,
  type InputSource,
  type ProblemInfo,
  READINGS,
} from '../../base/model/problem.js';
import { MB } from '../../base/model/units.js';
import { problemText } from '../../base/text/problem.js';
import { parseDescription } from '../input/description.js';
import { argumentsFault } from './checker-arguments.js';
import { DEFAULT_TOLERANCE, defaultInfo } from './defaults.js';
import { readGroups, readPath, readSolutions, readTranslated } from './scoring-fields.js';

export const INFO_KEYS = [
  'title',
  'tags',
  'timeLimit',
  'memoryLimit',
  'outputLimit',
  'checker',
  'tolerance',
  'input',
  'difficulty',
  'interactor',
  'convention',
  'files',
  'groups',
  'hints',
  'solutions',
  'checkerArguments',
  'sameTime',
  'imported',
  'encoding',
  'keywords',
  'guessedInput',
  'interactive',
] as const;
const SYNONYMS = { time: 'timeLimit', memory: 'memoryLimit', name: 'title', tag: 'tags', subtasks: 'groups' } as const;

function readInput(file: string, field: Field): InputSource {
  const description = field.data();
  if (/^[\w./-]+\.[jt]s$/.test(description.trim())) return { program: readPath(dirname(file), field) };
  const place = { file, line: field.line + (description.includes('\n') ? 1 : 0) };
  parseDescription(description, place);
  return { description, place };
}

function readChecker(folder: string, field: Field | undefined, tolerance: Field | undefined): Checker {
  const checker: Checker =
    /\.\w+$|\/(build|run)$/.test(field?.text() ?? '') && field
      ? { kind: 'program', file: readPath(folder, field) }
      : {
          kind: field?.choice(BUILT_IN_CHECKERS) ?? 'lines',
          tolerance: tolerance ? readNumber(tolerance, 0, 1) : DEFAULT_TOLERANCE,
        };
  return tolerance && checker.kind !== 'float' ? tolerance.fail(problemText.idleTolerance) : checker;
}

function readFiles(field: Field): ProblemInfo['files'] {
  const given = field.isMap ? field.fields(['input', 'output']) : undefined;
  const stem = given ? '' : field.text().replace(/\.in$/, '');
  const [input, output] = given ? [given.input?.text(), given.output?.text()] : [`${stem}.in`, `${stem}.out`];
  return input !== output && [input, output].every((name) => name === undefined || /^[^./\\\0][^/\\\0]*$/.test(name))
    ? { input, output }
    : field.fail(problemText.badFiles);
}

export function parseInfo(id: string, file: string, source: string): ProblemInfo {
  const given = Field.parse(file, source).fields(INFO_KEYS, SYNONYMS);
  const { title, limits } = defaultInfo(id);
  const folder = dirname(file);
  const input = given.input ?? given.guessedInput;
  if (given.files && given.interactor) given.files.fail(problemText.filesWithInteractor);
  if (given.interactor) given.convention?.choice(INTERACTOR_CONVENTIONS);
  const checker = readChecker(folder, given.checker, given.tolerance);
  const checkerArguments = given.checkerArguments?.words(/\s+/);
  const fault = checkerArguments && argumentsFault(checker, given.interactor !== undefined, checkerArguments);
  if (fault) given.checkerArguments?.fail(fault);
  return {
    title: given.title ? readTranslated(given.title) : title,
    tags: given.tags?.words(/[,，、]/) ?? [],
    keywords: given.keywords?.words(/[,，、]/),
    difficulty: given.difficulty && readNumber(given.difficulty, 1, 5),
    limits: {
      timeMs: given.timeLimit ? readMilliseconds(given.timeLimit) : limits.timeMs,
      memoryBytes: given.memoryLimit ? readBytes(given.memoryLimit, MB) : limits.memoryBytes,
      outputBytes: given.outputLimit ? readBytes(given.outputLimit, 1) : limits.outputBytes,
    },
    checker: checker.kind === 'icpc' ? { ...checker, flags: checkerArguments } : checker,
    checkerArguments,
    sameTime: given.sameTime?.flag(),
    encoding: given.encoding?.choice(READINGS),
    imported: given.imported?.text(),
    interactor: given.interactor && readPath(folder, given.interactor),
    convention: given.convention?.choice(CONVENTIONS),
    files: given.files && readFiles(given.files),
    input: input && readInput(file, input),
    inputIsGuess: input !== given.input || undefined,
    interactive: given.interactive?.flag(),
    groups: given.groups ? readGroups(given.groups) : [],
    hints: given.hints?.list().map(readTranslated) ?? [],
    solutions: given.solutions ? readSolutions(folder, given.solutions) : [],
  };
}
