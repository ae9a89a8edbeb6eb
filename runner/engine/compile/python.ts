import { delimiter, dirname, posix, resolve } from 'node:path';
import type { Cache } from '../../base/files/cache.js';
import { holds } from '../../base/files/paths.js';
import { ask } from '../process/command.js';
import type { Environment } from '../process/environment.js';
import type { LocatedSource } from './gather.js';
import type { Staged } from './stage.js';
import type { Toolchain } from './toolchain.js';

const FIND_STANDARD = 'import sys, importlib.util as u; print(*(name for name in sys.argv[1:] if u.find_spec(name)))';

/** Leaves out the files that would hide a module of the standard library without being meant to. */
export async function withoutHidingFiles(
  source: LocatedSource,
  toolchain: Toolchain,
  cache: Cache,
  signal: AbortSignal,
): Promise<LocatedSource> {
  const names = source.yielding?.map((file) => posix.parse(file).name).filter((name) => !name.includes('.')) ?? [];
  if (names.length === 0) return source;
  const standard = await cache.remember(['standard modules', toolchain.identity, names], async () =>
    ((await ask([toolchain.path, '-I', '-S', '-c', FIND_STANDARD, ...names], { signal })) ?? '').split(' '),
  );
  const hides = (file: string): boolean =>
    source.yielding?.includes(file) === true && standard.includes(posix.parse(file).name);
  return { ...source, files: Object.fromEntries(Object.entries(source.files).filter(([file]) => !hides(file))) };
}

/**
 * A program runs in an empty folder, where `sys.path.append('lib')` leads nowhere. So the folders that it names in
 * that way, from its own folder, are put on Python's path for it.
 */
export function relativeSearchPath({ main, texts }: Staged, root: string): Environment | undefined {
  const added = [...texts.values()].flatMap((text) => [
    ...text.matchAll(/\bpath\.(?:append\(|insert\([^,]*,)\s*r?['"]([^'"\n]+)['"]\s*\)/g),
  ]);
  const folders = added.map(([, name]) => resolve(root, dirname(main), name)).filter((folder) => holds(root, folder));
  return folders.length > 0 ? { PYTHONPATH: folders.join(delimiter) } : undefined;
}
