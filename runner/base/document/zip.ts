import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { type Entry, type Options, open, type ZipFile } from 'yauzl';
import { decodeText } from './encoding.js';

export interface ZipEntry {
  readonly name: string;
  readonly kind: 'file' | 'folder' | 'link';
  readonly size: number;
  readonly checksum: number;
  readonly savedAt: number;
  /** Fails if the content is not of the stated size. */
  read(): Promise<Readable>;
}

function describe(zip: ZipFile, entry: Entry): ZipEntry {
  const raw = Buffer.from(entry.fileName);
  // Chinese Windows writes names in GBK.
  const name = entry.generalPurposeBitFlag & 0x800 ? raw.toString() : decodeText(raw);
  const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
  return {
    name,
    kind: /[\\/]$/.test(name) ? 'folder' : isLink ? 'link' : 'file',
    size: entry.uncompressedSize,
    checksum: entry.crc32,
    savedAt: entry.getLastModDate().getTime(),
    read: () => promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry),
  };
}

/** `checkCount` is called before any entry is read, and may throw. */
export async function withZip<Result>(
  file: string,
  checkCount: (entries: number) => void,
  use: (entries: readonly ZipEntry[]) => Promise<Result>,
): Promise<Result> {
  const zip = await promisify<string, Options, ZipFile>(open)(file, {
    decodeStrings: false,
    autoClose: false,
    lazyEntries: true,
  });
  try {
    checkCount(zip.entryCount);
    const entries: ZipEntry[] = [];
    await new Promise((resolve, reject) => {
      zip.on('entry', (entry: Entry) => {
        entries.push(describe(zip, entry));
        zip.readEntry();
      });
      zip.on('end', resolve).on('error', reject).readEntry();
    });
    return await use(entries);
  } finally {
    zip.close();
  }
}
