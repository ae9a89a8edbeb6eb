import { Hono } from 'hono';
import { z } from 'zod';
import { unclosedContest } from '../../app/contest-clock.js';
import { closeExpiredContest } from '../../app/contest-expiry.js';
import { finishContest } from '../../app/contest-report.js';
import { contestChoices, contestStatus, startContest } from '../../app/contests.js';
import type { Workspace } from '../../app/workspace/workspace.js';
import type { ContestReport } from '../../base/model/contest.js';
import { Fault } from '../../base/model/fault.js';
import type { Clock, ContestLobby } from '../../base/model/page.js';
import { contestText } from '../../base/text/contest.js';
import { serverText } from '../../base/text/server.js';
import { bodyOf } from './parameters.js';
import type { Requests } from './requests.js';

const Start = z.object({
  set: z.string().optional(),
  random: z.int().min(1).max(26).optional(),
  rule: z.string().optional(),
  duration: z.string().optional(),
});

export function contestRoutes(workspace: Workspace, requests: Requests): Hono {
  let last: Promise<unknown> = Promise.resolve();
  /** Several tabs may see the time run out at once, so they take turns and only the first has work to do. */
  const inTurn = <Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> => {
    const result = last.then(() => requests.run(work));
    last = result.catch(() => {});
    return result;
  };
  const finish = (): Promise<ContestReport> => inTurn((signal) => finishContest(workspace, signal));
  return new Hono()
    .use(async (_context, next) => {
      await inTurn((signal) => closeExpiredContest(workspace, signal));
      await next();
    })
    .get('/clock', (context) => context.json({ contest: unclosedContest(workspace) } satisfies Clock))
    .get('/lobby', (context) =>
      context.json({
        ...contestChoices(workspace),
        running: unclosedContest(workspace) && contestStatus(workspace),
      } satisfies ContestLobby),
    )
    .get('/report', async (context) => {
      if (unclosedContest(workspace)) throw new Fault(contestText.alreadyRunning);
      return context.json(await finish());
    })
    .post('/start', async (context) => {
      const request = await bodyOf(context, Start);
      // The command line also takes a file here.
      if (request.set !== undefined && !contestChoices(workspace).sets.some(({ id }) => id === request.set))
        throw new Fault(serverText.badRequest);
      return context.json(await startContest(workspace, request));
    })
    .post('/finish', async (context) => context.json(await finish()));
}
