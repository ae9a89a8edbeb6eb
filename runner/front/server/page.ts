import { randomBytes, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { workspaceId } from '../../app/editing.js';
import { JobPool } from '../../app/jobs/pool.js';
import type { Workspace } from '../../app/workspace/workspace.js';
import { packaged } from '../../base/files/installation.js';
import { namesIn } from '../../base/files/read.js';
import { Fault } from '../../base/model/fault.js';
import type { Locale } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';
import { serverText } from '../../base/text/server.js';
import { contestRoutes } from './contest-routes.js';
import { isOwnHost, LOOPBACK, serveOnLoopback } from './loopback.js';
import { practiceRoutes } from './practice-routes.js';
import { problemRoutes } from './problem-routes.js';
import { Requests, troubleOf } from './requests.js';
import { Submissions } from './submissions.js';

const USUAL_PORT = 7420;
const ANY_PORT = 0;
const LARGEST_BODY = 8 * MB;
const ASSET_TYPES = new Map(
  Object.entries({ '.js': 'text/javascript', '.css': 'text/css', '.woff2': 'font/woff2', '.svg': 'image/svg+xml' }),
);
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-store',
};

function shell(workspace: Workspace, token: string, locale: Locale): string {
  return `<!doctype html>
<html lang="${locale}" data-workspace="${workspaceId(workspace)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pocket Judge</title>
<link rel="icon" href="/${token}/assets/icon.svg">
<link rel="stylesheet" href="/${token}/assets/style.css">
<script type="module" src="/${token}/assets/main.js"></script>
<body></body>
</html>
`;
}

/** All but the page itself is under the token, so that no cookie is needed: other ports would be sent one too. */
function routes(workspace: Workspace, requests: Requests, token: string, locale: Locale): Hono {
  const submissions = new Submissions(requests);
  return new Hono()
    .use(
      bodyLimit({
        maxSize: LARGEST_BODY,
        onError: (context) => context.json({ text: serverText.tooLarge(LARGEST_BODY) }, 413),
      }),
    )
    .get('/', (context) => context.html(shell(workspace, token, locale)))
    .get(`/${token}/assets/:name`, (context) => {
      const name = context.req.param('name');
      const type = namesIn(packaged('dist', 'web')).includes(name) && ASSET_TYPES.get(extname(name));
      return type
        ? new Response(readFileSync(packaged('dist', 'web', name)), { headers: { 'content-type': type } })
        : context.notFound();
    })
    .route(`/${token}/api/problems`, problemRoutes(workspace, requests, submissions))
    .route(`/${token}/api/contest`, contestRoutes(workspace, requests, submissions))
    .route(`/${token}/api`, practiceRoutes(workspace))
    .onError((error, context) => context.json(troubleOf(error), error instanceof Fault ? 400 : 500));
}

function isAllowed({ headers, url }: Request, port: number, token: string): boolean {
  const [host, origin] = [headers.get('host') ?? '', headers.get('origin')];
  if (!isOwnHost(host, port) || (origin !== null && origin !== `http://${host}`)) return false;
  const { pathname, searchParams } = new URL(url);
  const given = Buffer.from(pathname === '/' ? (searchParams.get('token') ?? '') : pathname.split('/')[1]);
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

export async function servePage(
  workspace: Workspace,
  port: number | undefined,
  locale: Locale,
): Promise<{ address: string; close(): Promise<void> }> {
  const token = randomBytes(16).toString('hex');
  const requests = new Requests();
  const app = routes({ ...workspace, pool: new JobPool() }, requests, token, locale);
  // The browser keeps unsaved text and preferences by port, so a restarted server takes its last port if it may.
  const portKey = workspace.cache.key('port', workspace.root, port);
  const last = workspace.cache.restore<number>(portKey);
  const ports = port ? [port] : [...(last ? [last] : []), port ?? USUAL_PORT, ANY_PORT];
  const server = await serveOnLoopback(ports, async (request, own) => {
    const refusal = { status: 403, headers: { 'content-type': 'text/plain; charset=utf-8' } };
    const response = isAllowed(request, own, token)
      ? await app.fetch(request)
      : new Response(`${serverText.forbidden.en}\n${serverText.forbidden.zh}\n`, refusal);
    for (const [name, value] of Object.entries(HEADERS))
      if (!response.headers.has(name)) response.headers.set(name, value);
    return response;
  });
  workspace.cache.store(portKey, server.port);
  return {
    address: `http://${LOOPBACK}:${server.port}/?token=${token}`,
    async close() {
      await server.close();
      await requests.stopAll();
    },
  };
}
