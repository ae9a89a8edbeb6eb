import { checker, reject } from 'pocket-judge';

checker(({ input, output, answer }) => {
  const target = input.number();
  const shortest = answer.number();
  const length = output.integer(1, target);
  const chain = Array.from({ length }, () => output.integer(1, target));

  if (chain[0] !== 1) {
    reject({ en: `The chain starts with ${chain[0]}, not 1.`, zh: `加法链的第一项应为 1，而不是 ${chain[0]}。` });
  }
  const earlier = new Set([1]);
  for (let index = 1; index < length; index++) {
    const [previous, value] = [chain[index - 1], chain[index]];
    if (value <= previous) {
      reject({
        en: `The chain must increase, but ${value} follows ${previous}.`,
        zh: `加法链必须严格递增，但 ${previous} 后面是 ${value}。`,
      });
    }
    if (![...earlier].some((part) => earlier.has(value - part))) {
      reject({ en: `${value} is not the sum of two earlier numbers.`, zh: `${value} 不是它前面某两项之和。` });
    }
    earlier.add(value);
  }
  const last = chain[length - 1];
  if (last !== target) {
    reject({ en: `The chain ends with ${last}, not ${target}.`, zh: `加法链的末项应为 ${target}，而不是 ${last}。` });
  }
  if (length > shortest) {
    reject({
      en: `The chain is valid, but it has ${length} numbers and the shortest has ${shortest}.`,
      zh: `这条加法链合法，但它有 ${length} 项，而最短的只有 ${shortest} 项。`,
    });
  }
  if (length < shortest) throw new Error(`a valid chain of ${length} numbers beats the answer's ${shortest}`);
});
