import { extname, parse } from 'node:path';
import { sameName } from '../../base/files/names.js';
import type { Stray } from '../../base/model/grading.js';
import type { Text } from '../../base/model/text.js';
import { gradeText } from '../../base/text/grade.js';
import { nearest } from '../../base/text/suggest.js';
import type { Collected } from './collected.js';

export interface HandIn {
  readonly student: string;
  readonly problem: string;
  readonly file: string;
  readonly path: string;
}

export interface Roster {
  readonly students: readonly string[];
  readonly handIns: readonly HandIn[];
  readonly strays: readonly Stray[];
}

function problemOf(
  { parts }: Collected,
  problems: readonly string[],
  extensions: readonly string[],
): string | undefined {
  const name = parts[parts.length - 1];
  const problem = problems.find((id) => sameName(id, parse(name).name));
  const isPlaced = parts.length === 2 || (parts.length === 3 && sameName(parts[1], problem ?? ''));
  return isPlaced && extensions.includes(extname(name).toLowerCase()) ? problem : undefined;
}

/** Zipping a class's folder puts everything one level down. */
function unwrapped(items: readonly Collected[], isHandIn: (item: Collected) => boolean): readonly Collected[] {
  const inner = items.filter(({ parts }) => parts.length > 1).map((item) => ({ ...item, parts: item.parts.slice(1) }));
  return new Set(items.map(({ parts }) => parts[0])).size === 1 && !items.some(isHandIn) && inner.some(isHandIn)
    ? inner
    : items;
}

function whyStray({ parts, kind }: Collected, problems: readonly string[]): Text {
  if (kind === 'link') return gradeText.isLink;
  if (kind === 'unreadable') return gradeText.unreadable;
  return parts.length === 1
    ? gradeText.noStudent
    : gradeText.misnamed(nearest(parts[parts.length - 1].split('.')[0], problems));
}

/** Sorts what was collected into students' solutions and strays. Of two solutions, the later saved counts. */
export function rosterOf(
  collected: readonly Collected[],
  problems: readonly string[],
  extensions: readonly string[],
): Roster {
  const items = unwrapped(collected, (item) => problemOf(item, problems, extensions) !== undefined);
  const handIns = new Map<string, HandIn>();
  const strays: Stray[] = [];
  for (const item of items.toSorted((left, right) => right.savedAt - left.savedAt)) {
    if (item.kind === 'folder') continue;
    const [student, file] = [item.parts.length > 1 ? item.parts[0] : '', item.parts.join('/')];
    const problem = item.kind === 'file' ? problemOf(item, problems, extensions) : undefined;
    const rival = handIns.get(`${student}/${problem}`);
    if (problem === undefined || item.path === undefined) strays.push({ student, file, why: whyStray(item, problems) });
    else if (rival) strays.push({ student, file, why: gradeText.superseded(rival.file) });
    else handIns.set(`${student}/${problem}`, { student, problem, file, path: item.path });
  }
  const byFile = (left: { file: string }, right: { file: string }): number => (left.file < right.file ? -1 : 1);
  const students = new Set(
    items.filter(({ parts, kind }) => parts.length > 1 || kind === 'folder').map(({ parts }) => parts[0]),
  );
  return { students: [...students].sort(), handIns: [...handIns.values()].sort(byFile), strays: strays.sort(byFile) };
}
