import type { Place } from './fault.js';
import type { Warning } from './judgement.js';
import type { Text } from './text.js';

export const EXPORT_FORMATS = ['icpc', 'icpc-2025-09', 'pairs'] as const;

export interface Imported {
  readonly id: string;
  readonly path: string;
  readonly cases: number;
  readonly solutions: number;
  readonly warnings: readonly Text[];
}

export type ImportEvent =
  | Warning
  | { readonly type: 'importing'; readonly id: string }
  | { readonly type: 'imported'; readonly problem: Imported }
  /** One of several problems. */
  | { readonly type: 'refused'; readonly text: Text; readonly place?: Place };

/** A problem from the browser. `isNew` is false for one that was sent before. */
export interface Received extends Imported {
  readonly title: Text;
  readonly file: string;
  readonly isNew: boolean;
}
