// Other judges' standard checkers that no built-in comparison equals. Importing copies this file into the problem.
// It is called as: comparisons.ts INPUT OUTPUT ANSWER NAME [OPTION...]
import { readFileSync, writeSync } from 'node:fs';

/** Returning accepts. Each character of the two texts is one byte. */
type Comparison = (output: string, answer: string, options: readonly string[]) => void;

const EXIT = { wrong: 1, broken: 3, partial: 7 };
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

function end(code: number, said: string): never {
  writeSync(2, `${said}\n`);
  process.exit(code);
}

/** A checker's message does not know its reader's language, so it has both. */
const reject = (en: string, zh: string): never => end(EXIT.wrong, `${en} ${zh}`);
const tokensOf = (text: string): string[] => text.match(/[^ \t-\r]+/g) ?? [];
const linesOf = (text: string): string[] => text.split(/[\r\n]/);
const filledLinesOf = (text: string): string[] => linesOf(text).filter((line) => line !== '');
const trimmedEnd = (line: string): string => line.replace(/(?<![ \t-\r])[ \t-\r]+$/, '');
const trimmed = (line: string): string => trimmedEnd(line).replace(/^[ \t-\r]+/, '');
const squeezed = (line: string): string => tokensOf(line).join(' ');

function lineByLine(
  output: readonly string[],
  answer: readonly string[],
  isSame = (given: string, wanted: string): boolean => given === wanted,
): void {
  if (output.length !== answer.length) reject('The number of lines is wrong.', '行数不对。');
  const at = answer.findIndex((wanted, index) => !isSame(output[index], wanted)) + 1;
  if (at > 0) reject(`Line ${at} is wrong.`, `第 ${at} 行不对。`);
}

function inAnyOrder(itemsOf: (text: string) => string[]): Comparison {
  return (output, answer) => {
    const [given, wanted] = [output, answer].map((text) => itemsOf(text).sort());
    if (given.length !== wanted.length || given.some((item, at) => item !== wanted[at]))
      reject('The output differs from the answer, even in another order.', '即使不计顺序，输出也与答案不同。');
  };
}

/** How far the output's first number is from the answer's. */
function distance(output: string, answer: string): number {
  const [given = '', wanted = ''] = [output, answer].map((text) => tokensOf(text).at(0));
  if (!DECIMAL.test(wanted)) end(EXIT.broken, 'The answer does not begin with a number. 答案的开头不是数字。');
  if (!DECIMAL.test(given)) reject('The output does not begin with a number.', '输出的开头不是数字。');
  return Math.abs(Number(given) - Number(wanted));
}

/** As Python reads a number; nothing if it is none. */
function floatOf(token: string): number | undefined {
  if (/^[+-]?nan$/i.test(token)) return Number.NaN;
  const plain = token.replace(/(?<=\d)_(?=\d)/g, '');
  if (DECIMAL.test(plain)) return Number(plain);
  return /^[+-]?inf(inity)?$/i.test(token) ? (token.startsWith('-') ? -Infinity : Infinity) : undefined;
}

function isNear(given: number, wanted: number, error: number, mode: string): boolean {
  const bounds = [wanted * (1 - error), wanted * (1 + error)];
  if (mode === 'relative') return given >= Math.min(...bounds) && given <= Math.max(...bounds);
  if (Math.abs(given - wanted) <= error) return true;
  return mode !== 'absolute' && Math.abs(wanted) >= error && Math.abs(1 - given / wanted) <= error;
}

const floats: Comparison = (output, answer, [digits, mode]) =>
  lineByLine(filledLinesOf(output), filledLinesOf(answer), (givenLine, wantedLine) => {
    const [given, wanted] = [tokensOf(givenLine), tokensOf(wantedLine)];
    const isRight = (token: string, at: number): boolean => {
      const number = floatOf(token);
      if (number === undefined) return token === given[at];
      return isNear(floatOf(given[at]) ?? Number.NaN, number, Number(`1e${-Number(digits)}`), mode);
    };
    return given.length === wanted.length && wanted.every(isRight);
  });

const COMPARISONS: Readonly<Record<string, Comparison>> = {
  'first-number'(output, answer, [error]) {
    if (distance(output, answer) > Number(error) || tokensOf(output).length > 1)
      reject('The output should be one number, close to the answer.', '输出应是一个与答案足够接近的数。');
  },
  'distance-as-points'(output, answer) {
    const points = distance(output, answer);
    end(EXIT.partial, `points ${Number(points.toFixed(10))}`);
  },
  'no-points': (output, answer) => end(EXIT.partial, `points 0 (${distance(output, answer)})`),
  'unordered-tokens': inAnyOrder(tokensOf),
  'unordered-characters': inAnyOrder((text) => [
    ...tokensOf(text)
      .join('')
      .replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  ]),
  'sorted-lines': inAnyOrder((text) => filledLinesOf(text).map(squeezed)),
  'nonblank-lines'(output, answer) {
    const [given, wanted] = [output, answer].map((text) => linesOf(text).map(squeezed).filter(Boolean));
    lineByLine(given, wanted);
  },
  exact: (output, answer) => lineByLine(output.split('\n'), answer.split('\n')),
  'right-trimmed'(output, answer, [skipsEmpty]) {
    const [given, wanted] = [output, answer].map((text) =>
      (skipsEmpty ? filledLinesOf : linesOf)(text).map(trimmedEnd),
    );
    lineByLine(given, wanted);
  },
  floats,
  'points-by-line'(output, answer) {
    const [given, wanted] = [output, answer].map((text) => filledLinesOf(text).map(trimmed));
    if (given.length > wanted.length) reject('There are too many lines.', '行数太多。');
    const right = wanted.filter((line, at) => line === given[at]).length;
    if (right < wanted.length) end(EXIT.wrong, `partial ${right}/${wanted.length}`);
  },
  'weighted-lines'(output, answer, [count, ...typed]) {
    const [given, wanted, weights] = [filledLinesOf(output), filledLinesOf(answer), typed.map(Number)];
    if (weights.length !== wanted.length) end(EXIT.broken, 'Each line needs a weight. 每一行都需要一个权重。');
    if (count === 'all-lines') lineByLine(given, wanted, () => true);
    const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
    const earned = sum(weights.filter((_weight, at) => given[at] === wanted[at]));
    if (earned === 0) reject('No line is right.', '没有一行是对的。');
    end(EXIT.partial, `partial ${earned}/${sum(weights)}`);
  },
};

const [, outputFile, answerFile, name, ...options] = process.argv.slice(2);
COMPARISONS[name](readFileSync(outputFile, 'latin1'), readFileSync(answerFile, 'latin1'), options);
