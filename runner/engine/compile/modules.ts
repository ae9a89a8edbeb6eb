import { type Dirent, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { holds } from '../../base/files/paths.js';
import { isFile, isFolder } from '../../base/files/read.js';
import type { Family } from '../../base/model/language.js';

// Only a language's own loader knows exactly which modules a program uses, and it knows only at run time. So nothing
// here parses an import. A nearby file is taken if its name is mentioned where a module could be named. A file too
// many does no harm: the loader still chooses among the copies as it would among the originals.

interface Loader {
  /** A line with one of these words may name a module, or a folder of modules. */
  readonly naming: RegExp;
  /** A program with one of these may name a module anywhere in its text. */
  readonly dynamic?: RegExp;
  readonly extensions: readonly string[];
  /** Files that stand for their folder. */
  readonly entries: RegExp;
  /** How many folders up this text may reach. */
  climbs(text: string): number;
  /** Any other kind of file can be pulled in by its whole name. */
  readonly embeds?: RegExp;
}

const HIGHEST = 4;
const MOST_FOLDERS = 200;

function dotsClimb(text: string): number {
  const runs = text.match(/(?<=['"`/])(?:\.\.(?:\/|['"`]\s*,\s*['"`]|(?=['"`])))+/g) ?? [];
  return runs.reduce((most, run) => Math.max(most, run.split('..').length - 1), 0);
}

const CHANGES_PYTHON_PATH = /\bsys\.path\b|\baddsitedir\b|\bfrom\s+sys\s+import\b.*\bpath\b/;

const LOADERS: Partial<Record<Family, Loader>> = {
  python: {
    naming: /\b(import|path|addsitedir)\b/,
    dynamic: /\b(importlib|__import__|runpy|__file__)\b|\bsys\.path\b/,
    extensions: ['.py'],
    entries: /^__init__\.py$/,
    climbs: (text) => (CHANGES_PYTHON_PATH.test(text) ? HIGHEST : 0),
    embeds: /\b__file__\b/,
  },
  script: {
    naming: /['"`]\.\.?(\/|['"`])/,
    dynamic: /\b__dirname\b|\bimport\.meta\b|\brequire\s*\(\s*[^'"\s]|\bimport\s*\(\s*[^'"\s]/,
    extensions: ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts', '.jsx', '.tsx', '.json'],
    entries: /^(index\.[cm]?[jt]s|package\.json)$/,
    climbs: dotsClimb,
    embeds: /./,
  },
  rust: {
    naming: /\b(mod|path|include(_str|_bytes)?)\b/,
    extensions: ['.rs'],
    entries: /^mod\.rs$/,
    climbs: dotsClimb,
    embeds: /\binclude(_str|_bytes)?!/,
  },
};

const wordsOf = (text: string): string[] => text.normalize().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** The lines that may name a module, each with what continues it in brackets or after a backslash. */
function namingText(text: string, { naming, dynamic }: Loader): string {
  if (dynamic?.test(text)) return text;
  const joined = text
    .replaceAll('\\\n', ' ')
    .replace(/(?<=\bimport\s*)\([^()]*\)|(?<=\bmod)\s+/g, (list) => list.replaceAll('\n', ' '));
  return joined
    .split('\n')
    .filter((line) => naming.test(line))
    .join('\n');
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(
      ({ name }) => !name.startsWith('.') && name !== 'node_modules',
    );
  } catch {
    return [];
  }
}

/** The source and every nearby file that it, or a file so found, may load. `read` gives nothing for one to pass over. */
export function withModules(
  file: string,
  source: string,
  family: Family,
  read: (path: string) => string | undefined,
  mostFiles: number,
): Map<string, string> {
  const texts = new Map([[file, source]]);
  const loader = LOADERS[family];
  if (!loader) return texts;
  const folders = new Map<string, Dirent[]>();
  const words = new Set<string>();
  let embeds = false;
  const isMentioned = (name: string): boolean =>
    wordsOf(name).length > 0 && wordsOf(name).every((word) => words.has(word));
  const enter = (folder: string): void => {
    if (!folders.has(folder) && folders.size < MOST_FOLDERS) folders.set(folder, entriesOf(folder));
  };
  function isWanted(folder: string, name: string, { extensions, entries }: Loader): boolean {
    const { name: stem, ext } = parse(name);
    // A package.json above the source could change how the source itself is read.
    if (entries.test(name)) return !holds(folder, file) || (name !== 'package.json' && isMentioned(stem));
    return extensions.includes(ext) ? isMentioned(stem) : embeds && ext !== '' && isMentioned(name);
  }

  // Both maps grow while they are walked, which is how the search goes on to what it has just found.
  for (const [path, text] of texts) {
    const isPackageFile = loader.entries.test(basename(path));
    const named = wordsOf(isPackageFile ? text : namingText(text, loader));
    if (named.length === 0) continue;
    for (const word of named) words.add(word);
    embeds ||= loader.embeds?.test(text) ?? false;
    for (
      let [folder, left] = [dirname(path), loader.climbs(text)];
      left >= 0;
      [folder, left] = [dirname(folder), left - 1]
    )
      enter(folder);
    for (const [folder, entries] of folders) {
      for (const entry of entries) {
        const inner = join(folder, entry.name);
        if (texts.has(inner) || texts.size >= mostFiles) continue;
        if (isMentioned(entry.name) && !entry.isFile() && isFolder(inner)) enter(inner);
        const content = isWanted(folder, entry.name, loader) && isFile(inner) ? read(inner) : undefined;
        if (content !== undefined) texts.set(inner, content);
      }
    }
  }
  return texts;
}
