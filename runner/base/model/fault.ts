import { labelled, type Text } from './text.js';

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

/** The text, led by the file and the line that it is about. */
export function placed({ text, place }: Fault): Text {
  return place ? labelled(place.file + (place.line === undefined ? '' : `:${place.line}`), text) : text;
}
