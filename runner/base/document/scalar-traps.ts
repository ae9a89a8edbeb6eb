import type { Scalar } from 'yaml';
import type { Text } from '../model/text.js';
import { yamlText } from '../text/yaml.js';
import type { YamlFile } from './yaml-file.js';

export interface Trap {
  readonly offset: number;
  readonly text: Text;
}

/** A `#`, a space and then words. `#..#` and `#1: 5` are data that YAML would drop. */
const PROSE_COMMENT = /^#+\s.*\p{L}{2}/u;

/** Two filled lines in a row become one, unless a backslash asks for that. */
function foldsLines(scalar: Scalar, typed: string): boolean {
  if (scalar.type === 'BLOCK_LITERAL' || !typed.includes('\n')) return false;
  if (scalar.type === 'BLOCK_FOLDED' || scalar.type === 'PLAIN') {
    const lines = typed.split('\n').slice(scalar.type === 'PLAIN' ? 0 : 1);
    return lines.filter((line) => line.trim() !== '').length > 1;
  }
  return (scalar.type === 'QUOTE_DOUBLE' ? /[^\s\\][ \t]*\n[ \t]*\S/ : /\S[ \t]*\n[ \t]*\S/).test(typed);
}

/** Lines after a value that start with `#` but were plainly meant as part of it. */
function droppedLine(file: YamlFile, scalar: Scalar, start: number, end: number): Trap | undefined {
  const following = /(?:[ \t]*\n)*([ \t]*)(#.*)/y;
  following.lastIndex = end;
  const match = following.exec(file.source);
  if (!match) return undefined;
  const [whole, indent, comment] = match;
  const offset = end + whole.length - comment.length;
  const block = scalar.type === 'BLOCK_LITERAL' || scalar.type === 'BLOCK_FOLDED';
  if (PROSE_COMMENT.test(comment)) return undefined;
  if (!block && !whole.includes('\n')) {
    return scalar.type === 'PLAIN' ? { offset, text: yamlText.hash } : undefined;
  }
  const keyIndent = /^[ -]*/.exec(file.lineAt(start))?.[0].length ?? 0;
  const empty = block ? !scalar.source?.trim() : scalar.type === 'PLAIN' && !scalar.source;
  if (!empty && indent.length <= keyIndent) return undefined;
  if (!block) return { offset, text: yamlText.hash };
  return { offset, text: empty ? yamlText.blockNotIndented : yamlText.firstLineIndented };
}

/** The ways in which valid YAML silently means something other than the text that was typed. */
export function findTrap(file: YamlFile, scalar: Scalar, key: string): Trap | undefined {
  const [start, end] = scalar.range ?? [0, 0];
  const at = (text: Text): Trap => ({ offset: start, text });
  if (scalar.tag && scalar.tag !== 'tag:yaml.org,2002:str') return at(yamlText.specialStart('!'));
  if (scalar.anchor && !file.isAliased(scalar)) return at(yamlText.specialStart('&'));
  const typed = file.source.slice(start, end);
  if (foldsLines(scalar, typed)) return at(yamlText.folded(key));
  if (scalar.type === 'PLAIN' && /^([“”].*[“”]|[‘’].*[‘’])$/.test(typed)) return at(yamlText.curlyQuotes);
  if (scalar.type === 'PLAIN' && /^[｜丨]/.test(typed)) return at(yamlText.folded(key));
  return droppedLine(file, scalar, start, end);
}
