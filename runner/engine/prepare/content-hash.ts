import { statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Cache } from '../../base/files/cache.js';
import { hashData, hashOf } from '../../base/files/hash.js';
import { errorCode, Fault } from '../../base/model/fault.js';
import type { Source } from '../../base/model/job.js';
import type { Problem } from '../../base/model/problem.js';
import type { LanguageTable } from '../compile/language-table.js';
import { readProblemProgram } from './problem-program.js';

/** A file that was written this recently could be written again without its stamp changing. */
const SETTLED_AFTER_MS = 2000;
const PATH_KEYS = ['folder', 'path', 'file', 'program', 'reference', 'interactor'];

function programFiles({ folder, reference, interactor, checker, input, solutions, cases }: Problem): string[] {
  return [
    reference,
    interactor,
    checker.kind === 'program' ? checker.file : undefined,
    input && 'program' in input ? input.program : undefined,
    cases.some((each) => 'generator' in each.input) ? join(folder, 'generators.ts') : undefined,
    ...solutions.map(({ file }) => file),
  ].filter((file) => file !== undefined);
}

/** A program that cannot be read counts as absent here. Its fault is reported when it is needed. */
function textsOf(problem: Problem, languages: LanguageTable, file: string): Source['files'] | undefined {
  try {
    return readProblemProgram(problem, languages, file).source.files;
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** Likewise, a data file that cannot be read fails only its own case. */
function dataHash(path: string): string | undefined {
  try {
    return hashData({ path });
  } catch (error) {
    return errorCode(error);
  }
}

/** Data can be gigabytes, so its hash is remembered for as long as no file's size or dates change. */
function hashOfData({ cases }: Problem, cache: Cache): string {
  const paths = cases
    .flatMap(({ input, output }) => [input, output])
    .flatMap((data) => (data && 'path' in data ? [data.path] : []));
  if (paths.length === 0) return '';
  const statuses = paths.map((path) => statSync(path));
  const key = cache.key(
    'data',
    paths,
    statuses.map(({ size, mtimeMs, ctimeMs }) => [size, mtimeMs, ctimeMs]),
  );
  const known = cache.restore<string>(key);
  if (known) return known;
  const isSettled = statuses.every(({ ctimeMs }) => Date.now() - ctimeMs > SETTLED_AFTER_MS);
  const hash = hashOf(paths.map(dataHash));
  if (isSettled) cache.store(key, hash);
  return hash;
}

/** Covers a problem's settings, cases, data and programs, but not where its folder is, nor its statement. */
export function contentHash(problem: Problem, languages: LanguageTable, cache: Cache): string {
  const { folder } = problem;
  // A key, where the problem has been given one, says where it is and not what it holds.
  const settings = JSON.stringify({ ...problem, key: undefined }, (key, value: unknown) =>
    typeof value === 'string' && PATH_KEYS.includes(key) ? value.slice(folder.length).replaceAll(sep, '/') : value,
  );
  const programs = programFiles(problem).map((file) => textsOf(problem, languages, file));
  return hashOf(settings, programs, hashOfData(problem, cache));
}
