import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hashData } from '../base/files/hash.js';
import { isFile, isFolder } from '../base/files/read.js';
import { replaceFile, writeNewFile } from '../base/files/whole-file.js';
import { Fault } from '../base/model/fault.js';
import type { Data } from '../base/model/problem.js';
import { MB } from '../base/model/units.js';
import { fileText } from '../base/text/file.js';
import type { Workspace } from './workspace/workspace.js';

const LARGEST_UNRECORDED = 64 * MB;

/** A file that the user named for a report. It replaces only an empty file, or a report of ours that nobody has changed. */
export class ReportFile {
  readonly file: string;

  /**
   * Throws at once if the file may not be replaced, so that no work is done in vain. `isOurs` vouches for a file of
   * which there is no record; it must hold only for a file with nothing of the user's in it.
   */
  constructor(
    private readonly workspace: Workspace,
    typed: string,
    private readonly isOurs: (content: string) => boolean = () => false,
  ) {
    this.file = resolve(workspace.cwd, typed);
    this.check();
  }

  write(content: string): void {
    this.check();
    // A device or a pipe, such as /dev/stdout, is written to and not replaced.
    if (existsSync(this.file) && !isFile(this.file)) {
      writeFileSync(this.file, content);
      return;
    }
    replaceFile(this.file, content);
    try {
      writeNewFile(this.recordOf({ text: content }), '');
    } catch (error) {
      // With a read-only cache the report is still good. It just cannot be replaced later.
      if (!(error instanceof Fault)) throw error;
    }
  }

  /** An empty file, named by its hash, stands for each report that was written. The cache never trims these. */
  private recordOf(content: Data): string {
    return join(this.workspace.cache.folder, 'reports', hashData(content));
  }

  private check(): void {
    const { file } = this;
    if (isFolder(file)) throw new Fault(fileText.systemError('EISDIR'), { file });
    const size = isFile(file) ? statSync(file).size : 0;
    if (size === 0) return;
    const isUnchanged =
      isFile(this.recordOf({ path: file })) || (size <= LARGEST_UNRECORDED && this.isOurs(readFileSync(file, 'utf8')));
    if (!isUnchanged) throw new Fault(fileText.wouldOverwrite, { file });
  }
}
