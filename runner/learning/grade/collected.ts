import { lstatSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { withZip } from '../../base/document/zip.js';
import { isFile, isFolder, namesIn } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import { GB, MB } from '../../base/model/units.js';
import { fileText } from '../../base/text/file.js';
import { gradeText } from '../../base/text/grade.js';

/** One file or folder that a class handed in. */
export interface Collected {
  readonly parts: readonly string[];
  readonly kind: 'file' | 'folder' | 'link' | 'unreadable';
  readonly savedAt: number;
  /** Where a file's content is on this machine. */
  readonly path?: string;
}

const MOST_ENTRIES = 100_000;
const DEEPEST = 5;
const LARGEST_ENTRY = MB;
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

/** Contents are unpacked under numbers, so that no name in the archive is ever a path on this machine. */
async function fromZip(file: string, into: string, isWanted: (name: string) => boolean): Promise<Collected[]> {
  const checkCount = (count: number): void => {
    if (count > MOST_ENTRIES) throw new Fault(gradeText.tooMany(MOST_ENTRIES), { file });
  };
  return withZip(file, checkCount, async (entries) => {
    const found: Collected[] = [];
    let unpacked = 0;
    for (const { name, kind, size, savedAt, read } of entries) {
      const parts = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
      if (parts.length === 0 || parts.some((part) => part !== '..' && LITTER.test(part))) continue;
      const item: Collected = { parts, kind, savedAt };
      const isRead = kind === 'file' && isWanted(name);
      unpacked += isRead ? Math.min(size, LARGEST_ENTRY) : 0;
      if (unpacked > LARGEST_UNPACKED) throw new Fault(fileText.tooLarge(unpacked, LARGEST_UNPACKED), { file });
      const content =
        isRead && size <= LARGEST_ENTRY
          ? await read()
              .then(buffer)
              .catch(() => undefined)
          : undefined;
      const path = join(into, String(found.length));
      if (content) writeFileSync(path, content);
      found.push(content ? { ...item, path } : isRead ? { ...item, kind: 'unreadable' } : item);
    }
    return found;
  });
}

export async function collect(source: string, into: string, isWanted: (name: string) => boolean): Promise<Collected[]> {
  if (isFolder(source)) return fromFolder(source);
  if (!isFile(source)) throw new Fault(fileText.systemError('ENOENT'), { file: source });
  return fromZip(source, into, isWanted).catch((error: unknown) => {
    if (error instanceof Fault || (error instanceof Error && 'syscall' in error)) throw error;
    throw new Fault(gradeText.notAZip, { file: source });
  });
}
