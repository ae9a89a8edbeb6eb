import { once } from 'node:events';
import { openInBrowser } from '../../app/browser.js';
import { serverText } from '../../base/text/server.js';
import { servePage } from '../server/page.js';
import { type Context, EXIT, print, printJson } from './context.js';

export interface WebOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** Ends only by an interruption. */
export async function webCommand(
  { workspace, screen, json, signal }: Context,
  { port, open }: WebOptions,
): Promise<number> {
  const { address, close } = await servePage(workspace, port, screen.options.locale);
  if (json) printJson({ address });
  else print([...screen.paragraph(serverText.serving), address]);
  if (open) openInBrowser(address);
  if (!signal.aborted) await once(signal, 'abort');
  await close();
  return EXIT.interrupted;
}
