import type { ExportRequest } from '../../app/exporting.js';
import type { ImportRequest } from '../../app/importing.js';
import { helpText } from '../../base/text/usage.js';
import { type Definition, numberIn } from './definition.js';
import type { ListenOptions } from './listen-command.js';

export const EXCHANGE_COMMANDS = {
  import(command, { say, choose }) {
    command
      .argument('<SOURCE>', say(helpText.source))
      .option('--into <DIR>', say(helpText.into))
      .option('--id <ID>', say(helpText.id))
      .option('--replace', say(helpText.replace))
      .option('--convention <NAME>', say(helpText.convention))
      .action((source: string, options: ImportRequest) =>
        choose(async (context) =>
          (await import('./exchange-commands.js')).importCommand(context, { ...options, source }),
        ),
      );
  },
  export(command, { say, choose }) {
    command
      .argument('<PROBLEM>', say(helpText.problem))
      .option('--format <icpc|icpc-2025-09|pairs>', say(helpText.format))
      .option('--to <PATH>', say(helpText.exportTo))
      .action((problem: string, options: ExportRequest) =>
        choose(async (context) =>
          (await import('./exchange-commands.js')).exportCommand(context, { ...options, problem }),
        ),
      );
  },
  listen(command, { say, choose }) {
    command
      .option('--port <N>', say(helpText.port), numberIn('--port', 0, 65_535))
      .option('--language <L>', say(helpText.starterLanguage))
      .action((options: ListenOptions) =>
        choose(async (context) => (await import('./listen-command.js')).listenCommand(context, options)),
      );
  },
} satisfies Partial<Record<keyof typeof helpText, Definition>>;
