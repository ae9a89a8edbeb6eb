import { createWriteStream, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { withZip, type ZipEntry } from '../../base/document/zip.js';
import { isFile, isFolder } from '../../base/files/read.js';
import type { Scratch } from '../../base/files/scratch.js';
import { Fault } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { GB, KB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { fileText } from '../../base/text/file.js';
import { type Folder, Tree } from './tree.js';

type Item = { readonly path: string; readonly size: number } | { readonly link: string } | Entries;
type Entries = Map<string, Item>;

const MOST_FILES = 50_000;
export const LARGEST_UNPACKED = 2 * GB;
const DEEPEST = 24;
const LITTER = /^(\._.*|\.git|\.judge|\.venv|\.DS_Store|__MACOSX|__pycache__|node_modules)$/;
const TEST_FILE = /\.(in|ans|out|a)$|^\d+$/i;

export const isArchive = (name: string): boolean => /\.(zip|kpp)$/i.test(name);

/** Counts what one import takes in. A file that links repeat counts each time. */
class Budget {
  private files = 0;
  private bytes = 0;

  spend(source: string, files: number, bytes: number): void {
    this.files += files;
    this.bytes += bytes;
    if (this.files > MOST_FILES) throw new Fault(exchangeText.tooManyFiles(MOST_FILES), { file: source });
    if (this.bytes > LARGEST_UNPACKED) throw new Fault(exchangeText.tooLarge(LARGEST_UNPACKED), { file: source });
  }
}

/**
 * Turns folders and archives into trees. An archive's files are unpacked under numbers and links are followed only
 * within the listing, so no name in a package is ever used as a path on this machine.
 */
export class Unpacker {
  private readonly listed = new Budget();
  private readonly linked = new Budget();

  constructor(
    private readonly scratch: Scratch,
    private readonly signal: AbortSignal,
  ) {}

  /** A package's main file stands for its folder. Another single file becomes a folder that holds only it. */
  async open(source: string): Promise<Tree> {
    if (isFolder(source)) return this.resolved(this.listFolder(realpathSync(source), source, 0), source);
    if (!isFile(source)) throw new Fault(fileText.systemError('ENOENT'), { file: source });
    if (/^(problem\.(xml|yaml)|init\.yml|info\.toml)$/.test(basename(source))) return this.open(dirname(source));
    if (/\.(xml|prob)$/i.test(source)) return new Tree(new Map([[basename(source), source]]), dirname(source));
    return this.openArchive(source, source);
  }

  async openArchive(path: string, shownAs: string): Promise<Tree> {
    try {
      const count = (entries: number): void => this.listed.spend(shownAs, entries, 0);
      return this.resolved(await withZip(path, count, (entries) => this.listArchive(entries, shownAs)), shownAs);
    } catch (error) {
      this.signal.throwIfAborted();
      if (error instanceof Fault || (error instanceof Error && 'syscall' in error)) throw error;
      throw new Fault(exchangeText.badArchive, { file: shownAs });
    }
  }

  private listFolder(folder: string, source: string, depth: number): Entries {
    const names = readdirSync(folder, { encoding: 'buffer' }).filter((name) => !LITTER.test(name.toString()));
    this.listed.spend(source, names.length, 0);
    if (depth > DEEPEST) throw new Fault(exchangeText.tooDeep(DEEPEST), { file: source });
    const listing: Entries = new Map();
    for (const raw of names) {
      const [name, path] = [raw.toString(), join(folder, raw.toString())];
      if (!Buffer.from(name).equals(raw)) throw new Fault(exchangeText.garbledName(name), { file: source });
      const status = lstatSync(path);
      if (status.isDirectory()) listing.set(name, this.listFolder(path, source, depth + 1));
      else if (status.isFile()) listing.set(name, { path, size: status.size });
      else if (status.isSymbolicLink()) {
        const link = readlinkSync(path);
        listing.set(name, { link: isAbsolute(link) ? relative(folder, link) : link });
      }
    }
    return listing;
  }

  private async listArchive(entries: readonly ZipEntry[], source: string): Promise<Entries> {
    const refuse = (text: Text): never => {
      throw new Fault(text, { file: source });
    };
    for (const { name, size } of entries) {
      if (/^([\\/]|[a-z]:[\\/])|(^|[\\/])\.\.([\\/]|$)/i.test(name)) refuse(exchangeText.leaves(name));
      this.listed.spend(source, 0, size);
    }
    const root: Entries = new Map();
    for (const entry of entries) {
      const parts = entry.name.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
      if (parts.length > DEEPEST) refuse(exchangeText.tooDeep(DEEPEST));
      const name = entry.kind === 'folder' || parts.some((part) => LITTER.test(part)) ? undefined : parts.pop();
      if (name === undefined) continue;
      let listing = root;
      for (const part of parts) {
        const inner = listing.get(part) ?? new Map();
        listing.set(part, inner);
        listing = inner instanceof Map ? inner : refuse(exchangeText.listedTwice(entry.name));
      }
      if (listing.has(name)) refuse(exchangeText.listedTwice(entry.name));
      if (entry.kind === 'link' && entry.size > 4 * KB) refuse(exchangeText.leaves(entry.name));
      listing.set(name, entry.kind === 'link' ? { link: await textOf(await entry.read()) } : await this.extract(entry));
    }
    return root;
  }

  private async extract(entry: ZipEntry): Promise<Item> {
    const path = this.scratch.newPath();
    await pipeline(await entry.read(), createWriteStream(path), { signal: this.signal });
    return { path, size: entry.size };
  }

  private resolved(root: Entries, source: string): Tree {
    const refuse = (text: Text): never => {
      throw new Fault(text, { file: source });
    };
    /** Where a path really is, and what is there. */
    const follow = (path: readonly string[], shown: string, hops: number): [string[], Item | undefined] => {
      if (hops > DEEPEST) refuse(exchangeText.leaves(shown));
      let [at, item]: [string[], Item | undefined] = [[], root];
      for (const [index, part] of path.entries()) {
        if (part === '..') {
          if (at.length === 0) refuse(exchangeText.leaves(shown));
          return follow([...at.slice(0, -1), ...path.slice(index + 1)], shown, hops);
        }
        if (part === '' || part === '.') continue;
        item = item instanceof Map ? item.get(part) : undefined;
        if (item && 'link' in item) {
          if (/^([\\/]|\w:)/.test(item.link)) refuse(exchangeText.leaves(shown));
          return follow([...at, ...item.link.split(/[\\/]/), ...path.slice(index + 1)], shown, hops + 1);
        }
        at = [...at, part];
      }
      return [at, item];
    };
    const copy = (listing: Entries, at: readonly string[], depth: number): Folder => {
      if (depth > DEEPEST) refuse(exchangeText.tooDeep(DEEPEST));
      const folder: Folder = new Map();
      for (const name of listing.keys()) {
        const shown = posix.join(...at, name);
        const [real, item] = follow([...at, name], shown, 0);
        this.linked.spend(source, 1, item && 'path' in item ? item.size : 0);
        if (item instanceof Map) folder.set(name, copy(item, real, depth + 1));
        else if (item && 'path' in item) folder.set(name, item.path);
        else if (TEST_FILE.test(name)) refuse(exchangeText.lacks(posix.join(...real)));
      }
      return folder;
    };
    return new Tree(copy(root, [], 0), source);
  }
}
