import type { Text } from './text.js';

export interface Place {
  readonly file: string;
  readonly line?: number;
}

/** Something the user can put right. The text gives the fault and the remedy. */
export class Fault extends Error {
  constructor(
    readonly text: Text,
    readonly place?: Place,
  ) {
    super(text.en);
  }
}

/** The `ENOENT`-style code of a system error. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
