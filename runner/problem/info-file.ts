import { dirname, join } from 'node:path';
import { Field } from '../document/field.js';
import { readBytes, readMilliseconds, readNumber } from '../document/quantities.js';
import { parseDescription } from '../input/description.js';
import { BUILT_IN_CHECKERS, type InputSource, type ProblemInfo } from '../model/problem.js';
import { type Text, verbatim } from '../model/text.js';
import { MB } from '../model/units.js';
import { problemText } from '../text/problem.js';
import { yamlText } from '../text/yaml.js';
import { defaultInfo } from './defaults.js';

export const INFO_KEYS = [
  'title',
  'tags',
  'timeLimit',
  'memoryLimit',
  'outputLimit',
  'checker',
  'tolerance',
  'input',
] as const;
const SYNONYMS = { time: 'timeLimit', memory: 'memoryLimit', name: 'title', tag: 'tags' } as const;

/** One text for every reader, or a map with `en` and `zh`. */
function readTranslated(field: Field): Text {
  if (!field.isMap) return verbatim(field.text());
  const given = field.fields(['en', 'zh']);
  const either = (given.en ?? given.zh ?? field.fail(yamlText.noValue(field.name))).text();
  return { en: either, zh: given.zh?.text() ?? either };
}

function readInput(file: string, field: Field): InputSource {
  const description = field.data();
  if (/^[\w./-]+\.[jt]s$/.test(description.trim())) return { program: join(dirname(file), description.trim()) };
  const place = { file, line: field.line + (description.includes('\n') ? 1 : 0) };
  parseDescription(description, place);
  return { description, place };
}

export function parseInfo(id: string, file: string, source: string): ProblemInfo {
  const given = Field.parse(file, source).fields(INFO_KEYS, SYNONYMS);
  const { title, limits, checker } = defaultInfo(id);
  const kind = given.checker?.choice(BUILT_IN_CHECKERS) ?? checker.kind;
  if (given.tolerance && kind !== 'float') given.tolerance.fail(problemText.idleTolerance);
  return {
    title: given.title ? readTranslated(given.title) : title,
    input: given.input && readInput(file, given.input),
    tags: given.tags?.words(/[,，、]/) ?? [],
    limits: {
      timeMs: given.timeLimit ? readMilliseconds(given.timeLimit) : limits.timeMs,
      memoryBytes: given.memoryLimit ? readBytes(given.memoryLimit, MB) : limits.memoryBytes,
      outputBytes: given.outputLimit ? readBytes(given.outputLimit, 1) : limits.outputBytes,
    },
    checker: { kind, tolerance: given.tolerance ? readNumber(given.tolerance, 0, 1) : checker.tolerance },
  };
}
