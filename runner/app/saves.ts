import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname, extname, join, parse, resolve } from 'node:path';
import { watch } from 'chokidar';
import { sameName, sourcesNamed } from '../base/files/names.js';
import { isFile } from '../base/files/read.js';
import { Fault } from '../base/model/fault.js';
import { fileText } from '../base/text/file.js';
import { runningContestWith } from './contest-clock.js';
import { findProblem, problemById } from './workspace/problems.js';
import type { Workspace } from './workspace/workspace.js';
import { languagesOf } from './workspace/workspace.js';

export interface Save {
  /** As the user named it, or by its id. */
  readonly problem: string;
  /** It is part of the running contest. */
  readonly inContest: boolean;
  readonly file: string;
  /** Aborts when this file is saved again, or when watching ends. */
  readonly outdated: AbortSignal;
}

/** An editor's save can be several writes and renames. */
const SETTLE_MS = 80;

/**
 * Yields 'ready', and then each save of a solution. The folder is watched, not the file, so an editor that saves by
 * renaming is followed.
 */
export async function* saves(
  workspace: Workspace,
  target: { problem?: string; file?: string },
  signal: AbortSignal,
): AsyncGenerator<Save | 'ready'> {
  const { extensions } = languagesOf(workspace);
  const only = target.problem === undefined ? undefined : findProblem(workspace, target.problem).id;
  const named = target.file === undefined ? undefined : resolve(workspace.cwd, target.file);
  if (named && !isFile(named)) throw new Fault(fileText.systemError('ENOENT'), { file: named });
  const folder = named ? dirname(named) : join(workspace.root, 'solutions');
  const problemOf = (file: string): string | undefined => {
    if (named) return file === named ? only : undefined;
    const { name } = parse(file);
    if (!extensions.includes(extname(file).toLowerCase())) return undefined;
    return only === undefined ? problemById(workspace, name)?.id : sameName(name, only) ? only : undefined;
  };

  const pending = new Set(
    named ? [named] : only === undefined ? [] : sourcesNamed(folder, only, extensions).slice(0, 1),
  );
  const changes = new EventTarget();
  let current: { file: string; controller: AbortController } | undefined;
  let settling: NodeJS.Timeout | undefined;
  const onSave = (file: string): void => {
    if (problemOf(file) === undefined) return;
    if (current?.file === file) current.controller.abort();
    pending.add(file);
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = undefined;
      changes.dispatchEvent(new Event('settled'));
    }, SETTLE_MS);
  };
  const stop = (): void => current?.controller.abort();

  mkdirSync(folder, { recursive: true });
  const watcher = watch(folder, { depth: 0, ignoreInitial: true, ignorePermissionErrors: true })
    .on('add', onSave)
    .on('change', onSave);
  signal.addEventListener('abort', stop);
  try {
    await once(watcher, 'ready', { signal });
    yield 'ready';
    for (;;) {
      signal.throwIfAborted();
      if (pending.size === 0 || settling) await once(changes, 'settled', { signal });
      const [file] = pending;
      pending.delete(file);
      const id = problemOf(file);
      if (id === undefined || !isFile(file)) continue;
      current = { file, controller: new AbortController() };
      const problem = target.problem ?? id;
      const inContest = runningContestWith(workspace, findProblem(workspace, problem)) !== undefined;
      yield { problem, inContest, file, outdated: current.controller.signal };
    }
  } finally {
    clearTimeout(settling);
    signal.removeEventListener('abort', stop);
    await watcher.close();
  }
}
