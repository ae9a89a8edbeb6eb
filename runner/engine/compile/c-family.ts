import { readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { packaged } from '../../base/files/installation.js';
import { isFile } from '../../base/files/read.js';
import type { Sandboxing } from '../process/execute.js';
import { type Compiled, runCompiler } from './compiler.js';
import type { Executor } from './executor.js';
import type { Header } from './header-cache.js';

const DEPENDENCY_FILE = 'program.d';
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** Anything before the include, even a macro or a pragma, could change what the header means. */
function startsWithStandardHeader(source: string): boolean {
  return /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/.test(source.replace(COMMENTS, ' '));
}

export async function compileC(
  executor: Executor,
  command: readonly string[],
  folder: string,
  source: string,
  signal: AbortSignal,
  header?: Header,
  sandboxing?: Sandboxing,
): Promise<Compiled> {
  // Searched last, so our <bits/stdc++.h> serves only a compiler that has none.
  const plain = [
    ...command,
    '-idirafter',
    packaged('runner', 'engine', 'compile', 'include'),
    '-MMD',
    '-MF',
    DEPENDENCY_FILE,
  ];
  const precompiled = header && startsWithStandardHeader(source) ? executor.headers.find(header) : undefined;
  if (header && precompiled) {
    const compiled = await runCompiler(
      executor,
      [...plain, '-I', precompiled],
      folder,
      signal,
      sandboxing && { ...sandboxing, readable: [...sandboxing.readable, precompiled] },
    );
    const suspect = !compiled.program && /\bPCH\b|\.gch|precompiled|internal compiler error/.test(compiled.message.en);
    if (!suspect && executor.headers.find(header)) return compiled;
  }
  return runCompiler(executor, plain, folder, signal, sandboxing);
}

/** Headers that the compiler reached through `-I` or a full path, which the build's key does not cover. */
export function outsideHeaders(folder: string, cacheFolder: string): string[] {
  const file = join(folder, DEPENDENCY_FILE);
  const words = isFile(file) ? (readFileSync(file, 'utf8').match(/(?:\\ |\S)+/g) ?? []) : [];
  const paths = words.map((word) => word.replace(/\\([ #])|\$(\$)/g, '$1$2'));
  return [...new Set(paths.filter((path) => isAbsolute(path) && !path.startsWith(cacheFolder) && isFile(path)))];
}
