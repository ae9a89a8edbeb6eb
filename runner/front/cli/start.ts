// The `judge` program. It runs the main bundle from V8's code cache, which saves a third of a short run.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { Cache } from '../../base/files/cache.js';
import { packaged } from '../../base/files/installation.js';
import type { Ending } from './main.js';

const file = packaged('dist', 'main.cjs');
const cache = new Cache();
const key = cache.key('code', process.version, process.arch, process.execArgv, process.env.NODE_OPTIONS);
const code = cache.restoreBytes(key);
const script = new Script(`(function (module, require, __dirname) {${readFileSync(file, 'utf8')}\n})`, {
  filename: file,
  cachedData: code,
});
const bundle: { exports?: { main(): Promise<Ending> } } = {};
script.runInThisContext()(bundle, require, dirname(file));

void bundle.exports?.main().then(({ exitCode, judged }) => {
  // The cache holds only the functions that have run, so it is taken after a judgement.
  if (judged && (!code || script.cachedDataRejected)) cache.storeBytes(key, script.createCachedData());
  // Leaving as soon as all is written skips an orderly but slow teardown.
  process.stderr.write('', () => process.stdout.write('', () => process.exit(exitCode)));
});
