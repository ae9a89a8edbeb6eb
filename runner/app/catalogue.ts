import { slice } from '../compare/bytes.js';
import { LanguageTable } from '../compile/language-table.js';
import { decodeText } from '../document/encoding.js';
import { withBytes } from '../document/read.js';
import type { Listing, ProblemView } from '../model/catalogue.js';
import { Fault } from '../model/fault.js';
import type { Data } from '../model/problem.js';
import { type Locale, verbatim } from '../model/text.js';
import { KB } from '../model/units.js';
import { loadCourse } from '../problem/course.js';
import { loadInfo, loadProblem } from '../problem/load.js';
import { readStatement } from '../problem/statement.js';
import { allProblems, findProblem, type ProblemFolder } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';

const LONGEST_SAMPLE = 16 * KB;

async function listing(workspace: Workspace, place: ProblemFolder): Promise<Listing> {
  const { id } = place;
  try {
    const { title, tags } = await loadInfo(place, workspace.cache);
    return { id, title, tags, status: 'new' };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { id, title: verbatim(id), tags: [], status: 'new', fault: { text: error.text, place: error.place } };
  }
}

/** The course first, and then the rest by id. */
export async function inCourseOrder(workspace: Workspace): Promise<ProblemFolder[]> {
  const order = (await loadCourse(workspace)).chapters.flatMap((chapter) => chapter.problems);
  const rank = ({ id }: ProblemFolder): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return allProblems(workspace).sort((left, right) => rank(left) - rank(right));
}

/** One broken problem does not hide the others. */
export async function listProblems(workspace: Workspace): Promise<Listing[]> {
  return Promise.all((await inCourseOrder(workspace)).map((place) => listing(workspace, place)));
}

function sampleText(data: Data): string {
  if ('text' in data && data.text.length <= LONGEST_SAMPLE) return data.text;
  return withBytes(
    data,
    (bytes) => decodeText(slice(bytes, 0, LONGEST_SAMPLE)) + (bytes.size > LONGEST_SAMPLE ? '…' : ''),
  );
}

export async function viewProblem(workspace: Workspace, idOrPath: string, locale: Locale): Promise<ProblemView> {
  const { extensions } = new LanguageTable(workspace.settings);
  const { id, folder, title, tags, limits, cases, interactor, files } = await loadProblem(
    findProblem(workspace, idOrPath),
    workspace.cache,
    extensions,
  );
  const samples = cases.flatMap(({ sample, input, output }) =>
    sample && !interactor && !('seed' in input)
      ? [{ input: sampleText(input), output: output && sampleText(output) }]
      : [],
  );
  return { id, title, tags, limits, files, statement: readStatement(folder, locale), samples };
}
