import { cpSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { packaged } from '../../base/files/installation.js';
import { discard } from '../../base/files/scratch.js';
import { Fault } from '../../base/model/fault.js';
import { problemText } from '../../base/text/problem.js';

/** Copies the template problem. The folder appears whole or not at all. */
export function scaffoldProblem(folder: string): void {
  if (existsSync(folder)) throw new Fault(problemText.exists, { file: folder });
  const partial = join(dirname(folder), `.${basename(folder)}.${process.pid}`);
  mkdirSync(dirname(folder), { recursive: true });
  try {
    cpSync(packaged('runner', 'engine', 'problem', 'template'), partial, { recursive: true });
    renameSync(partial, folder);
  } finally {
    discard(partial);
  }
}
