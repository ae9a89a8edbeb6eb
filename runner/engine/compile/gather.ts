import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isFile, readText } from '../../base/document/read.js';
import { holds, portablePath } from '../../base/files/paths.js';
import type { Source } from '../../base/model/job.js';
import type { Family, Language } from '../../base/model/language.js';
import { MB } from '../../base/model/units.js';
import { fileText } from '../../base/text/file.js';
import { SCRIPTED } from './languages.js';

/** A source, and the folder that messages about it name its files in. */
export interface LocatedSource extends Source {
  readonly folder: string;
}

/** Which local files a source may bring to its build. Code that others wrote must not be able to include an answer. */
export type Reach = 'anywhere' | 'own-headers' | { readonly inside: string };

interface Imports {
  readonly pattern: RegExp;
  /** The files that the pattern's first group may name. */
  readonly candidates: (name: string) => string[];
}

export const LARGEST_SOURCE = MB;
const MOST_FILES = 200;
const SCRIPT_ENDINGS = ['', '.ts', '.js', '.mjs', '.cjs', '.json', '/index.ts', '/index.js'];

const IMPORTS: Partial<Record<Family, Imports>> = {
  c: { pattern: /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm, candidates: (name) => [name] },
  rust: { pattern: /\bmod\s+(\w+)\s*;/g, candidates: (name) => [`${name}.rs`, `${name}/mod.rs`] },
  python: {
    pattern: /^[ \t]*(?:from|import)[ \t]+([\p{L}\w., ]+)/gmu,
    candidates: (names) =>
      names.split(/[, ]+/).flatMap((name) => {
        const path = name.replace(/^\.+/, '').replaceAll('.', '/');
        return path ? [`${path}.py`, `${path}/__init__.py`] : [];
      }),
  },
  script: {
    pattern: /\b(?:from|import|require)\s*\(?\s*['"](\.\.?\/[^'"\n]+)['"]/g,
    candidates: (name) => [...SCRIPT_ENDINGS.map((ending) => name + ending), name.replace(/\.([cm]?)js$/, '.$1ts')],
  },
};

export function readSource(file: string): string {
  return readText(file, LARGEST_SOURCE, (bytes) => fileText.sourceTooLarge(bytes, LARGEST_SOURCE));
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

function withLocalFiles(file: string, source: string, family: Family, reach: Reach): Map<string, string> {
  const texts = new Map([[file, source]]);
  const imports = IMPORTS[family];
  if (!imports) return texts;
  for (const [importer, text] of texts) {
    for (const [, name] of text.matchAll(imports.pattern)) {
      for (const path of imports.candidates(name).map((each) => resolve(dirname(importer), each))) {
        if (!texts.has(path) && texts.size < MOST_FILES && isFile(path) && mayBring(reach, file, path))
          texts.set(path, readSource(path));
      }
    }
  }
  return texts;
}

/** Reads the local files that `text`, the content of `file`, uses. */
export function gatherSource(file: string, text: string, language: Language, reach: Reach): LocatedSource {
  const found =
    language.id === SCRIPTED.id
      ? wholeFolder(file, reach).set(file, text)
      : withLocalFiles(file, text, language.family, reach);
  let folder = dirname(file);
  while ([...found.keys()].some((path) => relative(folder, path).split(sep)[0] === '..')) folder = dirname(folder);
  const files = Object.fromEntries([...found].map(([path, content]) => [portablePath(folder, path), content]));
  return { folder, main: portablePath(folder, file), files };
}

export function mainText({ main, files }: Source): string {
  return files[main];
}
