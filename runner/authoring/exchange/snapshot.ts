import { copyFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isFile } from '../../base/files/read.js';
import type { Data } from '../../base/model/problem.js';
import type { Executor } from '../../engine/compile/executor.js';
import type { Materials } from '../../engine/judge/materials.js';
import type { Draft } from './draft.js';
import { draftOf, travels } from './native.js';

/** A problem with every input generated and every answer worked out. */
export async function snapshot(executor: Executor, materials: Materials, signal: AbortSignal): Promise<Draft> {
  const { problem } = materials;
  const draft = draftOf(problem, 'Pocket Judge folder');
  const kept = (data: Data): Data => {
    if ('text' in data) return data;
    const path = executor.scratch.newPath();
    copyFileSync(data.path, path);
    return { path };
  };
  for (const testCase of problem.cases) {
    await materials.withCase(
      executor,
      testCase,
      signal,
      async ({ input, answer }) => {
        draft.cases.push({ ...testCase, input: kept(input), output: answer ? kept(answer) : { text: '' } });
      },
      { keepsEnding: true },
    );
    await setImmediate(undefined, { signal });
  }
  for (const name of readdirSync(problem.folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const [path, inner] = [join(problem.folder, name), name.replaceAll(sep, '/')];
    if (travels(inner) && isFile(path)) draft.files.set(inner, { path });
  }
  return draft;
}
