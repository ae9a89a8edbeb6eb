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

/** Returning accepts the output, provided that all of it has been read. */
export function checker(check: (checking: Checking) => void): void {
  globalThis.pocketJudgeHost?.({
    check: (input, outputText, answer) =>
      rejectionBy(() => {
        const output = new Scanner(outputText, reject);
        check({ input: new Scanner(input), output, answer: new Scanner(answer) });
        if (!output.hasNext()) return;
        const extra = output.word().slice(0, 40);
        reject({ en: `The output should have ended before "${extra}".`, zh: `输出应该在 "${extra}" 之前结束。` });
      }),
  });
}

/** Returning accepts the solution. The program follows the ICPC convention. */
export function interactor(interact: (interacting: Interacting) => void): void {
  const [inputFile, , feedback] = process.argv.slice(2);
  const rejection = rejectionBy(() =>
    interact({ input: new Scanner(readFileSync(inputFile, 'utf8')), solution: new Conversation(reject) }),
  );
  if (rejection) {
    writeFileSync(join(feedback, 'teammessage.txt'), rejection.en);
    writeFileSync(join(feedback, 'teammessage.zh.txt'), rejection.zh);
  }
  process.exit(rejection ? 43 : 42);
}
