import { Hono } from 'hono';
import { z } from 'zod';
import { unclosedContest } from '../../app/contest-clock.js';
import { closeExpiredContest } from '../../app/contest-expiry.js';
import { finishContest, pastReport } from '../../app/contest-report.js';
import { clockOf, contestChoices, contestStatus, startContest } from '../../app/contests.js';
import type { Workspace } from '../../app/workspace/workspace.js';
import { Fault } from '../../base/model/fault.js';
import type { ContestLobby } from '../../base/model/page.js';
import { serverText } from '../../base/text/server.js';
import { bodyOf } from './parameters.js';
import type { Requests } from './requests.js';
import type { Submissions } from './submissions.js';

const Start = z.object({
  set: z.string().optional(),
  random: z.int().min(1).max(26).optional(),
  rule: z.string().optional(),
  duration: z.string().optional(),
});

export function contestRoutes(workspace: Workspace, requests: Requests, submissions: Submissions): Hono {
  let last: Promise<unknown> = Promise.resolve();
  /** Several tabs may see the time run out at once, so they take turns and only the first has work to do. */
  const inTurn = <Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> => {
    const result = last.then(() => requests.run(work));
    last = result.catch(() => {});
    return result;
  };
  return new Hono()
    .use(async (_context, next) => {
      await inTurn((signal) => closeExpiredContest(workspace, signal, () => submissions.contestSettled()));
      await next();
    })
    .get('/clock', (context) => context.json(clockOf(workspace)))
    .get('/lobby', (context) =>
      context.json({
        ...contestChoices(workspace),
        running: unclosedContest(workspace) && contestStatus(workspace),
      } satisfies ContestLobby),
    )
    .get('/report/:number{[0-9]{1,15}}?', async (context) => {
      const number = Number(context.req.param('number')) || undefined;
      return context.json(await inTurn((signal) => pastReport(workspace, number, signal)));
    })
    .post('/start', async (context) => {
      const request = await bodyOf(context, Start);
      // The command line also takes a file here.
      if (request.set !== undefined && !contestChoices(workspace).sets.some(({ id }) => id === request.set))
        throw new Fault(serverText.badRequest);
      return context.json(await startContest(workspace, request));
    })
    .post('/finish', async (context) => {
      await submissions.contestSettled();
      return context.json(await inTurn((signal) => finishContest(workspace, signal)));
    });
}
