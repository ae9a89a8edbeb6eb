import { generators } from 'pocket-judge';

generators({
  // Meetings of limited length, so that many fit.
  short: (random, n, lastEnd, longest) => {
    const meetings = Array.from({ length: n }, () => {
      const length = random.integer(1, longest);
      const start = random.integer(0, lastEnd - length);
      return `${start} ${start + length}`;
    });
    return `${n}\n${meetings.join('\n')}\n`;
  },

  // Each meeting starts as another ends, so all of them fit.
  backToBack: (random, n) => {
    const meetings = Array.from({ length: n }, (_, i) => `${i} ${i + 1}`);
    return `${n}\n${random.shuffled(meetings).join('\n')}\n`;
  },
});
