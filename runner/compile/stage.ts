import { mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { isFile, readText } from '../document/read.js';
import type { Family, Language } from '../model/language.js';
import { MB } from '../model/units.js';
import { holds, type Sandbox } from '../process/sandbox.js';
import { fileText } from '../text/file.js';
import { javaNames } from './java.js';
import { SCRIPTED } from './languages.js';

/**
 * A source and the local files it uses, as UTF-8 under plain names. Only these copies are compiled, so the
 * user's folder is never written to, and a build depends on nothing of theirs that is not in its key.
 */
export interface Staged {
  readonly file: string;
  /** The user's folder that the copies' relative paths start from. */
  readonly origin: string;
  readonly main: string;
  readonly texts: ReadonlyMap<string, string>;
}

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

/** Changes that keep every line where it is. */
function adapt(text: string, family: Family): string {
  // The text is UTF-8 by now, whatever it declares.
  if (family === 'python') return text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8');
  // Windows has a real `pause`, which would print its prompt into the output.
  if (family === 'c' && process.platform === 'win32')
    return text.replace(/\bsystem *\( *"(pause|cls)" *\)/gi, 'system("")');
  return text;
}

/** Someone else's source may bring only headers from its own folder: anything more could be an answer. */
function isOwnHeader(file: string, path: string): boolean {
  return (
    /\.(h|hpp)$/i.test(path) &&
    realpathSync(path) === join(realpathSync(dirname(file)), basename(path)) &&
    dirname(path) === dirname(file)
  );
}

function mayBring(sandbox: Sandbox | undefined, file: string, path: string): boolean {
  if (!sandbox) return true;
  return sandbox.sources
    ? holds(realpathSync(sandbox.sources), realpathSync(path))
    : isFile(file) && isOwnHeader(file, path);
}

/** A script may use any file beside it. */
function wholeFolder(file: string, sandbox: Sandbox | undefined): Map<string, string> {
  const paths = readdirSync(dirname(file), { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(dirname(file), name))
    .filter((path) => isFile(path) && mayBring(sandbox, file, path));
  return new Map(paths.slice(0, MOST_FILES).map((path) => [path, readSource(path)]));
}

function withLocalFiles(
  file: string,
  source: string,
  family: Family,
  sandbox: Sandbox | undefined,
): Map<string, string> {
  const texts = new Map([[file, adapt(source, family)]]);
  const imports = IMPORTS[family];
  if (!imports) return texts;
  for (const [importer, text] of texts) {
    for (const [, name] of text.matchAll(imports.pattern)) {
      for (const path of imports.candidates(name).map((each) => resolve(dirname(importer), each))) {
        if (!texts.has(path) && texts.size < MOST_FILES && isFile(path) && mayBring(sandbox, file, path))
          texts.set(path, adapt(readSource(path), family));
      }
    }
  }
  return texts;
}

function mainName(file: string, source: string, language: Language): string {
  if (language.id === SCRIPTED.id) return basename(file);
  if (language.family === 'java') return `${javaNames(source).fileStem}.java`;
  const own = extname(file).toLowerCase();
  const fallback = language.extensions.at(0) ?? (language.family === 'python' ? '.py' : own);
  return `judged_source${language.family === 'script' && language.extensions.includes(own) ? own : fallback}`;
}

export function stage(file: string, source: string, language: Language, sandbox: Sandbox | undefined): Staged {
  const found =
    language.id === SCRIPTED.id ? wholeFolder(file, sandbox) : withLocalFiles(file, source, language.family, sandbox);
  let origin = dirname(file);
  while ([...found.keys()].some((path) => relative(origin, path).split(sep)[0] === '..')) origin = dirname(origin);
  const main = relative(origin, join(dirname(file), mainName(file, source, language)));
  const texts = new Map([...found].map(([path, text]) => [path === file ? main : relative(origin, path), text]));
  return { file, origin, main, texts };
}

export function writeStaged(staged: Staged, folder: string): void {
  for (const [name, text] of staged.texts) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, {
      mode: /^(build|run)$/.test(name) || text.startsWith('#!') ? 0o755 : 0o644,
    });
  }
}
