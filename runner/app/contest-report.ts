import { resolve } from 'node:path';
import type { Contest, ContestReport } from '../base/model/contest.js';
import { Fault } from '../base/model/fault.js';
import type { AttemptDetail, Lesson } from '../base/model/history.js';
import { gatherSource } from '../engine/compile/gather.js';
import { isSolved, rulesOf } from '../learning/contest/rules.js';
import { lessonOf } from '../learning/practice/progress.js';
import { attemptsInContest, jobSettingsOf, recordLesson } from '../learning/store/attempts.js';
import { saveContestEnd } from '../learning/store/contests.js';
import { latestContest, scoreboardOf } from './contests.js';
import { readProblem } from './entry.js';
import { judgementOf } from './jobs/run-job.js';
import type { LocalJob } from './local-job.js';
import { basisOf, jobOf, localProgram, runLocally } from './local-job.js';
import { problemWithKey } from './workspace/shelves.js';
import type { Workspace } from './workspace/workspace.js';
import { languagesOf } from './workspace/workspace.js';

/** The attempt's job, as it was sent. One from before schema 2 may have asked for the sandbox, so it gets it. */
async function jobAgain(workspace: Workspace, attempt: AttemptDetail): Promise<LocalJob | undefined> {
  const found = problemWithKey(workspace.root, attempt.problemKey);
  if (!found) return undefined;
  const problem = await readProblem(workspace, found);
  const basis = basisOf(workspace, problem);
  const work = { task: { kind: 'judge' }, explain: true } as const;
  const sent = jobSettingsOf(workspace.store, attempt.id);
  if (sent) {
    const folder = resolve(attempt.file, ...sent.program.source.main.split('/').map(() => '..'));
    return jobOf(
      { ...basis, job: { ...basis.job, languages: sent.languages } },
      { program: sent.program, folder },
      work,
    );
  }
  const language = languagesOf(workspace).named(attempt.language);
  const source = gatherSource(attempt.file, attempt.source, language, 'own-headers');
  return jobOf(basis, localProgram(source, { language: language.id, sandbox: 'where-possible' }), work);
}

/** Judges a stored submission again, to explain it. If it no longer fails as it did, what was noted then stands. */
async function explained(workspace: Workspace, attempt: AttemptDetail, signal: AbortSignal): Promise<Lesson> {
  try {
    const again = await jobAgain(workspace, attempt);
    if (!again) return attempt.lesson;
    const events = runLocally(workspace, () => again, signal);
    const { judgement, explanation } = await judgementOf(events, ({ verdict }) => verdict === attempt.verdict);
    if (!explanation) return attempt.lesson;
    const lesson = lessonOf(judgement, explanation);
    recordLesson(workspace.store, attempt, lesson);
    return lesson;
  } catch (error) {
    if (error instanceof Fault) return attempt.lesson;
    throw error;
  }
}

/** Stops the clock and explains each problem's last failure. The contest closes only once the report is ready. */
export async function finishContest(workspace: Workspace, signal: AbortSignal): Promise<ContestReport> {
  const { store } = workspace;
  const known = latestContest(workspace);
  const stopped = { ...known, endsAt: Math.min(known.endsAt, Date.now()) };
  if (!known.closed) saveContestEnd(store, stopped);

  const attempts = attemptsInContest(store, known.number);
  const attemptsAt = (key: string): AttemptDetail[] => attempts.filter(({ problemKey }) => problemKey === key);
  const nameOf = ({ problem, problemKey }: AttemptDetail): string =>
    known.set.problems[known.keys.indexOf(problemKey)] ?? problem;
  const lessons = [];
  for (const key of known.keys) {
    const failure = attemptsAt(key).findLast(({ verdict }) => verdict !== 'AC' && verdict !== 'JE');
    if (!failure) continue;
    const lesson = known.closed ? failure.lesson : await explained(workspace, failure, signal);
    lessons.push({ id: failure.id, problem: nameOf(failure), verdict: failure.verdict, lesson });
  }
  const contest: Contest = { ...stopped, closed: true };
  if (!known.closed) saveContestEnd(store, contest);
  const board = scoreboardOf(workspace, contest);
  return {
    ...board,
    timeline: attempts.map((attempt) => ({
      id: attempt.id,
      elapsedMs: Date.parse(attempt.at) - contest.startedAt,
      problem: nameOf(attempt),
      verdict: attempt.verdict,
      score: attempt.score,
    })),
    lessons,
    upsolve: board.addresses.filter((_, index) => !isSolved(rulesOf(contest), attemptsAt(contest.keys[index]))),
  };
}
