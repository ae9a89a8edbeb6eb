import { readFileSync } from 'node:fs';

/** Makes a program of `solve`: it is given all of stdin, and what it returns goes to stdout. */
export function main(solve: (input: string) => string): void {
  process.stdout.write(solve(readFileSync(0, 'utf8')));
}
