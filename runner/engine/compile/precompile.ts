// The entry point of the detached process that builds precompiled headers, one at a time and at low priority.

import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { trimCache } from '../../base/files/cache-trim.js';
import { stampOf } from '../../base/files/paths.js';
import { isFolder, namesIn } from '../../base/files/read.js';
import { discard } from '../../base/files/scratch.js';
import { errorCode } from '../../base/model/fault.js';
import { ask } from '../process/command.js';
import { compilerEnvironment } from '../process/environment.js';
import { FAILED_FILE, HEADER_FILE, type Header, isIntact, LOCK_FILE, STAMP_FILE } from './header-cache.js';

interface Order {
  readonly cacheFolder: string;
  readonly limitBytes: number;
  readonly headers: readonly Header[];
}

const LONGEST_BUILD_MS = 5 * 60 * 1000;

function isHeld(lock: string): boolean {
  try {
    const owner = Number(readFileSync(lock, 'utf8'));
    const age = Date.now() - statSync(lock).mtimeMs;
    // With no id in it yet, it was made a moment ago.
    return owner > 0 ? age < LONGEST_BUILD_MS && process.kill(owner, 0) : age < 1000;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function acquire(lock: string): boolean {
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      return true;
    } catch {
      if (isHeld(lock)) return false;
      discard(lock);
    }
  }
  return false;
}

async function build(header: Header, folder: string): Promise<void> {
  for (const name of namesIn(folder)) if (name !== LOCK_FILE) discard(join(folder, name));
  const work = join(folder, `work-${process.pid}`);
  const [source, partial] = [join(work, 'all.h'), join(work, 'all.gch')];
  mkdirSync(work);
  try {
    writeFileSync(source, '#include <bits/stdc++.h>\n');
    const command = [...header.command, '-x', 'c++-header', source, '-o', partial];
    if ((await ask(command, { environment: compilerEnvironment(work), timeoutMs: LONGEST_BUILD_MS })) === undefined) {
      return writeFileSync(join(folder, FAILED_FILE), '');
    }
    const descriptor = openSync(partial, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    mkdirSync(join(folder, 'bits'));
    // For a second include of the header, when the precompiled one no longer applies.
    writeFileSync(join(folder, 'bits', 'stdc++.h'), '#pragma GCC system_header\n#include_next <bits/stdc++.h>\n');
    renameSync(partial, join(folder, HEADER_FILE));
    writeFileSync(join(folder, STAMP_FILE), stampOf(join(folder, HEADER_FILE)));
  } finally {
    discard(work);
  }
}

async function fulfil({ cacheFolder, limitBytes, headers }: Order): Promise<void> {
  setPriority(constants.priority.PRIORITY_LOW);
  for (const header of headers) {
    if (!isFolder(cacheFolder)) return;
    const folder = join(cacheFolder, 'headers', header.key);
    mkdirSync(folder, { recursive: true });
    const lock = join(folder, LOCK_FILE);
    if (!acquire(lock)) return;
    try {
      if (!isIntact(folder)) await build(header, folder);
    } finally {
      discard(lock);
    }
  }
  trimCache(cacheFolder, limitBytes);
}

void fulfil(JSON.parse(process.argv[2]));
