import { Field } from '../../base/document/field.js';
import { readBytes, readNumber } from '../../base/document/quantities.js';
import type { LanguageSetting } from '../../base/model/language.js';
import type { Reading } from '../../base/model/problem.js';
import { READINGS } from '../../base/model/problem.js';
import { type Locale, sentences } from '../../base/model/text.js';
import { kitText } from '../../base/text/kit.js';
import { languageText } from '../../base/text/language.js';
import { didYouMean, suggestion } from '../../base/text/suggest.js';
import { yamlText } from '../../base/text/yaml.js';
import { isCalled } from '../../engine/compile/language-table.js';
import { BUILT_IN_LANGUAGES } from '../../engine/compile/languages.js';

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

/** The spellings that older compilers know too. */
const STANDARDS: Readonly<Record<string, string>> = {
  '98': '98',
  '03': '03',
  '11': '11',
  '14': '14',
  '17': '17',
  '20': '2a',
  '2a': '2a',
  '23': '2b',
  '2b': '2b',
  '26': '2c',
  '2c': '2c',
};

function standardFlag(field: Field): string {
  const [, year = ''] =
    /^(?:-?std=)?(?:(?:c|gnu)\s*\+\+|cpp)?\s*(\d\w)$/.exec(field.text().normalize('NFKC').toLowerCase()) ?? [];
  return `-std=gnu++${STANDARDS[year] ?? field.fail(kitText.badStandard(field.text()))}`;
}

/** Adds flags to a built-in language, whether or not the file has settings for it. */
function withFlags(
  settings: readonly LanguageSetting[],
  id: string,
  moreFlags: readonly string[],
): readonly LanguageSetting[] {
  const language = BUILT_IN_LANGUAGES.find((each) => each.id === id);
  const own = settings.find((each) => language && isCalled(language, each.id));
  if (moreFlags.length === 0) return settings;
  return own
    ? settings.map((each) => (each === own ? { ...own, changes: { ...own.changes, moreFlags } } : each))
    : [...settings, { id, changes: { moreFlags } }];
}

export function parseSettings(file: string, source: string): Settings {
  const { locale, language, languages, encoding, standard, include } = Field.parse(file, source).fields(
    ['locale', 'language', 'languages', 'encoding', 'standard', 'include'],
    { std: 'standard', cppstandard: 'standard', includes: 'include' },
  );
  const given = languages?.entries().map((entry) => readLanguage(file, entry)) ?? [];
  const folders = include?.words(/[,，]/).map((folder) => `-I${folder.replaceAll('\\', '/')}`) ?? [];
  if (language?.isMap) language.fail(didYouMean('languages'));
  return {
    language: language?.text(),
    encoding: encoding?.choice(READINGS),
    locale:
      locale &&
      (/^zh[-_]/i.test(locale.text()) ? 'zh' : /^en[-_]/i.test(locale.text()) ? 'en' : locale.choice(['en', 'zh'])),
    languages: withFlags(withFlags(given, 'c', folders), 'cpp', [
      ...folders,
      ...(standard ? [standardFlag(standard)] : []),
    ]),
  };
}
