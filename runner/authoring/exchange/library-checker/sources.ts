import { posix } from 'node:path';
import { isFile } from '../../../base/files/read.js';
import { importText } from '../../../base/text/importing.js';
import type { Content } from '../draft.js';
import { UniqueNames } from '../names.js';
import { C_FAMILY, fileProgram, type Host, type Sources } from '../programs.js';
import type { Tree } from '../tree.js';
import type { Parameter } from './info.js';

const PARAMETERS_FILE = 'params.h';
const COMMON_HEADERS = ['testlib.h', 'random.h', 'fastio.h'];
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/gm;

function literalOf(value: Parameter): string {
  if (typeof value === 'bigint') return `(long long)${value}`;
  return typeof value === 'string' ? `"${value}"` : `${value}`.replace(/^-?\d+$/, '$&.0');
}

/** Reads a problem's programs. Their headers lie all over, so each gets one plain name and goes beside its user. */
export class SourceReader {
  private readonly taken = new UniqueNames();
  private readonly names = new Map<string, string>();

  constructor(
    private readonly tree: Tree,
    private readonly common: Tree | undefined,
    private readonly parameters: ReadonlyMap<string, Parameter>,
    private readonly host: Host,
  ) {}

  /** Nothing if it is in a language that we lack. */
  read(path: string): Sources | undefined {
    if (!C_FAMILY.test(path)) return fileProgram(this.tree, path, this.host);
    const [main, files] = [posix.basename(path), new Map<string, Content>()];
    this.add(files, main, this.tree, path);
    return { main, files };
  }

  private add(files: Map<string, Content>, name: string, shelf: Tree, path: string): void {
    if (files.has(name)) return;
    // Its place is taken first, because headers may include each other.
    files.set(name, { text: '' });
    const text = shelf.text(path).replace(INCLUDE, (line, directive: string, quote: string, header: string) => {
      const near = quote === '"' ? posix.join(posix.dirname(path), header) : '';
      const flat = this.include(files, shelf, near, header);
      return flat === undefined ? line : `${directive}"${flat}"`;
    });
    files.set(name, { text });
  }

  /** The header's new name; nothing for one of the system's. */
  private include(files: Map<string, Content>, shelf: Tree, near: string, header: string): string | undefined {
    const { common, tree, host } = this;
    if (shelf === tree && near === PARAMETERS_FILE) {
      const name = this.nameOf(tree, near);
      const lines = [...this.parameters].map(([key, value]) => `#define ${key} ${literalOf(value)}\n`);
      files.set(name, { text: lines.join('') });
      return name;
    }
    const [owner, path] = shelf.has(near) ? [shelf, near] : [common, header];
    if (owner?.has(path)) {
      const name = this.nameOf(owner, posix.normalize(path));
      this.add(files, name, owner, path);
      return name;
    }
    if (!COMMON_HEADERS.includes(header)) return undefined;
    if (header !== 'testlib.h' || !isFile(host.testlib)) tree.fail(importText.needsCommon(header));
    const name = this.nameOf(undefined, header);
    files.set(name, { path: host.testlib });
    return name;
  }

  private nameOf(shelf: Tree | undefined, path: string): string {
    const key = `${shelf?.shownAs}/${path}`;
    const name = this.names.get(key) ?? `${this.taken.take(posix.parse(path).name.replace(/[^\w-]/g, '_'))}.h`;
    this.names.set(key, name);
    return name;
  }
}
