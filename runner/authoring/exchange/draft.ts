import type { Case, Convention, Data, DeclaredSolution, Group, Limits, ProblemInfo } from '../../base/model/problem.js';
import type { Text } from '../../base/model/text.js';
import type { Workshop } from './workshop.js';

export type Content = Data | { readonly bytes: Buffer };

export interface DraftCase extends Omit<Case, 'input'> {
  readonly input: Data;
  /** The name to use if `name` is taken. */
  readonly fullName?: string;
}

/** How to find the time limit of a package that gives none. */
export interface Timing {
  readonly solutions: readonly DeclaredSolution[];
  readonly multiplier: number;
  readonly resolutionMs: number;
}

const LONGEST_ID = 48;

export function idFrom(name: string): string {
  const words = name
    .normalize('NFKC')
    .replace(/\.(zip|kpp|xml)$/i, '')
    .replace(/[^\p{L}\p{N}_]+/gu, '-');
  return (
    [...words]
      .slice(0, LONGEST_ID)
      .join('')
      .replace(/^[-_]+|-+$/g, '') || 'problem'
  );
}

/** A problem on its way between formats. Paths are relative to the folder that it will become. */
export class Draft {
  readonly id: string;
  title?: Text;
  tags: readonly string[] = [];
  limits: Partial<Limits> = {};
  sameTime?: boolean;
  /** A built-in checker's name, or a program's path. */
  checker?: string;
  tolerance?: number;
  checkerArguments?: readonly string[];
  interactor?: string;
  /** Its interactor did not come with it. */
  interactive?: boolean;
  guessedInput?: string;
  mayLackCases?: boolean;
  convention?: Convention;
  namedFiles?: ProblemInfo['files'];
  groups: Group[] = [];
  cases: DraftCase[] = [];
  readonly solutions: DeclaredSolution[] = [];
  timing?: Timing;
  /** The part of reading that runs the package's programs. It waits until the problem is sure to be wanted. */
  readonly steps: ((workshop: Workshop) => Promise<void>)[] = [];
  readonly files = new Map<string, Content>();
  readonly warnings: Text[] = [];

  constructor(
    name: string,
    /** The format or the address that it came from. */
    readonly origin: string,
  ) {
    this.id = idFrom(name);
  }

  warn(text: Text): void {
    if (!this.warnings.some(({ en }) => en === text.en)) this.warnings.push(text);
  }
}
