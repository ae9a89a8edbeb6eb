import type { Command } from 'commander';
import type { StressRequest } from '../app/stress.js';
import { Fault } from '../model/fault.js';
import type { Text } from '../model/text.js';
import { helpText, usageText } from '../text/usage.js';
import type { Context } from './context.js';

// A command's code is imported when it runs, so that no command pays for another's start-up.

export type Action = (context: Context) => Promise<number>;

export interface Definer {
  say(text: Text): string;
  /** Called with what the parsed arguments ask for. */
  choose(action: Action): void;
}

type Definition = (command: Command, definer: Definer) => void;

interface SolutionOptions {
  readonly language?: string;
  readonly explain: boolean;
}

interface JudgeOptions extends SolutionOptions {
  readonly junit?: string;
  readonly case?: string[];
  readonly samples?: boolean;
  readonly all?: boolean;
  readonly jobs?: number;
}

function numberIn(option: string, least: number, most: number): (typed: string) => number {
  const whole = Number.isInteger(least);
  return (typed) => {
    const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(typed) ? Number(typed) : Number.NaN;
    if (!(value >= least && value <= most)) throw new Fault(usageText.notANumber(option, typed, least, most));
    return value;
  };
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function withSolution(command: Command, { say }: Definer, problem = '<PROBLEM>'): Command {
  return command
    .argument(problem, say(helpText.problem))
    .argument('[FILE]', say(helpText.file))
    .option('--language <L>', say(helpText.language))
    .option('--no-explain', say(helpText.noExplain));
}

export const defineJudging: Definition = (command, definer) => {
  const { say, choose } = definer;
  withSolution(command, definer, '[PROBLEM]')
    .option('--junit <FILE>', say(helpText.junit))
    .option('--case <NAME>', say(helpText.case), collect)
    .option('--samples', say(helpText.samples))
    .option('--all', say(helpText.all))
    .option('--jobs <N>', say(helpText.jobs), numberIn('--jobs', 1, 256))
    .action((problem: string | undefined, file: string | undefined, options: JudgeOptions) => {
      if (problem === undefined) return command.help({ error: true });
      const request = { ...options, problem, file, caseNames: options.case ?? [] };
      choose(async (context) => (await import('./judge-command.js')).judgeCommand(context, request));
    });
};

/** In the order of the help. Each has its description under the same name in `helpText`. */
export const SUBCOMMANDS = {
  run(command, definer) {
    withSolution(command, definer)
      .option('--input <F>', definer.say(helpText.input))
      .action((problem: string, file: string | undefined, options: SolutionOptions & { input?: string }) =>
        definer.choose(async (context) =>
          (await import('./run-command.js')).runCommand(context, { ...options, problem, file }, options.input),
        ),
      );
  },
  stress(command, definer) {
    const { say, choose } = definer;
    withSolution(command, definer)
      .option('--against <FILE>', say(helpText.against))
      .option('--seconds <N>', say(helpText.seconds), numberIn('--seconds', 0.1, 86_400))
      .option('--seed <N>', say(helpText.seed), numberIn('--seed', 0, 2 ** 32 - 1))
      .action((problem: string, file: string | undefined, options: Omit<StressRequest, 'problem'>) =>
        choose(async (context) =>
          (await import('./stress-commands.js')).stressCommand(context, { ...options, problem, file }),
        ),
      );
  },
  cases(command, { say, choose }) {
    command
      .argument('<PROBLEM>', say(helpText.problem))
      .option('--remove <NAME>', say(helpText.remove), collect)
      .action((problem: string, { remove = [] }: { remove?: string[] }) =>
        choose(async (context) => (await import('./stress-commands.js')).casesCommand(context, problem, remove)),
      );
  },
  list(command, { choose }) {
    command.action(() => choose(async (context) => (await import('./catalogue-commands.js')).listCommand(context)));
  },
  show(command, { say, choose }) {
    command
      .argument('<PROBLEM>', say(helpText.problem))
      .action((problem: string) =>
        choose(async (context) => (await import('./catalogue-commands.js')).showCommand(context, problem)),
      );
  },
  new(command, { say, choose }) {
    command
      .argument('<PROBLEM>', say(helpText.problem))
      .action((problem: string) =>
        choose(async (context) => (await import('./setting-commands.js')).newCommand(context, problem)),
      );
  },
  verify(command, { say, choose }) {
    command
      .argument('[PROBLEM...]', say(helpText.problem))
      .option('--update-hashes', say(helpText.updateHashes))
      .action((problems: string[], { updateHashes = false }: { updateHashes?: boolean }) =>
        choose(async (context) =>
          (await import('./setting-commands.js')).verifyCommand(context, problems, updateHashes),
        ),
      );
  },
  init(command, { choose }) {
    command.action(() => choose(async (context) => (await import('./setup-commands.js')).initCommand(context)));
  },
  doctor(command, { choose }) {
    command.action(() => choose(async (context) => (await import('./setup-commands.js')).doctorCommand(context)));
  },
} satisfies Partial<Record<keyof typeof helpText, Definition>>;

export function isSubcommand(word: string): word is keyof typeof SUBCOMMANDS {
  return Object.hasOwn(SUBCOMMANDS, word);
}
