import { readFileSync } from 'node:fs';

/**
 * Makes a program of `solve`: it is given all of stdin, and what it returns goes to stdout. When stress testing,
 * the judge keeps the program loaded and calls `solve` many times, so it must keep no state between calls.
 */
export function main(solve: (input: string) => string): void {
  if (globalThis.pocketJudgeHost) globalThis.pocketJudgeHost({ solve });
  else process.stdout.write(solve(readFileSync(0, 'utf8')));
}
