import { exchangeText } from '../../../base/text/exchange.js';
import type { Tree } from '../tree.js';

const INI_FILE = 'domjudge-problem.ini';

export const hasDomjudgeFiles = (tree: Tree): boolean => tree.has(INI_FILE) || tree.has('.timelimit');

/** The time limit that DOMjudge's own files give. */
export function statedSeconds(tree: Tree): number | undefined {
  const typed = tree.has('.timelimit')
    ? tree.text('.timelimit').trim()
    : /^\s*timelimit\s*=\s*['"]?([^'"\s;]*)/m.exec(tree.has(INI_FILE) ? tree.text(INI_FILE) : '')?.[1];
  if (typed !== undefined && !(Number(typed) > 0)) tree.fail(exchangeText.badValue('timelimit', typed));
  return typed === undefined ? undefined : Number(typed);
}
