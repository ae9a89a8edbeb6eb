import { copyFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Workshop } from '../compile/workshop.js';
import { isFile } from '../document/read.js';
import type { Data } from '../model/problem.js';
import type { Materials } from '../prepare/materials.js';
import type { Draft } from './draft.js';
import { draftOf, travels } from './native.js';

/** A problem with every input generated and every answer worked out. */
export async function snapshot(workshop: Workshop, materials: Materials): Promise<Draft> {
  const { problem } = materials;
  const draft = draftOf(problem, 'Pocket Judge folder');
  const kept = (data: Data): Data => {
    if ('text' in data) return data;
    const path = workshop.scratch.newPath();
    copyFileSync(data.path, path);
    return { path };
  };
  for (const testCase of problem.cases) {
    await materials.withCase(workshop, testCase, async ({ input, answer }) => {
      draft.cases.push({ ...testCase, input: kept(input), output: answer ? kept(answer) : { text: '' } });
    });
  }
  for (const name of readdirSync(problem.folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const [path, inner] = [join(problem.folder, name), name.replaceAll(sep, '/')];
    if (travels(inner) && isFile(path)) draft.files.set(inner, { path });
  }
  return draft;
}
