import { extname, parse } from 'node:path';
import type { Basis, Reading, Stray } from '../../base/model/grading.js';
import type { Text } from '../../base/model/text.js';
import { gradeText } from '../../base/text/grade.js';
import { nearest } from '../../base/text/suggest.js';
import type { ClassMap } from './class-map.js';
import type { Collected } from './collected.js';
import { sourceName } from './file-names.js';
import { Layout } from './layout.js';
import { type Placement, Placer } from './placement.js';
import { type KnownProblem, ProblemNames } from './problem-names.js';

export interface HandIn {
  readonly student: string;
  readonly problem: string;
  readonly file: string;
  /** The file's name, with the extension of its language. */
  readonly name: string;
  readonly reading: Reading;
  readonly path: string;
}

export interface Roster {
  /** The folders that lead to the students' work. */
  readonly folder: string;
  readonly students: readonly string[];
  readonly handIns: readonly HandIn[];
  readonly strays: readonly Stray[];
}

export interface Assignment {
  readonly set: readonly KnownProblem[];
  /** Problems that exist but were not set. */
  readonly others: readonly KnownProblem[];
  /** The user listed the problems, so they have an order. */
  readonly isGiven: boolean;
  readonly extensions: readonly string[];
  readonly map: ClassMap;
}

interface Candidate extends HandIn {
  readonly savedAt: number;
  /** Of one student's files for a problem, the lowest is judged. */
  readonly doubt: number;
}

const DOUBTS: Readonly<Record<Basis, number>> = {
  exact: 1,
  map: 2,
  name: 2,
  title: 2,
  folder: 3,
  order: 3,
  'only-problem': 4,
};
const byFile = (left: { file: string }, right: { file: string }): number => (left.file < right.file ? -1 : 1);
const fileOf = ({ parts }: Collected): string => parts.join('/');

function strayOf(item: Collected, { student, match }: Placement, { set, extensions }: Assignment): Stray {
  const [file, name] = [fileOf(item), item.parts[item.parts.length - 1]];
  const stray = (why: Text): Stray => ({ student, file, why });
  if (item.kind !== 'file') return stray(item.kind === 'link' ? gradeText.isLink : gradeText.unreadable);
  if (match && 'why' in match && match.isFinal) return stray(match.why);
  if (/\.(rar|7z|tar|gz|tgz|zip)$/i.test(name)) return stray(gradeText.packed);
  const near = nearest(
    name.split('.')[0],
    set.map(({ id }) => id),
  );
  const why = match && 'why' in match ? match.why : student === '' ? gradeText.noStudent : gradeText.misnamed(near);
  const isSource = sourceName(name, extensions) !== undefined;
  const maybeSource = isSource || (near !== undefined && extname(name).toLowerCase() === '.txt');
  return { ...stray(why), mapLine: maybeSource ? gradeText.map.line(file, student === '', !isSource) : undefined };
}

/** The plainest name counts, and then the later saved. Where two guesses tie, neither does. */
function chosen(rivals: readonly Candidate[], strays: Stray[]): HandIn[] {
  const [best, ...rest] = rivals.toSorted((left, right) => left.doubt - right.doubt || right.savedAt - left.savedAt);
  const ties = rest.filter(
    ({ doubt, savedAt }) => doubt === best.doubt && savedAt === best.savedAt && doubt > DOUBTS.exact,
  );
  const tied = ties.length > 0 ? [best, ...ties] : [];
  for (const each of tied.length > 0 ? rivals : rest) {
    const { student, problem, file, doubt } = each;
    const lost = doubt === best.doubt ? gradeText.superseded(best.file) : gradeText.outranked(best.file);
    const mapLine = gradeText.map.line(file, each.reading.isSigned, false);
    strays.push(
      tied.length > 0 ? { student, file, why: gradeText.tied(problem), mapLine } : { student, file, why: lost },
    );
  }
  return tied.length > 0 ? [] : [best];
}

/** Sorts what was collected into students' solutions and strays. */
export function rosterOf(collected: readonly Collected[], assignment: Assignment): Roster {
  const { set, others, isGiven, extensions, map } = assignment;
  // The map's paths start at the class's folder, so that is found without it.
  const { path, items } = new Layout(new ProblemNames(set, others, isGiven), extensions).classFolder(collected);
  const files = items.filter(({ kind }) => kind !== 'folder');
  const mapped = map.appliedTo(files.map(fileOf));
  const names = new ProblemNames(set, others, isGiven, mapped.byName);
  const placer = new Placer(items, new Layout(names, extensions), names, extensions);
  const rivals = new Map<string, Candidate[]>();
  const strays: Stray[] = [];
  for (const item of files) {
    const [file, own] = [fileOf(item), item.parts[item.parts.length - 1]];
    const entry = mapped.byFile.get(file);
    const placement = placer.place(item, entry);
    const { student, match, isSigned = false } = placement;
    const ext = entry?.ext ?? sourceName(own, extensions)?.ext;
    if (match && 'problem' in match && !ext) entry?.field.fail(gradeText.map.needsExtension(match.problem));
    if (!match || 'why' in match || item.kind !== 'file' || item.path === undefined) {
      strays.push(strayOf(item, placement, assignment));
      continue;
    }
    const { problem, basis } = match;
    const isOwnExtension = extname(own).toLowerCase() === ext;
    const candidate: Candidate = {
      student,
      problem,
      file,
      name: isOwnExtension ? own : `${sourceName(own, extensions)?.stem ?? parse(own).name}${ext}`,
      reading: { basis, isSigned, extension: isOwnExtension ? undefined : ext },
      path: item.path,
      savedAt: item.savedAt,
      doubt: entry ? 0 : DOUBTS[basis],
    };
    rivals.set(`${student}/${problem}`, [...(rivals.get(`${student}/${problem}`) ?? []), candidate]);
  }
  const handIns = [...rivals.values()].flatMap((each) => chosen(each, strays));
  const students = new Set([...placer.students, ...[...rivals.values()].map(([{ student }]) => student)]);
  return {
    folder: path.join('/'),
    students: [...students].sort(),
    handIns: handIns.sort(byFile),
    strays: strays.sort(byFile),
  };
}
