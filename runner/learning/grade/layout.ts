import { extname, parse } from 'node:path';
import { sameName } from '../../base/files/names.js';
import type { Collected } from './collected.js';
import { keyOf, NAMES, positionOf, sourceName, withoutCopyMarks, withoutZip, wordsOf } from './file-names.js';
import { readLoose, studentIn } from './loose-file.js';
import type { ProblemNames } from './problem-names.js';

/** The part of what was collected that holds the students' work. */
export interface ClassFolder {
  /** The folders that lead to it. */
  readonly path: readonly string[];
  readonly items: readonly Collected[];
}

interface SourceFile {
  readonly parts: readonly string[];
  readonly stem: string;
}

const within = (items: readonly Collected[], folder: string): Collected[] =>
  items
    .filter(({ parts }) => parts.length > 1 && parts[0] === folder)
    .map((item) => ({ ...item, parts: item.parts.slice(1) }));

const isPlainFolder = (name: string): boolean => NAMES.plainFolder.test(keyOf(withoutZip(name)));

/** Knows the ways in which a class's files are arranged. */
export class Layout {
  constructor(
    private readonly names: ProblemNames,
    private readonly extensions: readonly string[],
  ) {}

  /** The problem of `STUDENT/PROBLEM.ext` or `STUDENT/PROBLEM/PROBLEM.ext`. */
  exactProblem({ parts, isUnzipped }: Collected): string | undefined {
    const name = parts[parts.length - 1];
    const problem = this.names.ids.find((id) => sameName(id, parse(name).name));
    const isPlaced = parts.length === 2 || (parts.length === 3 && sameName(parts[1], problem ?? ''));
    return isPlaced && !isUnzipped && this.extensions.includes(extname(name).toLowerCase()) ? problem : undefined;
  }

  /** Whether it is `PROBLEM/STUDENT.ext`: the folders are all problems, and one holds several people's files. */
  isByProblem(items: readonly Collected[]): boolean {
    const filed = this.sourcesIn(items).filter(({ parts }) => parts.length > 1);
    const signed = filed.filter(({ parts, stem }) => parts.length === 2 && this.signer(stem) !== undefined);
    const isShared = new Set(signed.map(({ parts }) => parts[0])).size < signed.length;
    // Students' numbers may be problems' ids too.
    const isStudents = (item: Collected): boolean => !sameName(this.exactProblem(item) ?? item.parts[0], item.parts[0]);
    return isShared && !items.some(isStudents) && filed.every(({ parts }) => this.names.named(parts[0]));
  }

  /** The student whose name is all of a file's name. */
  signer(stem: string): string | undefined {
    const name = withoutCopyMarks(stem);
    const words = wordsOf(name);
    return this.names.runsIn(words).length > 0 || positionOf(keyOf(words)) ? undefined : studentIn(name, words);
  }

  /** Zipping puts everything one level down, and LemonLime keeps the students in `source/`, beside its data. */
  classFolder(items: readonly Collected[]): ClassFolder {
    const here = { path: [], items };
    const tops = [
      ...new Set(items.filter(({ parts, kind }) => parts.length > 1 || kind === 'folder').map(({ parts }) => parts[0])),
    ];
    const isContest = tops.some((name) => /^data$/i.test(name)) || items.some(({ parts }) => /\.cdf$/i.test(parts[0]));
    const contestants = tops.find((name) => isContest && /^(sources?|src)$/i.test(name));
    if (contestants && this.holdsStudents(within(items, contestants), contestants))
      return { path: [contestants], items: within(items, contestants) };
    const holders = [...new Set(this.sourcesIn(items).map(({ parts }) => parts[0]))];
    const [folder] = holders.filter((name) => tops.includes(name));
    const isSole = holders.length === 1 && folder !== undefined && (tops.length === 1 || isPlainFolder(folder));
    if (!isSole || items.some((item) => this.exactProblem(item))) return here;
    const inner = within(items, folder);
    const isExact = inner.some((item) => this.exactProblem(item) && !isPlainFolder(item.parts[0]));
    const deeper = this.classFolder(inner);
    return isExact || this.holdsStudents(deeper.items, folder) ? { ...deeper, path: [folder, ...deeper.path] } : here;
  }

  private sourcesIn(items: readonly Collected[]): SourceFile[] {
    return items.flatMap(({ parts, kind }) => {
      const name = kind === 'folder' ? undefined : sourceName(parts[parts.length - 1], this.extensions);
      return name ? [{ parts, stem: name.stem }] : [];
    });
  }

  /** Otherwise these are the files of one student, whose folder is `above`. */
  private holdsStudents(items: readonly Collected[], above: string): boolean {
    const { names } = this;
    const sources = this.sourcesIn(items);
    const loose = sources.filter(({ parts }) => parts.length === 1);
    // In `1_maze` the number is a student's only if someone else has a maze too.
    const problems = loose.flatMap(({ stem }) => names.runsIn(wordsOf(stem)).map(({ match }) => match));
    const repeatsProblem = new Set(problems).size < problems.length;
    const isStudents = ({ parts, stem }: SourceFile): boolean => {
      const [folder] = parts;
      if (parts.length === 1) {
        const student = keyOf(readLoose(stem, names)?.student ?? above);
        return student !== keyOf(above) && (repeatsProblem || !positionOf(student));
      }
      if (isPlainFolder(folder) || names.named(withoutCopyMarks(withoutZip(folder)))) return false;
      return !positionOf(keyOf(folder)) || names.runsIn(wordsOf(stem)).length > 0;
    };
    if (loose.some(({ stem }) => names.named(withoutCopyMarks(stem)))) return false;
    return sources.some(isStudents) || this.isByProblem(items) || this.isByName(items);
  }

  /** Whether it is `STUDENT.ext`, for the one problem that was set. */
  isByName(items: readonly Collected[]): boolean {
    const sources = this.sourcesIn(items);
    const isNamed = ({ parts, stem }: SourceFile): boolean =>
      parts.length === 1 && this.names.runsIn(wordsOf(stem)).length === 0;
    return this.names.only !== undefined && sources.length > 1 && sources.every(isNamed);
  }
}
