import { generators } from 'pocket-judge';

generators({
  // One circle grows a student at a time, between questions about its oldest members. The newcomer is named first
  // or second, so that each fixed way of linking roots builds a long chain in one of the two.
  chain: (random, n, newcomerFirst) => {
    const students = random.shuffled(Array.from({ length: n }, (_, i) => i + 1));
    const events: string[] = [];
    for (let joined = 1; joined <= n; joined++) {
      const oldest = students[random.integer(0, 9)];
      events.push(`2 ${oldest} ${random.pick(students)}`);
      if (joined === n) break;
      const [newcomer, member] = [students[joined], students[joined - 1]];
      events.push(newcomerFirst ? `1 ${newcomer} ${member}` : `1 ${member} ${newcomer}`);
    }
    return `${n} ${events.length}\n${events.join('\n')}\n`;
  },

  // The same in falling order of number, against always making the lower-numbered root the parent.
  countdown: (random, n) => {
    const links = Array.from({ length: n - 1 }, (_, i) => `1 ${n - i - 1} ${n - i}`);
    const questions = Array.from({ length: n + 1 }, () => `2 ${n} ${random.integer(1, n)}`);
    return `${n} ${2 * n}\n${[...links, ...questions].join('\n')}\n`;
  },
});
