import { generators, type Random } from 'pocket-judge';

type Road = [from: number, to: number, length: number];

/** Shuffles the roads, and every town's number but the first, so that no order of reading is lucky. */
function scrambled(random: Random, n: number, roads: Road[]): string {
  const label = [0, 1, ...random.shuffled(Array.from({ length: n - 1 }, (_, i) => i + 2))];
  const lines = random.shuffled(roads).map(([from, to, length]) => `${label[from]} ${label[to]} ${length}\n`);
  return `${n} ${roads.length}\n${lines.join('')}`;
}

generators({
  // The greatest distances there can be.
  line: (random, n) => {
    const roads = Array.from({ length: n - 1 }, (_, i): Road => [i + 1, i + 2, 1e9]);
    return scrambled(random, n, roads);
  },

  // Town 1 has a poor road to each town of a cheap chain. A plain queue improves the chain over and over.
  poorShortcuts: (random, n) => {
    const roads: Road[] = [];
    for (let town = 2; town <= n; town++) roads.push([town - 1, town, 1], [1, town, 2 * town]);
    return scrambled(random, n, roads);
  },

  // Half of the towns improve the hub in turn, and half of the roads leave it: each stale entry tries them all again.
  busyHub: (random, n, m) => {
    const hub = n / 2;
    const roads: Road[] = [];
    for (let town = 2; town < hub; town++) roads.push([town - 1, town, 1], [town, hub, 2 * (hub - town)]);
    while (roads.length < m) roads.push([hub, random.integer(hub + 1, n), random.integer(1, 9)]);
    return scrambled(random, n, roads);
  },

  // Each diamond doubles the number of shortest routes, against searches that go on after a tie.
  diamonds: (random, count) => {
    const roads: Road[] = [];
    for (let top = 1; top < 3 * count; top += 3) {
      roads.push([top, top + 1, 1], [top, top + 2, 1], [top + 1, top + 3, 1], [top + 2, top + 3, 1]);
    }
    return scrambled(random, 3 * count + 1, roads);
  },
});
