import { lstatSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { type Entry, type Options, open, type ZipFile } from 'yauzl';
import { decodeText } from '../document/encoding.js';
import { isFile, isFolder, namesIn } from '../document/read.js';
import { Fault } from '../model/fault.js';
import { GB, MB } from '../model/units.js';
import { fileText } from '../text/file.js';
import { gradeText } from '../text/grade.js';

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

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip
      .on('entry', (entry: Entry) => entries.push(entry))
      .on('end', () => resolve(entries))
      .on('error', reject);
  });
}

/** Contents are unpacked under numbers, so that no name in the archive is ever a path on this machine. */
async function fromZip(file: string, into: string, isWanted: (name: string) => boolean): Promise<Collected[]> {
  // Names are decoded here, as Chinese Windows writes them in GBK.
  const zip = await promisify<string, Options, ZipFile>(open)(file, { decodeStrings: false, autoClose: false });
  try {
    if (zip.entryCount > MOST_ENTRIES) throw new Fault(gradeText.tooMany(MOST_ENTRIES), { file });
    const found: Collected[] = [];
    let unpacked = 0;
    for (const entry of await entriesOf(zip)) {
      const raw = Buffer.from(entry.fileName);
      const name = entry.generalPurposeBitFlag & 0x800 ? raw.toString() : decodeText(raw);
      const parts = name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
      if (parts.length === 0 || parts.some((part) => part !== '..' && LITTER.test(part))) continue;
      const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
      const item: Collected = {
        parts,
        kind: /[\\/]$/.test(name) ? 'folder' : isLink ? 'link' : 'file',
        savedAt: entry.getLastModDate().getTime(),
      };
      const isRead = item.kind === 'file' && isWanted(name);
      unpacked += isRead ? Math.min(entry.uncompressedSize, LARGEST_ENTRY) : 0;
      if (unpacked > LARGEST_UNPACKED) throw new Fault(fileText.tooLarge(unpacked, LARGEST_UNPACKED), { file });
      const read = async (): Promise<Buffer> =>
        buffer(await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry));
      const content =
        isRead && entry.uncompressedSize <= LARGEST_ENTRY ? await read().catch(() => undefined) : undefined;
      const path = join(into, String(found.length));
      if (content) writeFileSync(path, content);
      found.push(content ? { ...item, path } : isRead ? { ...item, kind: 'unreadable' } : item);
    }
    return found;
  } finally {
    zip.close();
  }
}

export async function collect(source: string, into: string, isWanted: (name: string) => boolean): Promise<Collected[]> {
  if (isFolder(source)) return fromFolder(source);
  if (!isFile(source)) throw new Fault(fileText.systemError('ENOENT'), { file: source });
  return fromZip(source, into, isWanted).catch((error: unknown) => {
    if (error instanceof Fault || (error instanceof Error && 'syscall' in error)) throw error;
    throw new Fault(gradeText.notAZip, { file: source });
  });
}
