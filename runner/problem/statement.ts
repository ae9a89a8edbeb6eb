import { join } from 'node:path';
import { isFile, readText } from '../document/read.js';
import type { Locale } from '../model/text.js';
import { MB } from '../model/units.js';
import { fileText } from '../text/file.js';

const LARGEST_STATEMENT = MB;
const NAMES: Readonly<Record<Locale, readonly string[]>> = {
  en: ['statement.md', 'statement.zh.md'],
  zh: ['statement.zh.md', 'statement.md'],
};

/** In the reader's language, or else in the other. */
export function readStatement(folder: string, locale: Locale): string | undefined {
  const file = NAMES[locale].map((name) => join(folder, name)).find(isFile);
  return file && readText(file, LARGEST_STATEMENT, (bytes) => fileText.tooLarge(bytes, LARGEST_STATEMENT));
}
