import { interactor, reject } from 'pocket-judge';

const MAX_GUESSES = 31;

interactor(({ input, solution }) => {
  const [n, secret] = input.numbers(2);
  solution.say(`${n}`);
  for (let guesses = 1; guesses <= MAX_GUESSES; guesses++) {
    const guess = solution.integer(1, n);
    if (guess === secret) {
      solution.say('correct');
      return;
    }
    solution.say(guess < secret ? 'higher' : 'lower');
  }
  reject({
    en: `All ${MAX_GUESSES} guesses missed. The secret was ${secret}.`,
    zh: `${MAX_GUESSES} 次都没有猜中，要猜的数是 ${secret}。`,
  });
});
