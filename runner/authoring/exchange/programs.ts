import { posix } from 'node:path';
import { isFile } from '../../base/files/read.js';
import type { Convention, DeclaredSolution, DeclaredVerdict } from '../../base/model/problem.js';
import { exchangeText } from '../../base/text/exchange.js';
import type { Content, Draft } from './draft.js';
import { safePath } from './names.js';
import type { Tree } from './tree.js';

/** What reading a package needs to know of this workspace. */
export interface Host {
  readonly extensions: readonly string[];
  /** Where the user may put a `testlib.h` for packages that lack it. */
  readonly testlib: string;
  /** How the user says that checkers found beside the data are called. */
  readonly convention?: Convention;
}

/** A program's files, and the one that is compiled. */
export interface Sources {
  readonly main: string;
  readonly files: ReadonlyMap<string, Content>;
}

/** Other judges count as WA, RE or TLE some endings that have names of their own here. */
export const VERDICT_KINDS = {
  AC: ['AC'],
  WA: ['WA', 'OLE'],
  TLE: ['TLE', 'OLE'],
  RTE: ['RE', 'MLE', 'OLE'],
} as const satisfies Record<string, readonly DeclaredVerdict[]>;

export const C_FAMILY = /\.(c|cc|cpp|cxx|c\+\+)$/i;
const LOCAL_HEADER = /^[ \t]*#[ \t]*include[ \t]*["<]([\w./-]+\.(?:h|hpp))[">]/gm;

function isRunnable(tree: Tree, name: string, { extensions }: Host): boolean {
  if (!extensions.includes(posix.extname(name).toLowerCase())) return false;
  return !name.endsWith('.py') || !/^#!.*(python2|pypy2)/.test(tree.text(name));
}

/** A capital `.C` means C++. */
const plainName = (name: string): string => name.replace(/\.C$/, '.cpp');

/** One source with the headers that it includes, which other judges keep on the include path. */
export function withHeaders(name: string, source: string, shelves: readonly Tree[], host: Host): Sources {
  const files = new Map<string, Content>();
  const texts = new Map([[name, source]]);
  for (const [file, text] of texts) {
    const local = !C_FAMILY.test(name)
      ? text
      : text.replace(LOCAL_HEADER, (line, header: string) => {
          const shelf = shelves.find((each) => each.has(header));
          if (shelf && !texts.has(header)) texts.set(header, shelf.text(header));
          else if (!shelf && header === 'testlib.h')
            files.set(
              header,
              isFile(host.testlib) ? { path: host.testlib } : shelves[0].fail(exchangeText.needsTestlib(host.testlib)),
            );
          return shelf || files.has(header) ? line.replace(/<(.*)>/, '"$1"') : line;
        });
    files.set(file, { text: local });
  }
  return { main: name, files };
}

/** Nothing if it is in a language that we lack. `shelves` are searched for headers, after its own folder. */
export function fileProgram(tree: Tree, name: string, host: Host, shelves: readonly Tree[] = []): Sources | undefined {
  tree.data(name);
  if (!isRunnable(tree, name, host)) return undefined;
  const own = tree.folder(posix.dirname(name)) ?? tree;
  return withHeaders(plainName(posix.basename(name)), tree.text(name), [own, ...shelves], host);
}

/** Java compiles one file here, so the rest join it. */
function joinedJava(texts: readonly string[]): string {
  const HEADING = /^\s*(package|import)\s[^;\n]+;/gm;
  const imports = new Set(
    texts
      .flatMap((text) => text.match(HEADING) ?? [])
      .map((line) => line.trim())
      .filter((line) => line.startsWith('import')),
  );
  const bodies = texts.map((text, index) => text.replace(HEADING, '').replace(/^public\s+/gm, index === 0 ? '$&' : ''));
  return [...imports, ...bodies].join('\n');
}

/** A folder whose files are built together. Nothing if it is in a language that we lack. */
export function folderProgram(tree: Tree, host: Host, entrypoint = ''): Sources | undefined {
  const files = new Map<string, Content>(tree.allFiles.map((name) => [plainName(name), tree.data(name)]));
  const script = ['run', 'build'].find((name) => tree.has(name));
  if (script) return { main: script, files };
  const sources = tree.allFiles.filter((name) => isRunnable(tree, name, host));
  const natives = sources.filter((name) => C_FAMILY.test(name));
  if (natives.length === 1) {
    const { main, files: edited } = withHeaders(plainName(natives[0]), tree.text(natives[0]), [tree], host);
    return { main, files: new Map([...files, ...edited]) };
  }
  if (natives.length > 1) {
    const main = natives.every((name) => name.endsWith('.c')) ? 'all-files.c' : 'all-files.cpp';
    return {
      main,
      files: files.set(main, { text: natives.map((name) => `#include "${plainName(name)}"\n`).join('') }),
    };
  }
  const isEntry = (name: string): boolean => [entrypoint, `${entrypoint}.java`].includes(name);
  const main =
    sources.length === 1
      ? sources[0]
      : (sources.find(isEntry) ??
        sources.find((name) => /^(__main__|main)\./i.test(name)) ??
        sources.find((name) => /\bvoid\s+main\b/.test(tree.text(name))));
  if (!main?.endsWith('.java')) return main === undefined ? undefined : { main, files };
  const others = sources.filter((name) => name !== main && name.endsWith('.java'));
  return { main, files: new Map([[main, { text: joinedJava([main, ...others].map((name) => tree.text(name))) }]]) };
}

/** Copies a program into a folder of the draft, and returns the path of its main file. */
export function carry(draft: Draft, { main, files }: Sources, folder: string): string {
  for (const [name, content] of files) draft.files.set(safePath(`${folder}/${name}`), content);
  return safePath(`${folder}/${main}`);
}

/** A checker or an interactor: without it there are no verdicts. */
export function carryCheckerProgram(
  draft: Draft,
  role: 'checker' | 'interactor',
  tree: Tree,
  name: string,
  sources: Sources | undefined,
): void {
  draft[role] = carry(draft, sources ?? tree.fail(exchangeText.refused(exchangeText.what.language(name))), role);
}

export function carrySolution(
  draft: Draft,
  name: string,
  folder: string,
  sources: Sources | undefined,
  declared: Omit<DeclaredSolution, 'file'>,
): DeclaredSolution | undefined {
  if (!sources) return void draft.warn(exchangeText.leftOut(exchangeText.what.language(name)));
  const solution = { ...declared, file: carry(draft, sources, folder) };
  draft.solutions.push(solution);
  return solution;
}

export const hasReference = ({ files }: Draft): boolean =>
  [...files.keys()].some((name) => name.startsWith('reference.'));

/** Makes a right solution the reference too, so that the learner's own inputs have answers. Says whether it could. */
export function adoptReference(draft: Draft, sources: Sources | undefined): boolean {
  const source = sources?.files.get(sources.main);
  if (
    !sources ||
    !source ||
    [...sources.files.keys()].some((name) => name !== sources.main && !/^[\w-]+\.(h|hpp)$/.test(name))
  )
    return false;
  for (const [name, content] of sources.files)
    draft.files.set(name === sources.main ? `reference${posix.extname(name).toLowerCase()}` : name, content);
  return true;
}
