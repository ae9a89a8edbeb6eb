import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { moveIfFree, writeNewFile, writingFault } from '../base/files/whole-file.js';
import { savedBytes } from '../learning/store/attempts.js';
import { storedAttempt } from './history.js';
import { planSolution } from './practice.js';
import { addressOf } from './workspace/problems.js';
import type { Workspace } from './workspace/workspace.js';

// Puts other code in a learner's file. What the file held is moved aside, never overwritten.

export interface Replacement {
  readonly file: string;
  readonly language: string;
  /** Where the earlier code now is. Absent if there was none, or it was the same. */
  readonly kept?: string;
}

function moveAside(file: string): string {
  const { dir, name, ext } = parse(file);
  for (let number = 1; ; number++) {
    const kept = join(dir, 'earlier', `${name}.${number}${ext}`);
    try {
      mkdirSync(dirname(kept), { recursive: true });
      if (moveIfFree(file, kept)) return kept;
    } catch (error) {
      throw writingFault(error, kept);
    }
  }
}

async function replaceSolution(
  workspace: Workspace,
  problem: string,
  asked: string | undefined,
  source?: Buffer,
): Promise<Replacement> {
  const { file, language, starter, exists } = await planSolution(workspace, problem, asked);
  const content = source ?? Buffer.from(starter);
  const kept = exists && !content.equals(readFileSync(file)) ? moveAside(file) : undefined;
  writeNewFile(file, content);
  return { file, language, kept };
}

export function startAfresh(workspace: Workspace, problem: string, language: string | undefined): Promise<Replacement> {
  return replaceSolution(workspace, problem, language);
}

export function returnToAttempt(workspace: Workspace, number: number): Promise<Replacement> {
  const attempt = storedAttempt(workspace, number);
  const problem = addressOf(workspace, { id: attempt.problem, key: attempt.problemKey });
  return replaceSolution(workspace, problem, attempt.language, savedBytes(workspace.store, attempt));
}
