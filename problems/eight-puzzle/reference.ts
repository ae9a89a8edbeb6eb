import { main, Scanner } from 'pocket-judge';

// A tray is a nine-digit number, read row by row, which is far cheaper to keep in a set than an array.
const GOAL = 123456780;
const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const PLACE_VALUES = PLACES.map((place) => 10 ** (8 - place));
const NEIGHBOURS = PLACES.map((a) =>
  PLACES.filter((b) => Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) + Math.abs((a % 3) - (b % 3)) === 1),
);

const tileAt = (tray: number, place: number): number => Math.floor(tray / PLACE_VALUES[place]) % 10;

function solve(input: string): string {
  const start = Number(new Scanner(input).numbers(9).join(''));
  const seen = new Set([start]);
  let level = [start];
  for (let moves = 0; level.length > 0; moves++) {
    const nextLevel: number[] = [];
    for (const tray of level) {
      if (tray === GOAL) return `${moves}\n`;
      const gap = PLACES.findIndex((place) => tileAt(tray, place) === 0);
      for (const place of NEIGHBOURS[gap]) {
        // The gap is a 0, so a slide only moves one digit to another place.
        const next = tray + tileAt(tray, place) * (PLACE_VALUES[gap] - PLACE_VALUES[place]);
        if (seen.has(next)) continue;
        seen.add(next);
        nextLevel.push(next);
      }
    }
    level = nextLevel;
  }
  return '-1\n';
}

main(solve);
