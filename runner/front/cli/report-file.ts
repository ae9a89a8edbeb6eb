import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { slice } from '../../base/document/bytes.js';
import { isFile, isFolder, withBytes } from '../../base/document/read.js';
import { Fault } from '../../base/model/fault.js';
import { fileText } from '../../base/text/file.js';

/** `--junit solutions/maze.cpp` is an easy slip, so only an empty file or an earlier report is replaced. */
export function checkReportFile(file: string, signature: RegExp): void {
  if (isFolder(file)) throw new Fault(fileText.systemError('EISDIR'), { file });
  const opening = isFile(file) ? withBytes({ path: file }, (bytes) => slice(bytes, 0, 200).toString()) : '';
  if (opening !== '' && !signature.test(opening)) throw new Fault(fileText.wouldOverwrite, { file });
}

export function writeReportFile(file: string, content: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
