import { gradeText } from '../../base/text/grade.js';
import type { MapEntry } from './class-map.js';
import type { Collected } from './collected.js';
import { keyOf, sourceName, withoutCopyMarks, withoutZip, wordsOf } from './file-names.js';
import type { Layout } from './layout.js';
import { readLoose } from './loose-file.js';
import { agreed, type Match, type ProblemNames } from './problem-names.js';
import { type OwnFile, StudentFolder } from './student-folder.js';

/** Whose a file is and which problem it is for, as far as can be told. */
export interface Placement {
  /** Empty if nobody's. */
  readonly student: string;
  readonly match?: Match;
  /** The student's name was taken from the file's. */
  readonly isSigned?: boolean;
}

const spellingOf = (student: string): string =>
  wordsOf(student)
    .flatMap(({ text }) => (text === '+' ? [] : [text]))
    .join(' ');

/** Places each file of a class's folder. */
export class Placer {
  /** Those who have a folder. */
  readonly students: readonly string[];
  private readonly folders = new Map<string, StudentFolder>();
  private readonly spellings = new Map<string, string[]>();
  private readonly isByProblem: boolean;
  private readonly isByName: boolean;

  constructor(
    items: readonly Collected[],
    private readonly layout: Layout,
    private readonly names: ProblemNames,
    private readonly extensions: readonly string[],
  ) {
    this.isByProblem = layout.isByProblem(items);
    this.isByName = layout.isByName(items);
    const filed = this.isByProblem ? [] : items.filter(({ parts, kind }) => parts.length > 1 || kind === 'folder');
    const files = new Map(filed.map((item): [string, OwnFile[]] => [this.ownerOf(item), []]));
    for (const item of filed) {
      const file = this.ownFile(item);
      if (file) files.get(this.ownerOf(item))?.push(file);
    }
    const classWords = new Set([...files.keys()].flatMap((student) => spellingOf(student).split(' ')));
    for (const [student, own] of files) {
      this.folders.set(student, new StudentFolder(student, own, names, classWords));
      this.spellings.set(spellingOf(student), [...(this.spellings.get(spellingOf(student)) ?? []), student]);
    }
    this.students = [...new Set(filed.filter((item) => !this.isOwnZip(item)).map(({ parts }) => parts[0]))];
  }

  place(item: Collected, entry: MapEntry | undefined): Placement {
    const found = this.read(item);
    if (!entry) return found;
    const student = entry.student === undefined ? found.student : this.known(entry.student);
    if (student === '' && 'problem' in entry.match) entry.field.fail(gradeText.map.needsStudent(entry.match.problem));
    return { student, match: entry.match };
  }

  private isOwnZip({ parts, isUnzipped }: Collected): boolean {
    return isUnzipped === true && withoutZip(parts[0]) !== parts[0];
  }

  /** Reads `STUDENT_PROBLEM.zip`. A number there is more likely a version or the student's own. */
  private signedZip(item: Collected): { student: string; problem: string } | undefined {
    const { student, match } =
      (this.isOwnZip(item) ? readLoose(withoutZip(item.parts[0]), this.names) : undefined) ?? {};
    return student && match && 'problem' in match && match.basis !== 'order'
      ? { student, problem: match.problem }
      : undefined;
  }

  private ownerOf(item: Collected): string {
    const [top] = item.parts;
    return this.isOwnZip(item) ? (this.signedZip(item)?.student ?? withoutCopyMarks(withoutZip(top))) : top;
  }

  private ownFile(item: Collected): OwnFile | undefined {
    const [{ parts, kind }, problem] = [item, this.signedZip(item)?.problem];
    const name = kind === 'folder' ? undefined : sourceName(parts[parts.length - 1], this.extensions);
    return name && { folders: [...(problem ? [problem] : []), ...parts.slice(1, -1)], stem: name.stem };
  }

  /** One student, however their name is capitalised and spaced. */
  private known(student: string): string {
    const namesakes = this.spellings.get(spellingOf(student));
    if (!namesakes) this.spellings.set(spellingOf(student), [student]);
    return namesakes?.length === 1 ? namesakes[0] : student;
  }

  private read(item: Collected): Placement {
    const file = this.ownFile(item);
    if (item.parts.length === 1 || this.isByProblem) return (file && this.readSigned(item, file)) ?? { student: '' };
    const student = this.ownerOf(item);
    const exact = file && !this.names.mapped.has(keyOf(file.stem)) ? this.layout.exactProblem(item) : undefined;
    const match: Match | undefined = exact
      ? { problem: exact, basis: 'exact' }
      : file && this.folders.get(student)?.read(file);
    return { student, match };
  }

  private readSigned({ parts }: Collected, { stem }: OwnFile): Placement | undefined {
    if (parts.length > 2) return undefined;
    const [signer, { only }] = [this.layout.signer(stem), this.names];
    const folder = parts.length === 2 ? this.names.named(parts[0]) : undefined;
    const byFolder: Match | undefined = folder && 'problem' in folder ? { ...folder, basis: 'folder' } : folder;
    const byPlace: Match | undefined = this.isByName && only ? { problem: only, basis: 'only-problem' } : byFolder;
    const found = signer && byPlace ? { student: signer, match: byPlace } : readLoose(stem, this.names);
    const match = found && agreed([found.match, ...(byFolder ? [byFolder] : [])]);
    return found && { student: this.known(found.student), match, isSigned: true };
  }
}
