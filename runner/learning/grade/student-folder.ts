import { gradeText } from '../../base/text/grade.js';
import { keyOf, NAMES, positionOf, type Word, withoutCopyMarks, withoutZip, wordsOf } from './file-names.js';
import { agreed, type Match, type ProblemNames } from './problem-names.js';

/** A source within a student's folder. */
export interface OwnFile {
  readonly folders: readonly string[];
  readonly stem: string;
}

/** Tells which problem each of one student's sources is for. */
export class StudentFolder {
  private readonly own: readonly string[];
  /** How many sources lie within each folder, by its path. */
  private readonly counts = new Map<string, number>();
  private readonly countsFromZero: boolean;
  /** Where the files start with different students' numbers, the folder may be a whole class. */
  private readonly strangers: ReadonlySet<string>;

  /** `classWords` are the words of all the students' names. */
  constructor(
    student: string,
    files: readonly OwnFile[],
    private readonly names: ProblemNames,
    private readonly classWords: ReadonlySet<string>,
  ) {
    this.own = wordsOf(student).map(({ text }) => text);
    for (const { folders } of files)
      for (let depth = 0; depth <= folders.length; depth++) {
        const path = folders.slice(0, depth).join('/');
        this.counts.set(path, (this.counts.get(path) ?? 0) + 1);
      }
    const numbers = new Set(
      files.flatMap(({ stem }) => /^\d{4,}/.exec(stem)?.filter((each) => !names.named(each)) ?? []),
    );
    this.strangers = numbers.size > 1 ? numbers : new Set();
    this.countsFromZero = files.some(({ folders, stem }) =>
      [...folders, stem].some((name) => positionOf(keyOf(name))?.position === 0),
    );
  }

  /** Nothing if neither its name nor its place tells. */
  read(file: OwnFile): Match | undefined {
    const { folders, stem } = file;
    const byName = this.byName(stem);
    const byFolders = folders.flatMap((folder, index) => {
      const match = this.byFolder(folders.slice(0, index + 1));
      // `T1/maze` needs no order, but in `01/maze` the number may be a student's.
      const isIdle = byName && 'problem' in byName && positionOf(keyOf(folder)) && !/^\d+$/.test(folder);
      return !match || ('why' in match && isIdle) ? [] : [match];
    });
    const byFolder = agreed(byFolders);
    if (byFolder && 'why' in byFolder) return byFolder;
    const isNamedFolder = byFolder !== undefined && byFolder.basis !== 'order';
    // In a problem's own folder, `a.cpp` and `1.cpp` are only names that are quick to type.
    const isQuick = isNamedFolder && positionOf(keyOf(stem))?.isBare && !this.names.named(stem);
    if (byName && !isQuick) return agreed([byName, ...byFolders]);
    const rest = keyOf(this.unexplained(this.wordsIn(withoutCopyMarks(stem))));
    const isUnnamed = rest === '' || NAMES.unnamed.test(rest);
    const isAlone = this.counts.get(folders.join('/')) === 1;
    if (byFolder)
      return isUnnamed || (isAlone && !NAMES.helper.test(rest) && !this.namesClassmate(stem))
        ? { ...byFolder, basis: byFolder.basis === 'order' || byFolder.basis === 'map' ? byFolder.basis : 'folder' }
        : { why: gradeText.notTheSolution };
    return isUnnamed && this.names.only ? { problem: this.names.only, basis: 'only-problem' } : undefined;
  }

  /** A folder beside the student's other work may hold old copies, or be another student's. */
  private byFolder(path: readonly string[]): Match | undefined {
    const name = withoutZip(path[path.length - 1]);
    const rest = keyOf(this.unexplained(this.wordsIn(withoutCopyMarks(name))));
    if (!this.names.named(name) && keyOf(name) === keyOf(this.own.join(' '))) return undefined;
    const match = this.byName(name);
    if (match || rest === '' || NAMES.plainFolder.test(rest)) return match;
    const holdsAll = this.counts.get(path.join('/')) === this.counts.get('');
    return holdsAll && !this.namesClassmate(name) ? undefined : { why: gradeText.strangeFolder(name) };
  }

  private byName(name: string): Match | undefined {
    const plain = withoutCopyMarks(name);
    // `x (2)` may be a copy of x, or the problem x-2.
    const whole = agreed([name, plain].flatMap((each) => this.names.named(each) ?? []));
    if (whole) return whole;
    const words = this.wordsIn(plain);
    const runs = this.names.runsIn(words);
    const rest = this.unexplained(
      words.filter((_, index) => !runs.some(({ from, to }) => from <= index && index < to)),
    );
    if (runs.length === 0) return this.ordered(keyOf(words)) ?? this.ordered(keyOf(rest));
    const matches = runs.map(({ match }) => match);
    if (rest.length === 0) return agreed(matches);
    // `2-maze` numbers the problem, but `maze-2` may be another.
    const label = positionOf(keyOf(rest));
    if (!label || (label.isBare && rest[0].start > words[runs[0].from].start))
      return { why: gradeText.otherWords(rest.map(({ text }) => text).join(' ')) };
    const byOrder = this.ordered(keyOf(rest));
    return agreed(byOrder && 'problem' in byOrder ? [...matches, byOrder] : matches);
  }

  private ordered(key: string): Match | undefined {
    const match = this.names.ordered(key);
    return match && 'problem' in match && this.countsFromZero ? { why: gradeText.countsFromZero } : match;
  }

  /** A Chinese name runs on into a Chinese title. */
  private wordsIn(name: string): Word[] {
    const chinese = this.own.filter((word) => /^\p{sc=Han}{2,}$/u.test(word));
    return wordsOf(chinese.reduce((text, word) => text.replace(word, ` ${word} `), name));
  }

  private isClassmate({ text }: Word): boolean {
    return (this.classWords.has(text) || this.strangers.has(text)) && !this.own.includes(text);
  }

  private namesClassmate(name: string): boolean {
    return wordsOf(name).some((word) => word.text.length > 1 && this.isClassmate(word));
  }

  /** Drops the student's own name and number, and remarks. Beside their own number, a Chinese name is theirs too. */
  private unexplained(words: readonly Word[]): Word[] {
    const isSigned = words.some(({ text }) => /^\d{4,}$/.test(text) && this.own.includes(text));
    const isHarmless = ({ text }: Word): boolean =>
      NAMES.remark.test(text) || (isSigned && /^\p{sc=Han}{2,4}$/u.test(text) && !positionOf(text));
    return words.filter((word) => !this.own.includes(word.text) && (this.isClassmate(word) || !isHarmless(word)));
  }
}
