import { Conversation } from 'pocket-judge';

const judge = new Conversation();

// The secret is always from low to high, both included.
let low = 1;
let high = judge.number();
while (low <= high) {
  const middle = Math.floor((low + high) / 2);
  judge.say(`${middle}`);
  const reply = judge.word();
  if (reply === 'correct') break;
  if (reply === 'higher') low = middle + 1;
  else high = middle - 1;
}
