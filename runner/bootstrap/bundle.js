import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** @param {string} root @param {string} buildId @returns {Promise<void>} */
export async function bundle(root, buildId) {
  /** @type {import('esbuild').BuildOptions} */
  const common = {
    absWorkingDir: root,
    bundle: true,
    platform: 'node',
    target: 'node20',
    outdir: 'dist',
    write: false,
  };
  const results = await Promise.all([
    build({
      ...common,
      entryPoints: { judge: 'runner/cli/main.ts', precompile: 'runner/compile/precompile.ts' },
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      external: ['esbuild'],
      mainFields: ['module', 'main'],
      banner: { js: '#!/usr/bin/env node' },
      define: { BUILD_ID: JSON.stringify(buildId), BUNDLE_FOLDER: '__dirname' },
      minify: true,
    }),
    build({ ...common, entryPoints: { api: 'runner/api/index.ts' }, format: 'esm' }),
  ]);
  mkdirSync(join(root, 'dist'), { recursive: true });
  for (const { path, contents } of results.flatMap((result) => result.outputFiles ?? [])) {
    // Renamed into place, as another judge may be starting from it.
    writeFileSync(`${path}.${process.pid}`, contents, { mode: 0o755 });
    renameSync(`${path}.${process.pid}`, path);
  }
}
