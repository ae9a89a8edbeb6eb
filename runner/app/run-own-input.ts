import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { build } from '../compile/build.js';
import { openWorkshop } from '../compile/workshop.js';
import { judgeCase } from '../judge/judge-case.js';
import { overallVerdict } from '../judge/tally.js';
import { Fault } from '../model/fault.js';
import type { OwnRun } from '../model/judgement.js';
import { MB } from '../model/units.js';
import { Materials } from '../prepare/materials.js';
import { workspaceText } from '../text/workspace.js';
import type { Workspace } from '../workspace/workspace.js';
import { openEntry, type Target } from './entry.js';

const LARGEST_INPUT = 256 * MB;

async function* bounded(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > LARGEST_INPUT) throw new Fault(workspaceText.inputTooLarge(LARGEST_INPUT));
    yield chunk;
  }
}

/** `openInput` is called only once the source has compiled, so that nobody types an input in vain. */
export async function runOwnInput(
  workspace: Workspace,
  target: Target,
  openInput: () => Readable,
  signal: AbortSignal,
): Promise<OwnRun> {
  const { problem, languages, language, source, submission } = await openEntry(workspace, target);
  const workshop = await openWorkshop(workspace.cache, languages, signal);
  try {
    const { program, ...compile } = await build(workshop, submission.file, source, language);
    if (!program) return { ...submission, verdict: 'CE', compile, stderr: '' };
    const path = workshop.scratch.newPath();
    await pipeline(openInput(), bounded, createWriteStream(path), { signal });
    const trial = { workshop, program, materials: new Materials(workshop, problem), transcribe: true };
    const { result, transcript, evidence, outcome } = await judgeCase(trial, {
      name: 'input',
      sample: false,
      input: { path },
    });
    const shown = { result, transcript, comparison: evidence?.comparison, stderr: outcome?.stderr ?? '' };
    return { ...submission, verdict: overallVerdict([result]), compile, ...shown };
  } finally {
    await workshop.close();
  }
}
