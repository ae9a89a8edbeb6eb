import { generators } from 'pocket-judge';

generators({
  pairs: (random, count, limit) =>
    Array.from({ length: count }, () => `${random.integer(-limit, limit)} ${random.integer(-limit, limit)}\n`).join(''),
});
