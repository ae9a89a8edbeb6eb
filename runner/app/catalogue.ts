import { decodeText } from '../base/document/encoding.js';
import { slice } from '../base/files/bytes.js';
import { withBytes } from '../base/files/read.js';
import type { ProblemSummary, ProblemView } from '../base/model/catalogue.js';
import { Fault } from '../base/model/fault.js';
import type { Status } from '../base/model/history.js';
import type { Data, ProblemFolder } from '../base/model/problem.js';
import { type Locale, verbatim } from '../base/model/text.js';
import { KB } from '../base/model/units.js';
import { practiceText } from '../base/text/practice.js';
import { plainName } from '../base/text/suggest.js';
import { tagName } from '../base/text/tags.js';
import { loadInfo } from '../engine/problem/load.js';
import { readPage } from '../engine/problem/statement.js';
import { statuses } from '../learning/store/attempts.js';
import { StoreFault } from '../learning/store/store.js';
import { openProblem } from './entry.js';
import { loadCourse } from './workspace/course.js';
import { allProblems, claimOldHistory } from './workspace/problems.js';
import type { FoundProblem } from './workspace/shelves.js';
import type { Workspace } from './workspace/workspace.js';

const LONGEST_SAMPLE = 16 * KB;

export interface Filter {
  readonly tag?: string;
  /** A level, or a range such as `2-3`. */
  readonly difficulty?: string;
  readonly status?: string;
}

const STATUSES = ['new', 'attempted', 'solved', 'unsolved'];

async function describe(workspace: Workspace, place: ProblemFolder): Promise<Omit<ProblemSummary, 'status'>> {
  const { id } = place;
  try {
    const { title, tags, difficulty } = await loadInfo(place, workspace.cache);
    return { id, title, tags, difficulty };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { id, title: verbatim(id), tags: [], fault: { text: error.text, place: error.place } };
  }
}

function filtered(all: readonly ProblemSummary[], { tag, difficulty, status }: Filter): ProblemSummary[] {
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
export async function inCourseOrder(workspace: Workspace): Promise<FoundProblem[]> {
  const order = (await loadCourse(workspace)).chapters.flatMap((chapter) => chapter.problems);
  const rank = ({ id }: ProblemFolder): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return allProblems(workspace).sort((left, right) => rank(left) - rank(right));
}

/** Neither a broken problem nor a broken history hides the list; `trouble` is the history's. */
export async function listProblems(
  workspace: Workspace,
  filter: Filter = {},
): Promise<{ listings: ProblemSummary[]; trouble?: Fault }> {
  const { chapters } = await loadCourse(workspace);
  const places = await inCourseOrder(workspace);
  claimOldHistory(workspace, places);
  let known = new Map<string, Status>();
  let trouble: Fault | undefined;
  try {
    known = statuses(workspace.store);
  } catch (error) {
    if (!(error instanceof StoreFault)) throw error;
    trouble = error;
  }
  const described = await Promise.all(places.map((place) => describe(workspace, place)));
  const all = described.map(
    (each, index): ProblemSummary => ({
      ...each,
      chapter: chapters.find(({ problems }) => problems.includes(each.id))?.title,
      status: known.get(places[index].key) ?? 'new',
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
