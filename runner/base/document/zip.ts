import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { type Entry, type Options, open, type ZipFile } from 'yauzl';
import { decodeText, detectEncoding } from './encoding.js';

const MADE_ON_UNIX = 3;

export interface ZipEntry {
  readonly name: string;
  readonly kind: 'file' | 'folder' | 'link';
  readonly size: number;
  readonly savedAt: number;
  /** Fails if the content does not have the stated size and checksum. */
  read(): Promise<Readable>;
}

async function* checked(chunks: AsyncIterable<Buffer>, expected: number): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of chunks) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== expected) throw new Error('damaged');
}

function describe(zip: ZipFile, entry: Entry, isGbkArchive: boolean): ZipEntry {
  const raw = Buffer.from(entry.fileName);
  // Chinese Windows writes names in GBK.
  const name = entry.generalPurposeBitFlag & 0x800 ? raw.toString() : decodeText(raw, isGbkArchive ? 'gbk' : undefined);
  const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
  return {
    name,
    kind: /[\\/]$/.test(name) ? 'folder' : isLink ? 'link' : 'file',
    size: entry.uncompressedSize,
    savedAt: entry.getLastModDate().getTime(),
    read: async () =>
      Readable.from(checked(await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry), entry.crc32)),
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
    const entries: Entry[] = [];
    await new Promise((resolve, reject) => {
      zip.on('entry', (entry: Entry) => {
        entries.push(entry);
        zip.readEntry();
      });
      zip.on('end', resolve).on('error', reject).readEntry();
    });
    const names = entries.map(({ fileName }) => Buffer.concat([Buffer.from(fileName), Buffer.from('\n')]));
    // A name that could be either is GBK if the archive comes from Windows, or if its other names are.
    const isGbkArchive =
      entries.every(({ versionMadeBy }) => versionMadeBy >> 8 !== MADE_ON_UNIX) ||
      detectEncoding(Buffer.concat(names)) === 'gb18030';
    return await use(entries.map((entry) => describe(zip, entry, isGbkArchive)));
  } finally {
    zip.close();
  }
}
