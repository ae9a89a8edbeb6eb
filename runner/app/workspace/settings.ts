import { Field } from '../../base/document/field.js';
import { readBytes, readNumber } from '../../base/document/quantities.js';
import type { LanguageSetting } from '../../base/model/language.js';
import type { Reading } from '../../base/model/problem.js';
import { READINGS } from '../../base/model/problem.js';
import { type Locale, sentences } from '../../base/model/text.js';
import { languageText } from '../../base/text/language.js';
import { didYouMean, suggestion } from '../../base/text/suggest.js';
import { yamlText } from '../../base/text/yaml.js';

export interface Settings {
  readonly locale?: Locale;
  /** The language of starter files. */
  readonly language?: string;
  /** Settles how to read a source that is valid both as UTF-8 and as GBK. */
  readonly encoding?: Reading;
  readonly languages: readonly LanguageSetting[];
}

const LANGUAGE_KEYS = [
  'name',
  'extensions',
  'tool',
  'flags',
  'compile',
  'run',
  'timeFactor',
  'extraMemory',
  'selfTest',
] as const;
const PLACEHOLDERS = ['tool', 'flags', 'source', 'program', 'folder', 'memoryMb', 'stackKb'];

/** Split at spaces outside quotes. No shell sees these words. */
function commandWords(field: Field): string[] {
  const words = field.isList
    ? field.list().map((item) => item.text())
    : (
        field
          .words(/\n/)
          .join(' ')
          .match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []
      ).map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
  for (const word of words) {
    if (/^[–—－]/.test(word)) field.fail(languageText.longDash(word));
    for (const [, name] of word.matchAll(/\{(\w+)\}/g)) {
      if (!PLACEHOLDERS.includes(name))
        field.fail(sentences(languageText.unknownPlaceholder(name), suggestion(name, PLACEHOLDERS)));
    }
  }
  return words;
}

function command(field: Field): string[] {
  const words = commandWords(field);
  return words.length > 0 ? words : field.fail(yamlText.noValue(field.name));
}

function readLanguage(file: string, entry: Field): LanguageSetting {
  const given = entry.fields(LANGUAGE_KEYS, { compiler: 'tool', interpreter: 'tool', extension: 'extensions' });
  const tool = given.tool?.text();
  const changes: LanguageSetting['changes'] = {
    ...(given.name && { name: given.name.text() }),
    ...(given.extensions && {
      extensions: given.extensions.words(/[\s,，]+/).map((each) => each.toLowerCase().replace(/^\*?\.?/, '.')),
    }),
    ...(tool && { tools: [tool] }),
    ...(given.flags && { flags: commandWords(given.flags) }),
    ...(given.compile && { compile: command(given.compile) }),
    ...(given.run && { run: command(given.run) }),
    ...(given.timeFactor && { timeFactor: readNumber(given.timeFactor, 0.1, 100) }),
    ...(given.extraMemory && { extraMemoryBytes: readBytes(given.extraMemory, 0) }),
    ...(given.selfTest && { selfTest: given.selfTest.data() }),
  };
  return { id: entry.name.toLowerCase(), place: { file, line: entry.line }, changes };
}

export function parseSettings(file: string, source: string): Settings {
  const { locale, language, languages, encoding } = Field.parse(file, source).fields([
    'locale',
    'language',
    'languages',
    'encoding',
  ]);
  if (language?.isMap) language.fail(didYouMean('languages'));
  return {
    language: language?.text(),
    encoding: encoding?.choice(READINGS),
    locale:
      locale &&
      (/^zh[-_]/i.test(locale.text()) ? 'zh' : /^en[-_]/i.test(locale.text()) ? 'en' : locale.choice(['en', 'zh'])),
    languages: languages?.entries().map((entry) => readLanguage(file, entry)) ?? [],
  };
}
