import { basename, join, posix } from 'node:path';
import { readText } from '../../base/document/text-file.js';
import { Fault } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';
import { exchangeText } from '../../base/text/exchange.js';
import { fileText } from '../../base/text/file.js';

/** A file is the path of its content on this machine. */
export type Folder = Map<string, Folder | string>;

/** One folder of a package, wherever its files really are. Names are relative and use `/`. */
export class Tree {
  constructor(
    private readonly entries: Folder,
    /** How the user would name this folder. */
    readonly shownAs: string,
  ) {}

  get name(): string {
    return basename(this.shownAs);
  }

  /** Sorted by code point. */
  get names(): string[] {
    return [...this.entries.keys()].sort();
  }

  get files(): string[] {
    return this.names.filter((name) => this.has(name));
  }

  get folders(): Tree[] {
    return this.names.flatMap((name) => this.folder(name) ?? []);
  }

  /** The files at any depth, apart from hidden ones. */
  get allFiles(): string[] {
    return this.names
      .filter((name) => !name.startsWith('.'))
      .flatMap((name) => this.folder(name)?.allFiles.map((inner) => `${name}/${inner}`) ?? name);
  }

  has(name: string): boolean {
    return typeof this.find(name) === 'string';
  }

  folder(name: string): Tree | undefined {
    const found = this.find(name);
    return found instanceof Map ? new Tree(found, join(this.shownAs, name)) : undefined;
  }

  data(name: string): { path: string } {
    const path = this.find(name);
    return typeof path === 'string'
      ? { path }
      : this.fail(
          /^\/|^\.\.(\/|$)/.test(posix.normalize(name.replaceAll('\\', '/')))
            ? exchangeText.leaves(name)
            : exchangeText.lacks(name),
        );
  }

  text(name: string, mostBytes = 8 * MB): string {
    const { path } = this.data(name);
    try {
      return readText(path, mostBytes, (bytes) => fileText.tooLarge(bytes, mostBytes));
    } catch (error) {
      throw error instanceof Fault ? new Fault(error.text, { file: join(this.shownAs, name) }) : error;
    }
  }

  fail(text: Text, name = ''): never {
    throw new Fault(text, { file: join(this.shownAs, name) });
  }

  private find(name: string): Folder | string | undefined {
    let found: Folder | string | undefined = this.entries;
    for (const part of posix.normalize(name.replaceAll('\\', '/')).split('/'))
      if (part !== '.') found = found instanceof Map ? found.get(part) : undefined;
    return found;
  }
}
