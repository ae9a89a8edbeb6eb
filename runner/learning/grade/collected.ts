import { lstatSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { withZip, type ZipEntry } from '../../base/document/zip.js';
import { isFile, isFolder, namesIn } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import { GB, MB } from '../../base/model/units.js';
import { fileText } from '../../base/text/file.js';
import { gradeText } from '../../base/text/grade.js';
import { isZip } from './file-names.js';

/** One file or folder that a class handed in. */
export interface Collected {
  readonly parts: readonly string[];
  readonly kind: 'file' | 'folder' | 'link' | 'unreadable';
  readonly savedAt: number;
  /** Where a file's content is on this machine. */
  readonly path?: string;
  /** It is from a zip within the class, whose name is one of its `parts`. */
  readonly isUnzipped?: boolean;
}

const MOST_ENTRIES = 100_000;
const DEEPEST = 7;
const LARGEST_ENTRY = MB;
const LARGEST_INNER_ZIP = 32 * MB;
const LARGEST_UNPACKED = GB;
const LITTER = /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;

function fromFolder(root: string): Collected[] {
  const found: Collected[] = [{ parts: [], kind: 'folder', savedAt: 0 }];
  for (const { parts: above, kind } of found) {
    if (kind !== 'folder' || above.length >= DEEPEST) continue;
    if (found.length > MOST_ENTRIES) throw new Fault(gradeText.tooMany(MOST_ENTRIES), { file: root });
    try {
      for (const name of namesIn(join(root, ...above)).filter((each) => !LITTER.test(each))) {
        const [parts, path] = [[...above, name], join(root, ...above, name)];
        const status = lstatSync(path, { throwIfNoEntry: false });
        // A link could hand in the reference, or another student's work.
        const own = !status ? 'unreadable' : status.isDirectory() ? 'folder' : status.isFile() ? 'file' : 'link';
        found.push({ parts, path, kind: own, savedAt: status?.mtimeMs ?? 0 });
      }
    } catch (error) {
      if (above.length === 0) throw error;
      found.push({ parts: [...above, '…'], kind: 'unreadable', savedAt: 0 });
    }
  }
  return found.slice(1);
}

/** Contents are unpacked under numbers, so that no name in an archive is ever a path on this machine. */
class Unzipper {
  private entries = 0;
  private files = 0;
  private bytes = 0;

  /** The limits are for all of a class's archives together, and a fault names `source`. */
  constructor(
    private readonly source: string,
    private readonly into: string,
    private readonly isWanted: (name: string) => boolean,
  ) {}

  /** With `keepsZips`, the archives in it are unpacked too, but not opened. */
  list(file: string, keepsZips: boolean): Promise<Collected[]> {
    const checkCount = (count: number): void => {
      if (this.entries + count > MOST_ENTRIES) throw new Fault(gradeText.tooMany(MOST_ENTRIES), { file: this.source });
      this.entries += count;
    };
    return withZip(file, checkCount, async (entries) => {
      const found: Collected[] = [];
      for (const entry of entries) {
        const { name, kind, savedAt } = entry;
        const parts = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
        if (parts.length === 0 || parts.some((part) => part !== '..' && LITTER.test(part))) continue;
        const isSource = kind === 'file' && this.isWanted(parts[parts.length - 1]);
        const isKept = kind === 'file' && keepsZips && isZip(name) && this.bytes + entry.size < LARGEST_UNPACKED / 2;
        const path =
          isSource || isKept ? await this.unpack(entry, isKept ? LARGEST_INNER_ZIP : LARGEST_ENTRY) : undefined;
        found.push({ parts, savedAt, path, kind: isSource && !path ? 'unreadable' : kind });
      }
      return found;
    });
  }

  private async unpack({ size, read }: ZipEntry, largest: number): Promise<string | undefined> {
    if (size > largest) return undefined;
    this.bytes += size;
    if (this.bytes > LARGEST_UNPACKED)
      throw new Fault(fileText.tooLarge(this.bytes, LARGEST_UNPACKED), { file: this.source });
    const content = await read()
      .then(buffer)
      .catch(() => undefined);
    if (!content) return undefined;
    const path = join(this.into, String(this.files++));
    writeFileSync(path, content);
    return path;
  }
}

const isSystemError = (error: unknown): boolean => error instanceof Error && 'syscall' in error;

/** A student's own zip is read as a folder. One that cannot be, or that holds no source, stays a file. */
async function opened(item: Collected, unzipper: Unzipper): Promise<Collected[]> {
  const { parts, kind, path } = item;
  if (kind !== 'file' || path === undefined || !isZip(parts[parts.length - 1])) return [item];
  const inner = await unzipper.list(path, false).catch((): Collected[] => []);
  return inner.some((each) => each.path)
    ? inner.map((each) => ({ ...each, parts: [...parts, ...each.parts], isUnzipped: true }))
    : [item];
}

export async function collect(source: string, into: string, isWanted: (name: string) => boolean): Promise<Collected[]> {
  if (!isFolder(source) && !isFile(source)) throw new Fault(fileText.systemError('ENOENT'), { file: source });
  const unzipper = new Unzipper(source, into, isWanted);
  const outer = isFolder(source)
    ? fromFolder(source)
    : await unzipper.list(source, true).catch((error: unknown) => {
        throw error instanceof Fault || isSystemError(error) ? error : new Fault(gradeText.notAZip, { file: source });
      });
  const found: Collected[][] = [];
  for (const item of outer) found.push(await opened(item, unzipper));
  return found.flat();
}
