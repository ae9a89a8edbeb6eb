import { join } from 'node:path';
import { readText } from '../../base/document/text-file.js';
import { isFile } from '../../base/files/read.js';
import type { Locale } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';
import { fileText } from '../../base/text/file.js';

const LARGEST_STATEMENT = MB;
const ENDINGS: Readonly<Record<Locale, readonly string[]>> = {
  en: ['.md', '.zh.md'],
  zh: ['.zh.md', '.md'],
};

/** In the reader's language, or else in the other. */
export function readPage(folder: string, page: 'statement' | 'editorial', locale: Locale): string | undefined {
  const file = ENDINGS[locale].map((ending) => join(folder, page + ending)).find(isFile);
  return file && readText(file, LARGEST_STATEMENT, (bytes) => fileText.tooLarge(bytes, LARGEST_STATEMENT));
}
