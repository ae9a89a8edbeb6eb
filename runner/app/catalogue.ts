import { slice } from '../compare/bytes.js';
import { decodeText } from '../document/encoding.js';
import { withBytes } from '../document/read.js';
import type { Listing, ProblemView } from '../model/catalogue.js';
import { Fault } from '../model/fault.js';
import type { Status } from '../model/history.js';
import type { Data } from '../model/problem.js';
import { type Locale, verbatim } from '../model/text.js';
import { KB } from '../model/units.js';
import { loadCourse } from '../problem/course.js';
import { loadInfo } from '../problem/load.js';
import { readPage } from '../problem/statement.js';
import { statuses } from '../store/attempts.js';
import { Store, StoreFault } from '../store/store.js';
import { practiceText } from '../text/practice.js';
import { plainName } from '../text/suggest.js';
import { tagName } from '../text/tags.js';
import { allProblems, type ProblemFolder } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';
import { openProblem } from './entry.js';

const LONGEST_SAMPLE = 16 * KB;

export interface Filter {
  readonly tag?: string;
  /** A level, or a range such as `2-3`. */
  readonly difficulty?: string;
  readonly status?: string;
}

const STATUSES = ['new', 'attempted', 'solved', 'unsolved'];

async function describe(workspace: Workspace, place: ProblemFolder): Promise<Omit<Listing, 'status'>> {
  const { id } = place;
  try {
    const { title, tags, difficulty } = await loadInfo(place, workspace.cache);
    return { id, title, tags, difficulty };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { id, title: verbatim(id), tags: [], fault: { text: error.text, place: error.place } };
  }
}

function filtered(all: readonly Listing[], { tag, difficulty, status }: Filter): Listing[] {
  const tags = [...new Set(all.flatMap((each) => each.tags))];
  const named = (locale: Locale): string | undefined =>
    tags.find((each) => plainName(tagName(each)[locale]) === plainName(tag ?? ''));
  const wantedTag = named('en') ?? named('zh');
  const wantedStatus = status === 'tried' ? 'attempted' : status;
  const [, low, high = low] = /^([1-5])(?:(?:-|\.\.)([1-5]))?$/.exec(difficulty ?? '') ?? [];
  if (tag !== undefined && !wantedTag) throw new Fault(practiceText.badFilter('--tag', tag, tags));
  if (wantedStatus !== undefined && !STATUSES.includes(wantedStatus))
    throw new Fault(practiceText.badFilter('--status', wantedStatus, STATUSES));
  if (difficulty !== undefined && !low) throw new Fault(practiceText.badDifficulty(difficulty));
  return all
    .filter((each) => !wantedTag || each.tags.includes(wantedTag))
    .filter((each) => !low || ((each.difficulty ?? 0) >= Number(low) && (each.difficulty ?? 0) <= Number(high)))
    .filter(
      (each) =>
        !wantedStatus || (wantedStatus === 'unsolved' ? each.status !== 'solved' : each.status === wantedStatus),
    );
}

/** The course first, and then the rest by id. */
export async function inCourseOrder(workspace: Workspace): Promise<ProblemFolder[]> {
  const order = (await loadCourse(workspace)).chapters.flatMap((chapter) => chapter.problems);
  const rank = ({ id }: ProblemFolder): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return allProblems(workspace).sort((left, right) => rank(left) - rank(right));
}

/** Neither a broken problem nor a broken history hides the list; `trouble` is the history's. */
export async function listProblems(
  workspace: Workspace,
  filter: Filter = {},
): Promise<{ listings: Listing[]; trouble?: Fault }> {
  const { chapters } = await loadCourse(workspace);
  let known = new Map<string, Status>();
  let trouble: Fault | undefined;
  try {
    known = statuses(Store.of(workspace));
  } catch (error) {
    if (!(error instanceof StoreFault)) throw error;
    trouble = error;
  }
  const described = await Promise.all((await inCourseOrder(workspace)).map((place) => describe(workspace, place)));
  const all = described.map(
    (each): Listing => ({
      ...each,
      chapter: chapters.find(({ problems }) => problems.includes(each.id))?.title,
      status: known.get(each.id) ?? 'new',
    }),
  );
  return { listings: filtered(all, filter), trouble };
}

function sampleText(data: Data): string {
  if ('text' in data && data.text.length <= LONGEST_SAMPLE) return data.text;
  return withBytes(
    data,
    (bytes) => decodeText(slice(bytes, 0, LONGEST_SAMPLE)) + (bytes.size > LONGEST_SAMPLE ? '…' : ''),
  );
}

export async function viewProblem(workspace: Workspace, idOrPath: string, locale: Locale): Promise<ProblemView> {
  const { id, folder, title, tags, limits, cases, interactor, files } = await openProblem(workspace, idOrPath);
  const samples = cases.flatMap(({ sample, input, output }) =>
    sample && !interactor && !('seed' in input)
      ? [{ input: sampleText(input), output: output && sampleText(output) }]
      : [],
  );
  return { id, title, tags, limits, files, statement: readPage(folder, 'statement', locale), samples };
}
