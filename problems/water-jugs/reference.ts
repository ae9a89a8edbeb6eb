import { main, Scanner } from 'pocket-judge';

type Jugs = [first: number, second: number];

function solve(input: string): string {
  const [a, b, wanted] = new Scanner(input).numbers(3);

  // Some jug is always empty or full, so only the edges of the a × b table occur: four lines of states.
  const longest = Math.max(a, b) + 1;
  const seen = new Uint8Array(4 * longest);
  function indexOf(x: number, y: number): number {
    if (x === 0) return y;
    if (x === a) return longest + y;
    return (y === 0 ? 2 : 3) * longest + x;
  }

  let level: Jugs[] = [[0, 0]];
  seen[indexOf(0, 0)] = 1;
  for (let actions = 0; level.length > 0; actions++) {
    const nextLevel: Jugs[] = [];
    const visit = (x: number, y: number): void => {
      if (seen[indexOf(x, y)]) return;
      seen[indexOf(x, y)] = 1;
      nextLevel.push([x, y]);
    };
    for (const [x, y] of level) {
      if (x === wanted || y === wanted) return `${actions}\n`;
      const intoSecond = Math.min(x, b - y);
      const intoFirst = Math.min(y, a - x);
      visit(a, y);
      visit(x, b);
      visit(0, y);
      visit(x, 0);
      visit(x - intoSecond, y + intoSecond);
      visit(x + intoFirst, y - intoFirst);
    }
    level = nextLevel;
  }
  return '-1\n';
}

main(solve);
