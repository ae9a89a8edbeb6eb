import { main, Scanner } from 'pocket-judge';

function solve(input: string): string {
  const scanner = new Scanner(input);
  const [courses, rules] = scanner.numbers(2);
  const followers = Array.from({ length: courses + 1 }, (): number[] => []);
  const waitingFor = new Array<number>(courses + 1).fill(0);
  for (let rule = 0; rule < rules; rule++) {
    const before = scanner.number();
    const after = scanner.number();
    followers[before].push(after);
    waitingFor[after]++;
  }

  // Courses are taken as they become ready, so the queue is also the answer.
  const order: number[] = [];
  for (let course = 1; course <= courses; course++) {
    if (waitingFor[course] === 0) order.push(course);
  }
  for (let head = 0; head < order.length; head++) {
    for (const follower of followers[order[head]]) {
      waitingFor[follower]--;
      if (waitingFor[follower] === 0) order.push(follower);
    }
  }

  // A course on a cycle never becomes ready.
  return order.length === courses ? `${order.join(' ')}\n` : '-1\n';
}

main(solve);
