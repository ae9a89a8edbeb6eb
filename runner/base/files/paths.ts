import { realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';

/** Whether `path` is `folder` itself or lies inside it. */
export function holds(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The way from `folder` to `path`, with `/` between its parts on every system. */
export function portablePath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** Changes whenever the file is replaced or written. */
export function stampOf(path: string): string {
  const real = realpathSync.native(path);
  const { size, mtimeNs, ctimeNs } = statSync(real, { bigint: true });
  return `${real} ${size} ${mtimeNs} ${ctimeNs}`;
}
