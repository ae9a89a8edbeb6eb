import { once } from 'node:events';
import { asFault } from '../../app/faults.js';
import { receive } from '../../app/receiving.js';
import { languagesOf } from '../../app/workspace/workspace.js';
import { Fault } from '../../base/model/fault.js';
import { exchangeText } from '../../base/text/exchange.js';
import { usageText } from '../../base/text/usage.js';
import { listenForTasks } from '../server/companion.js';
import { type Context, EXIT, print } from './context.js';
import { warningLines } from './exchange-commands.js';

export interface ListenOptions {
  readonly port?: number;
  readonly language?: string;
}

/** Ends only by an interruption. */
export async function listenCommand(
  { workspace, screen, json, signal }: Context,
  { port, language }: ListenOptions,
): Promise<number> {
  if (json) throw new Fault(usageText.unknownOption('--json', undefined));
  if (language !== undefined) languagesOf(workspace).named(language);
  const { paint } = screen;
  const server = await listenForTasks(port, async (body) => {
    try {
      const { id, title, cases, file, isNew, warnings } = await receive(workspace, body, language, signal);
      const parts = [
        paint.bold(screen.word(id)),
        screen.word(title.en),
        screen.say(isNew ? exchangeText.contents(cases, 0) : exchangeText.receivedBefore),
        screen.path(file),
      ];
      print([parts.join(paint.dim(' · ')), ...warningLines(screen, warnings)]);
      return true;
    } catch (error) {
      print([paint.red(screen.say(exchangeText.notImported)) + screen.fault(asFault(error))], process.stderr);
      return false;
    }
  });
  print(screen.paragraph(exchangeText.listening(server.port)));
  if (!signal.aborted) await once(signal, 'abort');
  await server.close();
  return EXIT.interrupted;
}
