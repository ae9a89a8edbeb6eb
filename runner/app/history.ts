import { extname, join, resolve } from 'node:path';
import { Fault } from '../model/fault.js';
import {
  type Attempt,
  type Disclosed,
  localDay,
  type ReviewEntry,
  type Saved,
  type Statistics,
} from '../model/history.js';
import type { AttemptPage } from '../model/page.js';
import { verbatim } from '../model/text.js';
import { schedules } from '../practice/schedule.js';
import { activity, attemptById, listAttempts, practiceAttempts } from '../store/attempts.js';
import { Store } from '../store/store.js';
import { historyText } from '../text/history.js';
import { writeNewFile } from '../workspace/new-file.js';
import { findProblem } from '../workspace/problems.js';
import type { Workspace } from '../workspace/workspace.js';
import { listProblems } from './catalogue.js';
import { unclosedContest } from './contest-guard.js';

function discloser(workspace: Workspace): (attempt: Attempt) => Disclosed {
  const running = unclosedContest(workspace);
  return (attempt) => {
    if (attempt.contest !== running?.number || attempt.verdict === 'JE') return attempt;
    return running.set.rule === 'oi'
      ? { ...attempt, verdict: 'HIDDEN', score: null }
      : running.set.rule === 'icpc'
        ? { ...attempt, score: null }
        : attempt;
  };
}

/** A problem that has since been deleted still has its history. */
export function attemptsOf(workspace: Workspace, problem: string | undefined, limit: number | undefined): Disclosed[] {
  const store = Store.of(workspace);
  const id =
    problem === undefined || listAttempts(store, problem, 1).length > 0 ? problem : findProblem(workspace, problem).id;
  return listAttempts(store, id, limit).map(discloser(workspace));
}

export function savedSource(workspace: Workspace, attempt: number): Saved {
  const found = attemptById(Store.of(workspace), attempt);
  if (!found) throw new Fault(historyText.noSuchAttempt(attempt));
  const { id, problem, at, file, source } = found;
  return { id, problem, at, file, source };
}

/** The source and why it failed; but not why, for a problem of a contest that is not closed. */
export function attemptPage(workspace: Workspace, attempt: number): AttemptPage {
  const saved = savedSource(workspace, attempt);
  const isHeldBack = unclosedContest(workspace)?.set.problems.includes(saved.problem);
  return isHeldBack ? saved : { ...saved, lesson: attemptById(Store.of(workspace), attempt)?.lesson };
}

/** To `solutions/PROBLEM.ext` if that is free, and otherwise beside it. Nothing is ever overwritten. */
export function restoreSource(
  workspace: Workspace,
  attempt: number,
  to: string | undefined,
): { file: string; problem: string } {
  const { problem, file: original, source } = savedSource(workspace, attempt);
  const usual = ['', `.attempt-${attempt}`].map((suffix) =>
    join(workspace.root, 'solutions', problem + suffix + extname(original)),
  );
  const choices = to === undefined ? usual : [resolve(workspace.cwd, to)];
  const file = choices.find((each) => writeNewFile(each, source));
  if (!file) throw new Fault(historyText.restoreTaken, { file: choices[choices.length - 1] });
  return { file, problem };
}

/** The mistake notebook, the soonest due first. A running contest's problems are left out. */
export async function reviewEntries(workspace: Workspace): Promise<ReviewEntry[]> {
  const store = Store.of(workspace);
  const hidden = unclosedContest(workspace)?.set.problems ?? [];
  const all = schedules(practiceAttempts(store)).filter(({ problem }) => !hidden.includes(problem));
  const titles = new Map((await listProblems(workspace)).listings.map(({ id, title }) => [id, title]));
  return all.flatMap(({ problem, failures, lastFailure, solved, dueAt }) => {
    const failure = attemptById(store, lastFailure);
    if (!failure) return [];
    const { id, at, verdict, lesson } = failure;
    const timing = {
      dueAt: dueAt === null ? null : new Date(dueAt).toISOString(),
      due: dueAt !== null && dueAt <= Date.now(),
    };
    return [
      {
        problem,
        title: titles.get(problem) ?? verbatim(problem),
        failures,
        lastFailure: { id, at, verdict, lesson },
        solved,
        ...timing,
      },
    ];
  });
}

export async function statistics(workspace: Workspace): Promise<Statistics> {
  const { days, mistakes } = activity(Store.of(workspace));
  const { listings } = await listProblems(workspace);
  const solved = listings.filter(({ status }) => status === 'solved');
  const withTag = (tag: string, among: typeof listings): number =>
    among.filter(({ tags }) => tags.includes(tag)).length;
  const tags = [...new Set(listings.flatMap((each) => each.tags))].map((tag) => ({
    tag,
    solved: withTag(tag, solved),
    total: withTag(tag, listings),
  }));
  return {
    attempts: Object.values(days).reduce((total, count) => total + count, 0),
    solved: solved.length,
    problems: listings.length,
    tags: tags.sort((left, right) => right.solved - left.solved || right.total - left.total),
    mistakes,
    days,
    today: localDay(new Date()),
  };
}
