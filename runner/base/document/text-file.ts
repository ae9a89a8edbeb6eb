import { readFileSync, statSync } from 'node:fs';
import { errorCode, Fault } from '../model/fault.js';
import type { Text } from '../model/text.js';
import { fileText } from '../text/file.js';
import { decodeText } from './encoding.js';

export function readBytesOf(file: string, mostBytes: number, tooLarge: (bytes: number) => Text): Buffer {
  try {
    const status = statSync(file);
    if (!status.isFile()) throw new Fault(fileText.notAFile, { file });
    if (status.size > mostBytes) throw new Fault(tooLarge(status.size), { file });
    return readFileSync(file);
  } catch (error) {
    const code = errorCode(error);
    throw code ? new Fault(fileText.systemError(code), { file }) : error;
  }
}

export function readText(file: string, mostBytes: number, tooLarge: (bytes: number) => Text): string {
  return decodeText(readBytesOf(file, mostBytes, tooLarge));
}
