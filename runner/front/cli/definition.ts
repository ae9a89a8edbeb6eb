import type { Command } from 'commander';
import { Fault } from '../../base/model/fault.js';
import type { Text } from '../../base/model/text.js';
import { helpText, usageText } from '../../base/text/usage.js';
import type { Context } from './context.js';

// A command's code is imported when it runs, so that no command pays for another's start-up.

export type Action = (context: Context) => Promise<number>;

export interface Definer {
  say(text: Text): string;
  /** Called with what the parsed arguments ask for. */
  choose(action: Action): void;
}

export type Definition = (command: Command, definer: Definer) => void;

export function numberIn(option: string, least: number, most: number): (typed: string) => number {
  const whole = Number.isInteger(least);
  return (typed) => {
    const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(typed) ? Number(typed) : Number.NaN;
    if (!(value >= least && value <= most)) throw new Fault(usageText.notANumber(option, typed, least, most));
    return value;
  };
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function withSolution(command: Command, { say }: Definer, problem = '<PROBLEM>'): Command {
  return command
    .argument(problem, say(helpText.problem))
    .argument('[FILE]', say(helpText.file))
    .option('--language <L>', say(helpText.language))
    .option('--sandbox', say(helpText.sandbox))
    .option('--no-explain', say(helpText.noExplain));
}
