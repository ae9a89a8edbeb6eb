import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../model/fault.js';
import type { Data } from '../model/problem.js';
import { KB } from '../model/units.js';
import { fileText } from '../text/file.js';
import { type Bytes, bytesOf } from './bytes.js';

const WINDOW_BYTES = 256 * KB;

export interface OpenBytes extends Bytes {
  close(): void;
}

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    return status?.isFile() ? 'file' : status?.isDirectory() ? 'folder' : undefined;
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return kindOf(path) === 'file';
}

export function isFolder(path: string): boolean {
  return kindOf(path) === 'folder';
}

/** Sorted; empty when there is no such folder. */
export function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort() : [];
}

/** Finds `STEM.yaml`, also as `.yml`, in any letter case, or with the `.txt` that Notepad adds. */
export function findYaml(folder: string, stem: string): string | undefined {
  const pattern = new RegExp(`^${stem}\\.ya?ml(\\.txt)?$`, 'i');
  const [name, rival] = namesIn(folder).filter((each) => pattern.test(each));
  if (rival) throw new Fault(fileText.twoFiles(rival), { file: join(folder, name) });
  return name && join(folder, name);
}

export function openBytes(data: Data): OpenBytes {
  if ('text' in data) return Object.assign(bytesOf(data.text), { close: () => {} });
  const descriptor = openSync(data.path, 'r');
  const { size } = fstatSync(descriptor);
  const buffer = Buffer.allocUnsafe(Math.min(size, WINDOW_BYTES));
  let start = 0;
  let end = 0;
  return {
    size,
    window(position) {
      if (position >= size) return buffer.subarray(0, 0);
      if (position < start || position >= end) {
        start = position;
        end = start + readSync(descriptor, buffer, 0, Math.min(buffer.length, size - start), start);
        if (end === start) throw new Fault(fileText.changedWhileRead, { file: data.path });
      }
      return buffer.subarray(position - start, end - start);
    },
    close: () => closeSync(descriptor),
  };
}

export function withBytes<Result>(data: Data, use: (bytes: Bytes) => Result): Result {
  const bytes = openBytes(data);
  try {
    return use(bytes);
  } finally {
    bytes.close();
  }
}

export function sizeOf(data: Data): number {
  return 'text' in data ? Buffer.byteLength(data.text) : statSync(data.path).size;
}
