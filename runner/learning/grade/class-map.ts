import { extname } from 'node:path';
import { Field } from '../../base/document/field.js';
import { readYamlSource } from '../../base/document/yaml-source.js';
import { sameName } from '../../base/files/names.js';
import { sentences } from '../../base/model/text.js';
import { gradeText } from '../../base/text/grade.js';
import { didYouMean, nearest, suggestion } from '../../base/text/suggest.js';
import { keyOf, sourceName } from './file-names.js';
import type { Match } from './problem-names.js';

/** One line of a map. */
export interface MapEntry {
  readonly field: Field;
  /** A file's path from the class's folder, or a name. */
  readonly key: string;
  readonly match: Match;
  readonly student?: string;
  /** The extension to judge the file by. */
  readonly ext?: string;
}

const SKIP = ['skip', '跳过'];

function readEntry(field: Field, ids: readonly string[], extensions: readonly string[]): MapEntry {
  const key = field.name.trim().replaceAll('\\', '/').replace(/^\.\//, '').normalize();
  const parts = field.text().split(/[\\/]/);
  const [typed, student] = parts.map((part) => part.trim()).reverse();
  const ext = extensions.find((each) => each === extname(typed).toLowerCase());
  const idOf = (name: string): string | undefined =>
    ids.find((id) => id === name) ??
    ids.find((id) => sameName(id, name)) ??
    ids.find((id) => keyOf(id) === keyOf(name));
  const problem = idOf(typed) ?? (ext && idOf(typed.slice(0, -ext.length)));
  if (parts.length > 2 || student === '') field.fail(gradeText.map.badValue);
  if (Object.values(gradeText.map.anyStudent).includes(student)) field.fail(gradeText.map.unfilled(student));
  if (problem) return { field, key, match: { problem, basis: 'map' }, student, ext };
  if (SKIP.includes(typed.toLowerCase())) return { field, key, match: { why: gradeText.map.skipped, isFinal: true } };
  const isUnfilled = Object.values(gradeText.map.anyProblem).includes(typed.replace(/\..*/, ''));
  return field.fail(
    sentences(isUnfilled ? gradeText.map.unfilled(typed) : gradeText.map.noProblem(typed), suggestion(typed, ids)),
  );
}

/** What the teacher says that files and names stand for. */
export class ClassMap {
  readonly entries: readonly MapEntry[];

  constructor(
    file: string | undefined,
    ids: readonly string[],
    private readonly extensions: readonly string[],
  ) {
    const top = file === undefined ? undefined : Field.parse(file, readYamlSource(file));
    if (top && !top.isMap && !top.isBlank) top.fail(gradeText.map.notAMap);
    this.entries = top?.entries().map((field) => readEntry(field, ids, extensions)) ?? [];
  }

  /** Sorts the lines into those for one of these files, and those for a name wherever it is used. */
  appliedTo(files: readonly string[]): { byFile: Map<string, MapEntry>; byName: Map<string, Match> } {
    const [byFile, byName] = [new Map<string, MapEntry>(), new Map<string, Match>()];
    for (const entry of this.entries) {
      const { field, key, student, match } = entry;
      const file = files.find((each) => each.normalize() === key) ?? files.find((each) => sameName(each, key));
      const name = keyOf(sourceName(key, this.extensions)?.stem ?? key);
      if (file === undefined && (key.includes('/') || student !== undefined)) {
        const near = nearest(key, files);
        field.fail(sentences(gradeText.map.noFile(key), ...(near ? [didYouMean(near)] : [])));
      }
      if (file === undefined ? byName.has(name) : byFile.has(file)) field.fail(gradeText.map.repeated(key));
      if (file === undefined) byName.set(name, match);
      else byFile.set(file, entry);
    }
    return { byFile, byName };
  }
}
