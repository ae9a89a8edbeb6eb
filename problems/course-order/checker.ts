import { checker, reject } from 'pocket-judge';

const IMPOSSIBLE = -1;

checker(({ input, output, answer }) => {
  const [courses, rules] = input.numbers(2);
  const first = output.integer(IMPOSSIBLE, courses);
  if (answer.number() === IMPOSSIBLE) {
    if (first === IMPOSSIBLE) return;
    reject({ en: 'The rules form a cycle, so the answer is -1.', zh: '先修要求构成了环，应当输出 -1。' });
  }
  if (first === IMPOSSIBLE)
    reject({ en: 'You printed -1, but an order exists.', zh: '你输出了 -1，但满足要求的顺序是存在的。' });
  if (first === 0) reject({ en: 'Courses are numbered from 1, not 0.', zh: '课程从 1 开始编号，没有课程 0。' });

  const position = new Int32Array(courses + 1);
  position[first] = 1;
  for (let place = 2; place <= courses; place++) {
    const course = output.integer(1, courses);
    if (position[course] > 0) reject({ en: `Course ${course} appears twice.`, zh: `课程 ${course} 出现了两次。` });
    position[course] = place;
  }
  for (let rule = 0; rule < rules; rule++) {
    const [before, after] = [input.number(), input.number()];
    if (position[before] > position[after]) {
      reject({
        en: `Course ${before} must come before course ${after}, but you put it later.`,
        zh: `课程 ${before} 必须排在课程 ${after} 之前，你却把它排在了后面。`,
      });
    }
  }
});
