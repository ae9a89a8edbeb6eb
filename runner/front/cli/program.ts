import { Command, type CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { Fault } from '../../base/model/fault.js';
import { type Locale, type Text, verbatim } from '../../base/model/text.js';
import { helpText, usageText } from '../../base/text/usage.js';
import { defineJudging, isSubcommand, SUBCOMMANDS } from './commands.js';
import type { Action } from './definition.js';

/** Commander complains only in English. */
export function usageFault({ code, message }: CommanderError): Fault {
  const quoted = /'(.*?)'/.exec(message)?.[1] ?? '';
  if (code === 'commander.unknownOption')
    return new Fault(usageText.unknownOption(quoted, /Did you mean (?:one of )?(--[\w-]+)/.exec(message)?.[1]));
  if (code === 'commander.unknownCommand')
    return new Fault(usageText.unknownCommand(quoted, /Did you mean (?:one of )?(\w+)/.exec(message)?.[1]));
  if (code === 'commander.excessArguments') return new Fault(usageText.tooManyArguments);
  return new Fault(/missing/i.test(code) ? usageText.missing(quoted) : verbatim(message));
}

/** Defines only the commands that these words can reach. Parsing them calls `choose` with what they ask for. `taken` is a command's name that stands for a problem here. */
export function createProgram(
  words: readonly string[],
  locale: Locale,
  choose: (action: Action) => void,
  taken?: string,
): Command {
  const say = (text: Text): string => text[locale];
  const titles = new Map(Object.entries(helpText.titles));
  const withCommon = (command: Command): Command =>
    command.option('--json', say(helpText.json)).option('--locale <en|zh>', say(helpText.locale));
  const program = new Command('judge')
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ styleTitle: (title) => titles.get(title)?.[locale] ?? title })
    .helpOption('-h, --help', say(helpText.help))
    .helpCommand('help [command]', say(helpText.help))
    .description(say(helpText.about))
    .usage('PROBLEM [FILE] [options]');
  defineJudging(program, { say, choose });
  withCommon(program).version(manifest.version, '-V, --version', say(helpText.version));

  const wantsAll =
    words.every((word) => /^-|^(en|zh)$/.test(word)) ||
    words.some((word) => /^(-h|--help|help|completion)$/.test(word));
  for (const name of Object.keys(SUBCOMMANDS).filter(isSubcommand)) {
    if (name === taken || (!wantsAll && !words.includes(name))) continue;
    const command = program.command(name).description(say(helpText[name]));
    SUBCOMMANDS[name](command, { say, choose });
    for (const each of [command, ...command.commands]) withCommon(each);
  }
  return program;
}
