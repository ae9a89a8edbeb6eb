import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffArrays } from 'diff';

/** Each of these is given only when undoing it turns the wrong outputs into the right ones. */
const OUTPUT_FAULTS = ['format', 'extra-output', 'wrong-order', 'transposed', 'cut-short', 'off-by-one'];

/** Every PROBLEM/pairs/NAME.buggy.EXT in a folder. A PROBLEM with no cases of its own is the course's of that name. */
export function pairsIn(folder) {
  return readdirSync(folder).flatMap((id) => {
    const pairs = join(folder, id, 'pairs');
    const problem = existsSync(join(folder, id, 'cases.yaml')) ? join(folder, id) : id;
    const names = existsSync(pairs) ? readdirSync(pairs).filter((name) => name.includes('.buggy.')) : [];
    return names.map((name) => ({
      name: `${id}/${name}`,
      problem,
      buggy: join(pairs, name),
      fixed: join(pairs, name.replace('.buggy.', '.fixed.')),
    }));
  });
}

/** The lines that the fix changed or removed, and those on each side of what it added. Spacing does not count. */
export function changedLines({ buggy, fixed }) {
  const linesOf = (file) =>
    readFileSync(file, 'latin1')
      .split('\n')
      .map((text, index) => ({
        number: index + 1,
        text:
          (file.endsWith('.py') ? /^\s*/.exec(text)[0] : '') +
          text.replace(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\s+/g, (piece) => piece.trim()),
      }))
      .filter(({ text }) => text.trim() !== '');
  const before = linesOf(buggy);
  const parts = diffArrays(...[before, linesOf(fixed)].map((lines) => lines.map(({ text }) => text)));
  const changed = [];
  let at = 0;
  for (const [index, { added, removed, count }] of parts.entries()) {
    if (removed) changed.push(...before.slice(at, at + count));
    if (added && !parts[index - 1]?.removed) changed.push(...before.slice(Math.max(0, at - 1), at + 1));
    if (!added) at += count;
  }
  return changed.map(({ number }) => number);
}

export const isRightCause = ({ kind, line }, lines) => lines.includes(line) || OUTPUT_FAULTS.includes(kind);
