import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { decodeText } from '../../base/document/encoding.js';
import { readBytesOf } from '../../base/document/text-file.js';
import { holds, portablePath } from '../../base/files/paths.js';
import { isFile } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import type { Source } from '../../base/model/job.js';
import type { Language } from '../../base/model/language.js';
import type { Reading } from '../../base/model/problem.js';
import { MB } from '../../base/model/units.js';
import { fileText } from '../../base/text/file.js';
import { SCRIPTED } from './languages.js';
import { withModules } from './modules.js';

/** A source, and the folder that messages about it name its files in. */
export interface LocatedSource extends Source {
  readonly folder: string;
}

/** Which local files a source may bring to its build. Code that others wrote must not be able to include an answer. */
export type Reach = 'anywhere' | 'own-headers' | { readonly inside: string };

export const LARGEST_SOURCE = MB;
const MOST_FILES = 200;
const INCLUDE = /^[ \t]*#[ \t]*(?:include[ \t]*"([^"\n]+)"|define[ \t]+\w+[ \t]+"([^"\n]+\.h(?:pp)?)")/gm;

export function readSourceBytes(file: string): Buffer {
  return readBytesOf(file, LARGEST_SOURCE, (bytes) => fileText.sourceTooLarge(bytes, LARGEST_SOURCE));
}

export function readSource(file: string, preferred?: Reading): string {
  return decodeText(readSourceBytes(file), preferred);
}

function isOwnHeader(file: string, path: string): boolean {
  return (
    /\.(h|hpp)$/i.test(path) &&
    realpathSync(path) === join(realpathSync(dirname(file)), basename(path)) &&
    dirname(path) === dirname(file)
  );
}

function mayBring(reach: Reach, file: string, path: string): boolean {
  if (reach === 'anywhere') return true;
  return reach === 'own-headers'
    ? isFile(file) && isOwnHeader(file, path)
    : holds(realpathSync(reach.inside), realpathSync(path));
}

/** A script may use any file beside it. */
function wholeFolder(file: string, reach: Reach): Map<string, string> {
  const paths = readdirSync(dirname(file), { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(dirname(file), name))
    .filter((path) => isFile(path) && mayBring(reach, file, path));
  return new Map(paths.slice(0, MOST_FILES).map((path) => [path, readSource(path)]));
}

function withHeaders(file: string, source: string, reach: Reach): Map<string, string> {
  const texts = new Map([[file, source]]);
  for (const [includer, text] of texts) {
    for (const [, included, defined] of text.matchAll(INCLUDE)) {
      const path = resolve(dirname(includer), included ?? defined);
      if (!texts.has(path) && texts.size < MOST_FILES && isFile(path) && mayBring(reach, file, path))
        texts.set(path, readSource(path));
    }
  }
  return texts;
}

function withLocalFiles(file: string, text: string, language: Language, reach: Reach): Map<string, string> {
  if (language.id === SCRIPTED.id) return wholeFolder(file, reach).set(file, text);
  if (language.family === 'c') return withHeaders(file, text, reach);
  // A file that only might be a module must not stop the build by being too large or unreadable.
  const read = (path: string): string | undefined => {
    try {
      return mayBring(reach, file, path) ? readSource(path) : undefined;
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  };
  return withModules(file, text, language.family, read, MOST_FILES);
}

/**
 * Reads the local files that `text`, the content of `file`, uses. `isProblem` says whether a name is a problem's id:
 * a file of that name is a solution, and was not meant to hide a module of the standard library.
 */
export function gatherSource(
  file: string,
  text: string,
  language: Language,
  reach: Reach,
  isProblem: (name: string) => boolean = () => false,
): LocatedSource {
  const found = withLocalFiles(file, text, language, reach);
  let folder = dirname(file);
  while ([...found.keys()].some((path) => relative(folder, path).split(sep)[0] === '..')) folder = dirname(folder);
  const files = Object.fromEntries([...found].map(([path, content]) => [portablePath(folder, path), content]));
  const yielding = [...found.keys()]
    .filter(
      (path) =>
        language.family === 'python' && path !== file && dirname(path) === dirname(file) && isProblem(parse(path).name),
    )
    .map((path) => portablePath(folder, path));
  return { folder, main: portablePath(folder, file), files, ...(yielding.length > 0 && { yielding }) };
}

export function mainText({ main, files }: Source): string {
  return files[main];
}
