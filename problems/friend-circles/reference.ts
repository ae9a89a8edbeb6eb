import { main, Scanner } from 'pocket-judge';

const BEFRIEND = 1;

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [students, events] = scanner.numbers(2);
  const parent = Array.from({ length: students + 1 }, (_, student) => student);
  const size = parent.map(() => 1);

  function findRoot(student: number): number {
    // Pointing straight at the root shortens the next search.
    if (parent[student] !== student) parent[student] = findRoot(parent[student]);
    return parent[student];
  }

  let circles = students;
  let largest = 1;
  const lines: string[] = [];
  for (let event = 0; event < events; event++) {
    const type = scanner.number();
    const a = findRoot(scanner.number());
    const b = findRoot(scanner.number());
    if (type !== BEFRIEND) {
      lines.push(a === b ? 'Yes' : 'No');
    } else if (a !== b) {
      // The smaller tree goes under the larger, which keeps every tree shallow.
      const [small, large] = size[a] < size[b] ? [a, b] : [b, a];
      parent[small] = large;
      size[large] += size[small];
      largest = Math.max(largest, size[large]);
      circles--;
    }
  }
  lines.push(`${circles} ${largest}`);
  return `${lines.join('\n')}\n`;
}

main(solve);
