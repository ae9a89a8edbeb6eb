import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const FOLDER = fileURLToPath(new URL('../programs/corpus', import.meta.url));
const TOOLS = { cpp: 'g++', c: 'gcc', py: 'python3', java: 'javac', js: 'node', ts: 'node', rs: 'rustc', go: 'go' };

function located(entry) {
  const problem = entry.problem === 'pairs' ? join(FOLDER, 'problems', 'pairs') : entry.problem;
  return { ...entry, tool: TOOLS[entry.file.split('.').at(-1)], words: [problem, join(FOLDER, entry.file)] };
}

const corpus = parse(readFileSync(join(FOLDER, 'corpus.yaml'), 'utf8'));
export const BUGGY = corpus.buggy.map(located);
export const CORRECT = corpus.correct.map(located);

/** A finding of a true kind, at a right line if the mistake has one. */
export function isExplained({ kinds, lines }, findings) {
  return findings.some(({ kind, line }) => kinds.includes(kind) && (!lines || lines.includes(line)));
}
