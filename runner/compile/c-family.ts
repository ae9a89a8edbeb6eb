import { readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isFile } from '../document/read.js';
import type { Confinement } from '../process/execute.js';
import { packaged } from '../workspace/installation.js';
import { type Compiled, runCompiler } from './compiler.js';
import type { Header } from './header-cache.js';
import type { Workshop } from './workshop.js';

const DEPENDENCY_FILE = 'program.d';
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** Anything before the include, even a macro or a pragma, could change what the header means. */
function startsWithStandardHeader(source: string): boolean {
  return /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/.test(source.replace(COMMENTS, ' '));
}

export async function compileC(
  workshop: Workshop,
  command: readonly string[],
  folder: string,
  source: string,
  header?: Header,
  confinement?: Confinement,
): Promise<Compiled> {
  // Searched last, so our <bits/stdc++.h> serves only a compiler that has none.
  const plain = [...command, '-idirafter', packaged('runner', 'compile', 'include'), '-MMD', '-MF', DEPENDENCY_FILE];
  const precompiled = header && startsWithStandardHeader(source) ? workshop.headers.find(header) : undefined;
  if (header && precompiled) {
    const compiled = await runCompiler(
      workshop,
      [...plain, '-I', precompiled],
      folder,
      confinement && { ...confinement, readable: [...confinement.readable, precompiled] },
    );
    const suspect = !compiled.program && /\bPCH\b|\.gch|precompiled|internal compiler error/.test(compiled.message.en);
    if (!suspect && workshop.headers.find(header)) return compiled;
  }
  return runCompiler(workshop, plain, folder, confinement);
}

/** Headers that the compiler reached through `-I` or a full path, which the build's key does not cover. */
export function outsideHeaders(folder: string, cacheFolder: string): string[] {
  const file = join(folder, DEPENDENCY_FILE);
  const words = isFile(file) ? (readFileSync(file, 'utf8').match(/(?:\\ |\S)+/g) ?? []) : [];
  const paths = words.map((word) => word.replace(/\\([ #])|\$(\$)/g, '$1$2'));
  return [...new Set(paths.filter((path) => isAbsolute(path) && !path.startsWith(cacheFolder) && isFile(path)))];
}
