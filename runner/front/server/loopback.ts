import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { errorCode, Fault } from '../../base/model/fault.js';
import { serverText } from '../../base/text/server.js';

export interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

export const LOOPBACK = '127.0.0.1';

/** A page that points its own name at this machine still sends that name. */
export function isOwnHost(host: string | undefined, port: number): boolean {
  return [LOOPBACK, 'localhost'].some((name) => host === `${name}:${port}` || (port === 80 && host === name));
}

/** Serves on the first of these ports that is free; 0 is any. */
export async function serveOnLoopback(
  ports: readonly number[],
  answer: (request: Request, port: number) => Response | Promise<Response>,
): Promise<Listening> {
  let port = 0;
  const server = createServer(getRequestListener((request) => answer(request, port)));
  for (const wanted of ports) {
    try {
      await once(server.listen(wanted, LOOPBACK), 'listening');
    } catch (error) {
      if (errorCode(error) === 'EADDRINUSE' || errorCode(error) === 'EACCES') continue;
      throw error;
    }
    const address = server.address();
    port = typeof address === 'object' && address ? address.port : wanted;
    return {
      port,
      async close() {
        const closed = once(server.close(), 'close');
        server.closeAllConnections();
        await closed;
      },
    };
  }
  throw new Fault(serverText.portInUse(ports));
}
