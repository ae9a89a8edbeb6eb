import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { isFile } from '../../base/files/read.js';

const SUFFIXES = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];

function isRunnable(path: string): boolean {
  if (!isFile(path)) return false;
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of a program, looked for in `first` and then on the PATH. */
export function which(name: string, first: readonly string[] = []): string | undefined {
  const folders = /[\\/]/.test(name) ? ['.'] : [...first, ...(process.env.PATH ?? '').split(delimiter).filter(Boolean)];
  return folders.flatMap((folder) => SUFFIXES.map((suffix) => resolve(folder, name + suffix))).find(isRunnable);
}
