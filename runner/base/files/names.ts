import { statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { isFile, namesIn } from './read.js';

export function sameName(left: string, right: string): boolean {
  return left.normalize().toLowerCase() === right.normalize().toLowerCase();
}

/** The source files called `stem`, the most recently saved first. */
export function sourcesNamed(folder: string, stem: string, extensions: readonly string[]): string[] {
  return namesIn(folder)
    .filter((name) => sameName(parse(name).name, stem) && extensions.includes(extname(name).toLowerCase()))
    .map((name) => join(folder, name))
    .filter(isFile)
    .sort((left, right) => statSync(right).mtimeMs - statSync(left).mtimeMs);
}
