import { Command, type CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Fault } from '../model/fault.js';
import { type Locale, type Text, verbatim } from '../model/text.js';
import { helpText, usageText } from '../text/usage.js';
import type { Context } from './context.js';

// A command's code is imported when it runs, so that no command pays for another's start-up.

export type Action = (context: Context) => number | Promise<number>;

interface JudgeOptions {
  readonly junit?: string;
  readonly case?: string[];
  readonly samples?: boolean;
  readonly all?: boolean;
  readonly jobs?: number;
  readonly language?: string;
  readonly explain: boolean;
}

const MOST_JOBS = 256;

function wholeNumber(option: string, least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (!(value >= least && value <= most)) throw new Fault(usageText.notAWholeNumber(option, typed, least, most));
    return value;
  };
}

/** Commander complains only in English. */
export function usageFault({ code, message }: CommanderError): Fault {
  const quoted = /'(.*?)'/.exec(message)?.[1] ?? '';
  if (code === 'commander.unknownOption')
    return new Fault(usageText.unknownOption(quoted, /Did you mean (?:one of )?(--[\w-]+)/.exec(message)?.[1]));
  if (code === 'commander.excessArguments') return new Fault(usageText.tooManyArguments);
  return new Fault(/missing/i.test(code) ? usageText.missing(quoted) : verbatim(message));
}

/** Parsing the arguments calls `choose` with what they ask for. */
export function createProgram(locale: Locale, choose: (action: Action) => void): Command {
  const say = (text: Text): string => text[locale];
  const titles = new Map(Object.entries(helpText.titles));
  const program = new Command('judge')
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ styleTitle: (title) => titles.get(title)?.[locale] ?? title })
    .helpOption('-h, --help', say(helpText.help))
    .helpCommand('help [command]', say(helpText.help));
  const withCommon = (command: Command): Command =>
    command.option('--json', say(helpText.json)).option('--locale <en|zh>', say(helpText.locale));
  const add = (name: string, about: Text): Command => withCommon(program.command(name).description(say(about)));
  const language = new Option('--language <L>', say(helpText.language));

  withCommon(program)
    .description(say(helpText.about))
    .usage('PROBLEM [FILE] [options]')
    .argument('[PROBLEM]', say(helpText.problem))
    .argument('[FILE]', say(helpText.file))
    .option('--junit <FILE>', say(helpText.junit))
    .option('--case <NAME>', say(helpText.case), (name: string, earlier: string[] = []) => [...earlier, name])
    .option('--samples', say(helpText.samples))
    .option('--all', say(helpText.all))
    .option('--jobs <N>', say(helpText.jobs), wholeNumber('--jobs', 1, MOST_JOBS))
    .addOption(language)
    .option('--no-explain', say(helpText.noExplain))
    .version(manifest.version, '-V, --version', say(helpText.version))
    .action((problem: string | undefined, file: string | undefined, options: JudgeOptions) => {
      if (problem === undefined) return program.help({ error: true });
      const request = { ...options, problem, file, caseNames: options.case ?? [] };
      choose(async (context) => (await import('./judge-command.js')).judgeCommand(context, request));
    });

  add('run', helpText.run)
    .argument('<PROBLEM>', say(helpText.problem))
    .argument('[FILE]', say(helpText.file))
    .option('--input <F>', say(helpText.input))
    .addOption(language)
    .action((problem: string, file: string | undefined, options: { input?: string; language?: string }) =>
      choose(async (context) =>
        (await import('./run-command.js')).runCommand(
          context,
          { problem, file, language: options.language },
          options.input,
        ),
      ),
    );
  add('list', helpText.list).action(() =>
    choose(async (context) => (await import('./catalogue-commands.js')).listCommand(context)),
  );
  add('show', helpText.show)
    .argument('<PROBLEM>', say(helpText.problem))
    .action((problem: string) =>
      choose(async (context) => (await import('./catalogue-commands.js')).showCommand(context, problem)),
    );
  add('init', helpText.init).action(() =>
    choose(async (context) => (await import('./setup-commands.js')).initCommand(context)),
  );
  add('doctor', helpText.doctor).action(() =>
    choose(async (context) => (await import('./setup-commands.js')).doctorCommand(context)),
  );
  return program;
}
