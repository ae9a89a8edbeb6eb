import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { openWorkshop } from '../compile/workshop.js';
import { DEFAULT_DURATION_MS, parseDuration, readSetFile, shippedSets } from '../contest/sets.js';
import { concealed, rank } from '../contest/standings.js';
import { isFile } from '../document/read.js';
import { Random } from '../input/random.js';
import { type Contest, type ContestReport, type ContestSet, RULES, type Scoreboard } from '../model/contest.js';
import { Fault } from '../model/fault.js';
import type { AttemptDetail, Lesson } from '../model/history.js';
import { lessonOf } from '../practice/progress.js';
import { attemptsInContest, recordLesson } from '../store/attempts.js';
import { beginContest, closedContests, openContest, saveContestEnd } from '../store/contests.js';
import { Store } from '../store/store.js';
import { contestText } from '../text/contest.js';
import { plainName } from '../text/suggest.js';
import { findProblem } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';
import { type Filter, listProblems } from './catalogue.js';
import { openEntry } from './entry.js';
import { judgeQuietly } from './judging.js';

export interface ContestRequest extends Omit<Filter, 'status'> {
  /** A shipped set's id, or a YAML file. */
  readonly set?: string;
  readonly random?: number;
  readonly duration?: string;
  readonly rule?: string;
}

const DEFAULT_DRAW = 4;

async function drawnSet(
  workspace: Workspace,
  { random: count = DEFAULT_DRAW, tag, difficulty }: ContestRequest,
): Promise<ContestSet> {
  const unsolved = (await listProblems(workspace, { tag, difficulty })).listings.filter(
    ({ status, fault }) => status !== 'solved' && !fault,
  );
  if (unsolved.length < count) throw new Fault(contestText.tooFewToDraw(count, unsolved.length));
  const drawn = new Set(new Random(randomInt(2 ** 32)).shuffled(unsolved).slice(0, count));
  const problems = unsolved.filter((each) => drawn.has(each)).map(({ id }) => id);
  return { id: 'random', title: contestText.randomTitle, rule: 'icpc', durationMs: DEFAULT_DURATION_MS, problems };
}

async function chosenSet(workspace: Workspace, request: ContestRequest): Promise<ContestSet> {
  const { set, random, tag, difficulty } = request;
  const isDraw = [random, tag, difficulty].some((each) => each !== undefined);
  if (set === undefined ? isDraw : set === 'random') return drawnSet(workspace, request);
  if (set === undefined || isDraw) throw new Fault(contestText.chooseOne);
  const shipped = shippedSets();
  const file = resolve(workspace.cwd, set);
  const found =
    shipped.find(({ id }) => id === set) ?? (isFile(file) || /\.ya?ml$/i.test(set) ? readSetFile(file) : undefined);
  if (!found)
    throw new Fault(
      contestText.unknownSet(
        set,
        shipped.map(({ id }) => id),
      ),
    );
  return { ...found, problems: [...new Set(found.problems.map((each) => findProblem(workspace, each).id))] };
}

function scoreboardOf(store: Store, contest: Contest, now: number): Scoreboard {
  const { rule, problems } = contest.set;
  const sameProblems = (other: Contest): boolean =>
    other.set.problems.toSorted().join('/') === problems.toSorted().join('/');
  const rivals = closedContests(store).filter((other) => other.number < contest.number && sameProblems(other));
  const entrants = [contest, ...rivals].map((each) => ({
    contest: each,
    attempts: attemptsInContest(store, each.number),
  }));
  const isOver = contest.closed || now >= contest.endsAt;
  const standings = rank(entrants, rule, problems, isOver ? contest.set.durationMs : now - contest.startedAt);
  return {
    contest,
    leftMs: isOver ? 0 : contest.endsAt - now,
    standings: rule === 'oi' && !isOver ? concealed(standings) : standings,
  };
}

export async function startContest(workspace: Workspace, request: ContestRequest): Promise<Scoreboard> {
  const set = await chosenSet(workspace, request);
  const durationMs = request.duration === undefined ? set.durationMs : parseDuration(request.duration);
  const rule = RULES.find((each) => plainName(each) === plainName(request.rule ?? set.rule));
  if (!durationMs) throw new Fault(contestText.badDuration(request.duration ?? ''));
  if (!rule) throw new Fault(contestText.unknownRule(request.rule ?? '', RULES));
  const store = Store.of(workspace);
  const contest = beginContest(store, { ...set, durationMs, rule }, Date.now());
  return scoreboardOf(store, contest, contest.startedAt);
}

/** The running contest, or else the last. */
export function contestStatus(workspace: Workspace): Scoreboard {
  const store = Store.of(workspace);
  const contest = openContest(store) ?? closedContests(store).at(-1);
  if (!contest) throw new Fault(contestText.noContest);
  return scoreboardOf(store, contest, Date.now());
}

export function contestChoices(workspace: Workspace): { sets: ContestSet[]; past: Scoreboard[] } {
  const store = Store.of(workspace);
  return {
    sets: shippedSets(),
    past: closedContests(store).map((contest) => scoreboardOf(store, contest, Date.now())),
  };
}

/** Judges a stored submission again, to explain it. If that is no longer possible, what was noted then stands. */
async function explained(workspace: Workspace, attempt: AttemptDetail, signal: AbortSignal): Promise<Lesson> {
  try {
    const entry = await openEntry(workspace, attempt, attempt.source);
    const workshop = await openWorkshop(workspace.cache, entry.languages, signal);
    try {
      const { judgement, explain } = await judgeQuietly(workshop, entry, entry.problem.cases, {});
      if (judgement.verdict === 'AC') return attempt.lesson;
      const lesson = lessonOf({ ...judgement, ...(await explain()) });
      recordLesson(Store.of(workspace), attempt, lesson);
      return lesson;
    } finally {
      await workshop.close();
    }
  } catch (error) {
    if (error instanceof Fault) return attempt.lesson;
    throw error;
  }
}

/** Stops the clock and explains each problem's last failure. The contest closes only once the report is ready. */
export async function finishContest(workspace: Workspace, signal: AbortSignal): Promise<ContestReport> {
  const store = Store.of(workspace);
  const known = openContest(store) ?? closedContests(store).at(-1);
  if (!known) throw new Fault(contestText.noContest);
  const stopped = { ...known, endsAt: Math.min(known.endsAt, Date.now()) };
  if (!known.closed) saveContestEnd(store, stopped);

  const attempts = attemptsInContest(store, known.number);
  const lessons = [];
  for (const problem of known.set.problems) {
    const failure = attempts.findLast(
      (each) => each.problem === problem && each.verdict !== 'AC' && each.verdict !== 'JE',
    );
    if (failure)
      lessons.push({
        id: failure.id,
        problem,
        verdict: failure.verdict,
        lesson: known.closed ? failure.lesson : await explained(workspace, failure, signal),
      });
  }
  const contest = { ...stopped, closed: true };
  if (!known.closed) saveContestEnd(store, contest);
  const counts = (problem: string): AttemptDetail[] =>
    attempts.filter((each) => each.problem === problem).slice(contest.set.rule === 'oi' ? -1 : 0);
  return {
    ...scoreboardOf(store, contest, Date.now()),
    timeline: attempts.map(({ id, at, problem, verdict, score }) => ({
      id,
      elapsedMs: Date.parse(at) - contest.startedAt,
      problem,
      verdict,
      score,
    })),
    lessons,
    upsolve: contest.set.problems.filter((problem) => !counts(problem).some(({ verdict }) => verdict === 'AC')),
  };
}
