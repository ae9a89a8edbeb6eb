import { Hono } from 'hono';
import { z } from 'zod';
import { unclosedContest } from '../app/contest-guard.js';
import { contestChoices, contestStatus, finishContest, startContest } from '../app/contests.js';
import type { ContestReport } from '../model/contest.js';
import { Fault } from '../model/fault.js';
import type { Clock, ContestLobby } from '../model/page.js';
import { contestText } from '../text/contest.js';
import { serverText } from '../text/server.js';
import type { Workspace } from '../workspace/workspace.js';
import { bodyOf } from './requests.js';
import type { Jobs } from './streams.js';

const Start = z.object({
  set: z.string().optional(),
  random: z.int().min(1).max(26).optional(),
  rule: z.string().optional(),
  duration: z.string().optional(),
});

export function contestRoutes(workspace: Workspace, jobs: Jobs): Hono {
  let closing: Promise<ContestReport> | undefined;
  /** Several tabs may see the time run out at once. */
  const finish = (): Promise<ContestReport> => {
    closing ??= jobs
      .run((signal) => finishContest(workspace, signal))
      .finally(() => {
        closing = undefined;
      });
    return closing;
  };
  return new Hono()
    .use(async (_context, next) => {
      if ((unclosedContest(workspace)?.endsAt ?? Infinity) <= Date.now()) await finish();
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
