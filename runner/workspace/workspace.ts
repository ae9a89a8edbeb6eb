import { dirname, join } from 'node:path';
import { findYaml, isFile, isFolder } from '../document/read.js';
import { readYamlSource } from '../document/yaml-source.js';
import { Cache } from './cache.js';
import type { Settings } from './settings.js';

export interface Workspace {
  readonly root: string;
  /** Where the user's relative paths start. */
  readonly cwd: string;
  readonly settings: Settings;
  readonly cache: Cache;
}

function findRoot(cwd: string): string {
  for (let folder = cwd; ; folder = dirname(folder)) {
    // A problem's folder has a solutions/ of its own.
    const holdsSolutions = isFolder(join(folder, 'solutions')) && !isFile(join(folder, 'cases.yaml'));
    if (isFolder(join(folder, 'problems')) || holdsSolutions) return folder;
    if (dirname(folder) === folder) return cwd;
  }
}

async function loadSettings(root: string, cache: Cache): Promise<Settings> {
  const file = findYaml(root, 'judge');
  if (!file) return { languages: [] };
  const source = readYamlSource(file);
  return cache.remember(['settings', file, source], async () => {
    const { parseSettings } = await import('./settings.js');
    return parseSettings(file, source);
  });
}

export async function openWorkspace(cwd: string): Promise<Workspace> {
  const root = findRoot(cwd);
  const cache = new Cache();
  return { root, cwd, cache, settings: await loadSettings(root, cache) };
}
