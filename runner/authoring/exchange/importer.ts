import type { Executor } from '../../engine/compile/executor.js';
import type { LanguageTable } from '../../engine/compile/language-table.js';

/** What one import works with. Aborting the signal ends it. */
export interface Importer {
  readonly executor: Executor;
  readonly languages: LanguageTable;
  readonly signal: AbortSignal;
}
