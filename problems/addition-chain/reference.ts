import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const target = new Scanner(input).number();
  const chain = [1];

  /** Tries to reach the target in at most `steps` more additions. On success, `chain` holds the way. */
  function extend(steps: number): boolean {
    const last = chain[chain.length - 1];
    if (last === target) return true;
    if (steps === 0) return false;
    const tried: number[] = [];
    for (let first = chain.length - 1; first >= 0; first--) {
      for (let second = first; second >= 0; second--) {
        const sum = chain[first] + chain[second];
        // A step at most doubles the last number. If that cannot save this sum, it cannot save a smaller one.
        if (sum <= last || sum << (steps - 1) < target) break;
        if (sum > target || tried.includes(sum)) continue;
        tried.push(sum);
        chain.push(sum);
        if (extend(steps - 1)) return true;
        chain.pop();
      }
    }
    return false;
  }

  // Every smaller limit has already failed, so the first chain found is a shortest one.
  let limit = 0;
  while (!extend(limit)) limit++;
  return `${chain.length}\n${chain.join(' ')}\n`;
}

main(solve);
