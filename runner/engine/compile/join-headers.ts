import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isFile } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import { MB } from '../../base/model/units.js';
import { kitText } from '../../base/text/kit.js';

const LARGEST_BUNDLE = 16 * MB;
const COMMENT_OR_STRING =
  /\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\/|\bR"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])+'/g;
const DIRECTIVE = /^\s*#\s*(\w+)\s*(.*?)\s*$/;
const GUARD = /^\s*#\s*(?:ifndef\s+|if\s*!\s*defined\s*\(?\s*)(\w+)\s*\)?\s*#\s*define\s+\1\b/;

/** Whether a branch is compiled on a judge: surely, surely not, or it depends on something that is not known here. */
type Reach = 'always' | 'never' | 'maybe';

export interface HeaderFolders {
  /** Those that the compiler is given with `-I`. */
  readonly named: readonly string[];
  /** Where the AtCoder Library is often kept without being named. */
  readonly likely: readonly string[];
}

/** The text's lines without comments and raw strings, in which a `#` means nothing. */
function codeLines(text: string): string[] {
  return text
    .replace(COMMENT_OR_STRING, (piece) => (/^["']/.test(piece) ? piece : piece.replace(/[^\n]/g, ' ')))
    .split('\n');
}

/** A judge defines ONLINE_JUDGE or nothing, so only a branch for one's own machine is known to be left out. */
function branchesOf(directive: string, condition: string): [first: Reach, rest: Reach] {
  const plain = `${directive === 'ifndef' ? '!' : ''}${condition.replace(/defined|[()\s]/g, '')}`;
  if (['0', 'LOCAL', '!ONLINE_JUDGE'].includes(plain)) return ['never', 'maybe'];
  return ['maybe', ['1', '!LOCAL', 'ONLINE_JUDGE'].includes(plain) ? 'never' : 'maybe'];
}

/** The name of the macro that guards the whole header, if one does. */
function guardOf(lines: readonly string[]): string | undefined {
  let depth = 0;
  const code = lines.filter((line) => line.trim() !== '' && !/^\s*#\s*pragma\s+once/.test(line));
  const end = code.findIndex((line) => {
    const [, directive = ''] = DIRECTIVE.exec(line) ?? [];
    depth += directive.startsWith('if') ? 1 : directive === 'endif' ? -1 : 0;
    return depth === 0;
  });
  return end === code.length - 1 ? GUARD.exec(code.join('\n'))?.[1] : undefined;
}

class Joiner {
  private readonly output: string[] = [];
  private bytes = 0;
  /** Headers that are surely in the output, and have no effect a second time. */
  private readonly settled = new Set<string>();
  private readonly open: string[] = [];
  private readonly guards = new Map<string, string>();

  constructor(
    private readonly folders: HeaderFolders,
    private readonly read: (path: string) => string,
  ) {}

  get text(): string {
    return `${this.output.join('\n').trimEnd()}\n`;
  }

  add(file: string, text: string, isCertain: boolean): void {
    const lines = codeLines(text);
    const isOnce = lines.some((line) => /^\s*#\s*pragma\s+once\b/.test(line));
    const guard = guardOf(lines);
    if (isCertain && (isOnce || guard)) this.settled.add(file);
    // In one file `#pragma once` means nothing. A header that may come again gets a guard in its place.
    if (isOnce && !guard && !isCertain && !this.guards.has(file))
      this.guards.set(file, `BUNDLED_HEADER_${this.guards.size + 1}`);
    const ownGuard = this.guards.get(file);
    if (ownGuard) this.output.push(`#ifndef ${ownGuard}`, `#define ${ownGuard}`);
    this.open.push(file);
    const branches: Reach[][] = [];
    for (const [index, line] of text.replace(/\n$/, '').split('\n').entries()) {
      const [, directive = '', rest = ''] = DIRECTIVE.exec(lines[index]) ?? [];
      if (directive.startsWith('if'))
        branches.push(guard && branches.length === 0 ? ['always', 'never'] : branchesOf(directive, rest));
      else if (directive.startsWith('el')) branches.at(-1)?.copyWithin(0, 1);
      else if (directive === 'endif') branches.pop();
      const reaches = branches.map(([reach]) => reach);
      const header = directive === 'include' && !reaches.includes('never') ? this.find(file, rest) : undefined;
      if (header) this.include(header, isCertain && !reaches.includes('maybe'), line, lines[index]);
      else if (!(directive === 'pragma' && rest === 'once')) this.output.push(line);
    }
    this.open.pop();
    if (ownGuard) this.output.push('#endif');
  }

  private find(includer: string, operand: string): string | undefined {
    const [, quoted, angled] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(operand) ?? [];
    const name = quoted ?? angled ?? '';
    const folders = [
      ...(quoted ? [dirname(includer)] : []),
      ...this.folders.named,
      ...(name.startsWith('atcoder/') ? this.folders.likely : []),
    ];
    const path = folders.map((folder) => resolve(folder, name)).find(isFile);
    return path && realpathSync(path);
  }

  private include(header: string, isCertain: boolean, line: string, code: string): void {
    if (!this.settled.has(header) && !this.open.includes(header)) {
      const text = this.read(header);
      this.bytes += text.length;
      if (this.bytes > LARGEST_BUNDLE) throw new Fault(kitText.bundleTooLarge(LARGEST_BUNDLE), { file: header });
      this.add(header, text, isCertain);
    }
    // A comment that begins after the directive may go on below it.
    const after = line.slice(code.trimEnd().length);
    if (after.includes('/*')) this.output.push(after.trim());
  }
}

/** Puts each local header in the place of its `#include`. */
export function joinHeaders(
  file: string,
  source: string,
  folders: HeaderFolders,
  read: (path: string) => string,
): string {
  const joiner = new Joiner(folders, read);
  joiner.add(file, source, true);
  return joiner.text;
}
