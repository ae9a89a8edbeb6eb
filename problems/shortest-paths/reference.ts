import { main, Scanner } from 'pocket-judge';

const NONE = -1;

type Arrival = { town: number; distance: number };

/** A binary heap: the item at i is no further than those at 2i + 1 and 2i + 2. */
class NearestFirst {
  private readonly items: Arrival[] = [];

  push(item: Arrival): void {
    const { items } = this;
    let hole = items.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (items[parent].distance <= item.distance) break;
      items[hole] = items[parent];
      hole = parent;
    }
    items[hole] = item;
  }

  pop(): Arrival | undefined {
    const { items } = this;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    const nearest = items[0];
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && items[child + 1].distance < items[child].distance) child++;
      if (last.distance <= items[child].distance) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = last;
    return nearest;
  }
}

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [towns, roadCount] = scanner.numbers(2);

  // Each town's roads form a linked list in flat arrays, which is much quicker than an array for each town.
  const firstRoad = new Int32Array(towns).fill(NONE);
  const nextRoad = new Int32Array(roadCount);
  const target = new Int32Array(roadCount);
  const length = new Int32Array(roadCount);
  for (let road = 0; road < roadCount; road++) {
    const from = scanner.number() - 1;
    target[road] = scanner.number() - 1;
    length[road] = scanner.number();
    nextRoad[road] = firstRoad[from];
    firstRoad[from] = road;
  }

  // Distances stay below 1e14, which a number holds exactly.
  const best = new Array<number>(towns).fill(Infinity);
  const heap = new NearestFirst();
  best[0] = 0;
  heap.push({ town: 0, distance: 0 });
  for (let arrival = heap.pop(); arrival !== undefined; arrival = heap.pop()) {
    const { town, distance } = arrival;
    // Skipping stale entries means that each town's roads are tried only once.
    if (distance > best[town]) continue;
    for (let road = firstRoad[town]; road !== NONE; road = nextRoad[road]) {
      const to = target[road];
      if (distance + length[road] >= best[to]) continue;
      best[to] = distance + length[road];
      heap.push({ town: to, distance: best[to] });
    }
  }

  return `${best.map((distance) => (distance === Infinity ? -1 : distance)).join(' ')}\n`;
}

main(solve);
