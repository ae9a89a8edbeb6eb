import { dirname, join } from 'node:path';

/** The bundler defines both: a hash of the judge's sources, and the folder the running bundle is in. */
declare const BUILD_ID: string;
declare const BUNDLE_FOLDER: string;

export function buildId(): string {
  return BUILD_ID;
}

/** A file that ships with the judge, from the package's root. */
export function packaged(...parts: readonly string[]): string {
  return join(dirname(BUNDLE_FOLDER), ...parts);
}
