import { main, Scanner } from 'pocket-judge';

/** A stack is one number with a digit for each pancake, the top one last. Eleven digits need only 44 bits. */
const BASE = 16;

function pack(sizes: number[]): number {
  return sizes.reduceRight((stack, size) => stack * BASE + size, 0);
}

/** Every stack that is one flip away. */
function flips(stack: number): number[] {
  const results: number[] = [];
  let lifted = 0;
  let scale = 1;
  for (let rest = stack; rest > 0; ) {
    const below = Math.floor(rest / BASE);
    // Moving digits one by one from `rest` to `lifted` reverses them.
    lifted = lifted * BASE + (rest - below * BASE);
    rest = below;
    scale *= BASE;
    if (scale > BASE) results.push(rest * scale + lifted);
  }
  return results;
}

function fewestFlips(start: number, goal: number): number {
  if (start === goal) return 0;
  // A flip undoes itself, so the search from the goal makes the same moves as the one from the start.
  const layers = [[start], [goal]];
  const reachedBy = new Map<number, number>().set(start, 0).set(goal, 1);
  for (let steps = 1; ; steps++) {
    const side = steps % 2;
    const layer: number[] = [];
    for (const stack of layers[side]) {
      for (const next of flips(stack)) {
        const owner = reachedBy.get(next);
        if (owner === side) continue;
        // The sides grow by whole layers, so their first meeting is on a shortest route.
        if (owner !== undefined) return steps;
        reachedBy.set(next, side);
        layer.push(next);
      }
    }
    layers[side] = layer;
  }
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const sizes = scanner.numbers(scanner.number());
  return `${fewestFlips(pack(sizes), pack(sizes.toSorted((a, b) => a - b)))}\n`;
}

main(solve);
