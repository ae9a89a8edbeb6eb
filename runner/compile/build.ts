import { readdirSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { isFile } from '../document/read.js';
import type { Language } from '../model/language.js';
import type { Limits } from '../model/problem.js';
import { type Text, verbatim } from '../model/text.js';
import { GB, KB, MB } from '../model/units.js';
import type { Confinement } from '../process/execute.js';
import { type Sandbox, share } from '../process/sandbox.js';
import { languageText } from '../text/language.js';
import { hashData, hashOf } from '../workspace/hash.js';
import { packaged } from '../workspace/installation.js';
import { compileC, outsideHeaders } from './c-family.js';
import { BINARY, type Compiled, runCompiler } from './compiler.js';
import { headerFor } from './header-cache.js';
import { javaNames } from './java.js';
import { type Staged, stage, writeStaged } from './stage.js';
import { expand, findToolchain, type Toolchain } from './toolchain.js';
import type { Workshop } from './workshop.js';

export interface Program {
  /** Equal for programs that behave alike. */
  readonly hash: string;
  readonly language: Language;
  /** The user's source file. */
  readonly file: string;
  /** The file that running starts from. */
  readonly entry: string;
  /** Set when it was built in a sandbox, and must run in one. */
  readonly confinement?: Confinement;
  /** For the problem's limits, before the language's allowances. */
  command(limits: Limits): string[];
  /** Puts the user's own paths into what a compiler or a runtime wrote about the staged copies. */
  withRealPaths(text: string): string;
}

export interface Build {
  readonly program?: Program;
  readonly cached: boolean;
  readonly message: Text;
}

interface Recipe {
  readonly language: Language;
  readonly toolchain: Toolchain;
  readonly staged: Staged;
  readonly confinement?: Confinement;
}

interface Entry extends Compiled {
  readonly outside: readonly { readonly path: string; readonly hash: string }[];
}

/** The most that the JVM accepts. */
const LARGEST_RUNTIME_STACK = GB;

async function compile(
  workshop: Workshop,
  { language, toolchain, staged, confinement }: Recipe,
  root: string,
): Promise<Compiled> {
  writeStaged(staged, root);
  const folder = dirname(join(root, staged.main));
  const source = basename(staged.main);
  const text = staged.texts.get(staged.main) ?? '';
  if (language.family === 'script' && !language.compile)
    return (await import('./bundle.js')).bundle(root, folder, source, confinement && [...staged.texts.keys()]);
  if (!language.compile) return { program: source, message: verbatim('') };

  const command = expand(language.compile, language, toolchain, { source, program: BINARY, folder: '.' });
  if (language.family === 'c')
    return compileC(workshop, command, folder, text, headerFor(language, toolchain), confinement);
  const compiled = await runCompiler(workshop, command, folder, confinement);
  if (language.family !== 'java' || !compiled.program) return compiled;
  const { mainClass } = javaNames(text);
  return mainClass ? { ...compiled, program: mainClass } : { message: languageText.noJavaMain };
}

function realPaths(staged: Staged, root: string): (text: string) => string {
  const name = basename(staged.main).replace(/[$.+]/g, '\\$&');
  const mainFile = new RegExp(`(?<![\\w$])(?:\\.[\\\\/])?${name}`, 'g');
  const stagedFolder = dirname(join(root, staged.main)) + sep;
  return (text) =>
    text
      .replaceAll(stagedFolder + basename(staged.main), basename(staged.main))
      .replace(mainFile, () => staged.file)
      .replaceAll(root + sep, () => join(staged.origin, sep));
}

function commandFor({ language, toolchain, staged }: Recipe, root: string, program: string, limits: Limits): string[] {
  const folder = dirname(join(root, staged.main));
  // A runtime's own idea of the stack must stay inside the real one, which on Windows cannot be raised.
  const stackBytes = Math.min(limits.memoryBytes, LARGEST_RUNTIME_STACK);
  const fixedStack = language.family === 'script' && process.platform !== 'linux';
  return expand(language.run, language, toolchain, {
    folder,
    source: join(root, staged.main),
    program: language.family === 'java' ? program : join(folder, program),
    // The heap gets a quarter of the allowance; the rest is for the runtime itself.
    memoryMb: String(Math.ceil((limits.memoryBytes + language.extraMemoryBytes / 4) / MB)),
    stackKb: String(Math.floor((fixedStack ? Math.min(stackBytes, 7 * MB) : stackBytes) / KB)),
  });
}

function isCurrent(entry: Entry): boolean {
  return entry.outside.every(({ path, hash }) => isFile(path) && hashData({ path }) === hash);
}

/** Builds a source, or restores its build from the cache, into the workshop's scratch folder. */
export async function build(
  workshop: Workshop,
  file: string,
  source: string,
  language: Language,
  sandbox?: Sandbox,
): Promise<Build> {
  const { cache, scratch } = workshop;
  const toolchain = await findToolchain(language, workshop.signal);
  const staged = stage(file, source, language, sandbox);
  const readable = ['c', 'python'].includes(language.family)
    ? [packaged('runner', 'compile', 'include'), packaged('runner', 'explain', 'probe')]
    : [];
  const confinement = sandbox && { sandbox, tool: toolchain.path, readable };
  const recipe = { language, toolchain, staged, confinement };
  const key = cache.key(
    'build',
    sandbox !== undefined,
    toolchain.identity,
    language.family,
    language.compile,
    language.flags,
    [...staged.texts],
  );

  let root = scratch.newFolder();
  let entry = cache.restore<Entry>(key, root);
  const cached = entry !== undefined && isCurrent(entry);
  if (!entry || !cached) {
    root = scratch.newFolder();
    const compiled = await compile(workshop, recipe, root);
    const outside = outsideHeaders(dirname(join(root, staged.main)), cache.folder);
    entry = { ...compiled, outside: outside.map((path) => ({ path, hash: hashData({ path }) })) };
    const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => isFile(join(root, name)));
    if (entry.program) cache.store(key, entry, root, names);
  }

  const withRealPaths = realPaths(staged, root);
  const message = { en: withRealPaths(entry.message.en).trim(), zh: withRealPaths(entry.message.zh).trim() };
  const { program } = entry;
  if (!program) return { cached, message };
  if (confinement) share(root, false);
  const commands = new Map<number, string[]>();
  const command = (limits: Limits): string[] => {
    const words = commands.get(limits.memoryBytes) ?? commandFor(recipe, root, program, limits);
    commands.set(limits.memoryBytes, words);
    return words;
  };
  return {
    cached,
    message,
    program: {
      hash: hashOf(key, entry.outside, language.run),
      language,
      file,
      confinement: confinement && {
        ...confinement,
        readable: [root, ...(language.family === 'python' ? readable : [])],
      },
      entry: join(dirname(join(root, staged.main)), program),
      command,
      withRealPaths,
    },
  };
}
