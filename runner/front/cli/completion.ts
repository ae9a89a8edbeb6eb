import type { Command } from 'commander';
import { allProblems } from '../../app/workspace/problems.js';
import { Fault } from '../../base/model/fault.js';
import { practiceText } from '../../base/text/practice.js';
import { type Context, EXIT, print } from './context.js';

// Each script passes the words before the cursor, and falls back to file names when nothing is offered.
const SCRIPTS = new Map([
  [
    'bash',
    `_judge() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    [[ $word == "\${COMP_WORDS[COMP_CWORD]}"* ]] && COMPREPLY+=("$word")
  done < <(judge completion words -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _judge judge`,
  ],
  [
    'zsh',
    `_judge() {
  local -a offered=(\${(f)"$(judge completion words -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  compadd -a offered || _files
}
compdef _judge judge`,
  ],
  [
    'fish',
    `complete -c judge -a '(judge completion words -- (commandline -opc)[2..] (commandline -ct | string collect -a) 2>/dev/null)'`,
  ],
]);

/** A shell inserts these unquoted, so a name with any other character is not offered. */
const SAFE = /^[\p{L}\p{N}_.+-]+$/u;

async function offers({ workspace }: Context, program: Command, words: readonly string[]): Promise<string[]> {
  let command = program;
  const given: string[] = [];
  let awaitsValue = false;
  for (const word of words.slice(0, -1)) {
    const inner =
      given.length === 0 && !awaitsValue ? command.commands.find((each) => each.name() === word) : undefined;
    if (inner) command = inner;
    else if (!awaitsValue && !word.startsWith('-')) given.push(word);
    awaitsValue = command.options.some((option) => option.long === word && option.required);
  }
  if (awaitsValue) return [];
  if (words.at(-1)?.startsWith('-')) return command.options.flatMap((option) => option.long ?? []);
  const argument =
    command.registeredArguments.at(given.length) ?? command.registeredArguments.find((each) => each.variadic);
  const names = given.length === 0 ? command.commands.map((each) => each.name()) : [];
  if (argument?.name() === 'SET')
    return (await import('../../app/contests.js')).contestChoices(workspace).sets.map(({ id }) => id);
  return argument?.name() === 'PROBLEM' ? [...names, ...allProblems(workspace).map(({ id }) => id)] : names;
}

export async function completionCommand(
  context: Context,
  program: Command,
  shell: string,
  words: readonly string[],
): Promise<number> {
  const script = SCRIPTS.get(shell);
  if (shell !== 'words' && !script) throw new Fault(practiceText.unknownShell(shell, [...SCRIPTS.keys()]));
  print(script ? [script] : (await offers(context, program, words)).filter((word) => SAFE.test(word)));
  return EXIT.done;
}
