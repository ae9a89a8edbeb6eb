import { join } from 'node:path';
import type { Cache } from '../../base/files/cache.js';
import { packaged } from '../../base/files/installation.js';
import { namesIn } from '../../base/files/read.js';
import type { Scratch } from '../../base/files/scratch.js';
import { Fault } from '../../base/model/fault.js';
import { fileText } from '../../base/text/file.js';
import { ask } from './command.js';
import { compilerEnvironment } from './environment.js';
import type { BackEnd } from './launch.js';
import { startNative } from './native.js';

import { which } from './which.js';

/** Without it, every forked supervisor would look its library functions up again. */
const LINK_FLAGS = process.platform === 'linux' ? ['-Wl,-z,now'] : [];
const C_COMPILERS = ['cc', 'gcc', 'clang', 'g++', 'clang++'];

async function buildLauncher(cache: Cache, scratch: Scratch, signal: AbortSignal): Promise<string | undefined> {
  const { folder } = scratch;
  const launcher = join(folder, 'launcher');
  const key = cache.key('launcher', process.platform, process.arch);
  if (cache.restore(key, folder)) return launcher;

  const sources = packaged('runner', 'engine', 'process', 'launcher');
  const files = namesIn(sources)
    .filter((name) => name.endsWith('.c'))
    .map((name) => join(sources, name));
  for (const compiler of C_COMPILERS.flatMap((name) => which(name) ?? [])) {
    const command = [compiler, '-O1', '-x', 'c', ...files, '-o', launcher, ...LINK_FLAGS];
    if ((await ask(command, { environment: compilerEnvironment(folder), signal })) === undefined) continue;
    cache.store(key, true, folder, ['launcher']);
    return launcher;
  }
  if (scratch.isFull()) throw new Fault(fileText.diskFull, { file: scratch.folder });
  return undefined;
}

/** The launcher where it can be built, and otherwise the plain back end. */
export async function openBackEnd(cache: Cache, scratch: Scratch, signal: AbortSignal): Promise<BackEnd> {
  const plainOnly = process.platform === 'win32' || process.env.JUDGE_BACKEND === 'plain';
  const launcher = plainOnly ? undefined : await buildLauncher(cache, scratch, signal);
  return launcher ? startNative(launcher, scratch.folder) : (await import('./plain.js')).plainBackEnd;
}
