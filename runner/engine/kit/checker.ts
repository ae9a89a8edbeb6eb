import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Conversation } from './conversation.js';
import { Rejection, reject } from './rejection.js';
import { Scanner } from './scanner.js';

export interface Checking {
  readonly input: Scanner;
  readonly output: Scanner;
  readonly answer: Scanner;
}

export interface Interacting {
  readonly input: Scanner;
  readonly solution: Conversation;
}

function rejectionBy(work: () => void): Rejection['text'] | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Rejection) return error.text;
    throw error;
  }
}

/** Ends the program as the ICPC convention asks. */
function rule(rejection: Rejection['text'] | undefined): never {
  if (rejection) {
    writeFileSync(join(process.argv[4], 'teammessage.txt'), rejection.en);
    writeFileSync(join(process.argv[4], 'teammessage.zh.txt'), rejection.zh);
  }
  process.exit(rejection ? 43 : 42);
}

/** Returning accepts the output, provided that all of it has been read. Run alone, it follows the ICPC convention. */
export function checker(check: (checking: Checking) => void): void {
  const examine = (input: string, outputText: string, answer: string): Rejection['text'] | undefined =>
    rejectionBy(() => {
      const output = new Scanner(outputText, reject);
      check({ input: new Scanner(input), output, answer: new Scanner(answer) });
      if (!output.hasNext()) return;
      const extra = output.word().slice(0, 40);
      reject({ en: `The output should have ended before "${extra}".`, zh: `输出应该在 "${extra}" 之前结束。` });
    });
  const [inputFile, answerFile, feedback] = process.argv.slice(2);
  if (globalThis.pocketJudgeHost) globalThis.pocketJudgeHost({ check: examine });
  else if (feedback)
    rule(examine(readFileSync(inputFile, 'utf8'), readFileSync(0, 'utf8'), readFileSync(answerFile, 'utf8')));
}

/** Returning accepts the solution. The program follows the ICPC convention. */
export function interactor(interact: (interacting: Interacting) => void): void {
  const input = new Scanner(readFileSync(process.argv[2], 'utf8'));
  rule(rejectionBy(() => interact({ input, solution: new Conversation(reject) })));
}
