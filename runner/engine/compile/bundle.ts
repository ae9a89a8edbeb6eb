import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, formatMessages, type Message, type Plugin } from 'esbuild';
import { packaged } from '../../base/files/installation.js';
import { verbatim } from '../../base/model/text.js';
import type { Compiled } from './compiler.js';

const COMMON_JS: BuildOptions = {
  format: 'cjs',
  outfile: 'program.cjs',
  logOverride: { 'empty-import-meta': 'error' },
};
const MODULE: BuildOptions = {
  format: 'esm',
  outfile: 'program.mjs',
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; globalThis.require = __createRequire(import.meta.url);",
  },
};

function isFailure(error: unknown): error is { errors: Message[] } {
  return error instanceof Error && 'errors' in error && Array.isArray(error.errors);
}

async function errorsOf(folder: string, source: string, options: BuildOptions): Promise<Message[]> {
  try {
    await build({
      ...options,
      entryPoints: [source],
      absWorkingDir: folder,
      bundle: true,
      platform: 'node',
      target: `node${process.versions.node}`,
      sourcemap: true,
      sourcesContent: false,
      charset: 'utf8',
      tsconfigRaw: {},
      alias: { 'pocket-judge': packaged('dist', 'api.js') },
      logLevel: 'silent',
    });
    return [];
  } catch (error) {
    if (isFailure(error)) return error.errors;
    throw error;
  }
}

/** The bundler is outside the sandbox, so it is kept from reading any file but the staged ones and our API. */
function onlyReading(allowed: readonly string[]): Plugin {
  const real = allowed.map((path) => realpathSync(path));
  return {
    name: 'sandbox',
    setup: (bundler) =>
      bundler.onLoad({ filter: /./ }, ({ path }) =>
        real.includes(path) ? undefined : { errors: [{ text: 'A sandboxed program is one file' }] },
      ),
  };
}

/** JavaScript and TypeScript become one file. CommonJS comes first because it starts sooner and is not strict. */
export async function bundle(
  root: string,
  folder: string,
  source: string,
  onlyFiles?: readonly string[],
): Promise<Compiled> {
  const plugins = onlyFiles
    ? [onlyReading([...onlyFiles.map((name) => join(root, name)), packaged('dist', 'api.js')])]
    : [];
  // Ends the search for an enclosing package.json, whose "type" would change how the source is read.
  writeFileSync(join(root, 'package.json'), '{}');
  let options = COMMON_JS;
  let errors = await errorsOf(folder, source, { ...options, plugins });
  if (errors.some((error) => /top-level await|import\.meta/i.test(error.text))) {
    options = MODULE;
    errors = await errorsOf(folder, source, { ...options, plugins });
  }
  const message = (await formatMessages(errors.slice(0, 10), { kind: 'error', color: false })).join('');
  return { program: errors.length === 0 ? options.outfile : undefined, message: verbatim(message) };
}
