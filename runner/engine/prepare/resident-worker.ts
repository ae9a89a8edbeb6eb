// The entry point of the worker that keeps one of a problem's TypeScript programs loaded.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { Random } from '../input/random.js';
import type { Offer } from '../kit/host.js';
import type { Answer, Question } from './resident.js';

let offer: Offer = {};
let shrinking: Iterator<string> | undefined;

function offered<Part>(part: Part | undefined, call: string): Part {
  if (part === undefined) throw new Error(`it must call ${call} from 'pocket-judge'`);
  return part;
}

function nextValid(): string | undefined {
  for (let step = shrinking?.next(); step && !step.done; step = shrinking?.next()) {
    if (offer.shape?.validate?.(step.value) === undefined) return step.value;
  }
  return undefined;
}

function answer(question: Question): string | undefined {
  if (question.ask === 'solve') return offered(offer.solve, 'main()')(question.input);
  if (question.ask === 'check') {
    const [input, output, expected] = question.texts;
    return JSON.stringify(offered(offer.check, 'checker()')(input, output, expected));
  }
  if (question.ask === 'named') {
    const named = offered(offer.generators, 'generators()');
    if (!Object.hasOwn(named, question.name))
      throw new Error(`it has no generator "${question.name}", only: ${Object.keys(named).join(', ')}`);
    return named[question.name](new Random(question.seed), ...question.numbers);
  }
  const shape = offered(offer.shape, 'inputShape()');
  switch (question.ask) {
    case 'validate':
      return shape.validate?.(question.input);
    case 'generate':
      if (!shape.generate) throw new Error('inputShape() needs a generate function');
      return shape.generate(new Random(question.seed, question.index), question.size);
    case 'variables':
      return JSON.stringify(shape.variables?.(question.input) ?? {});
    case 'shrink':
      shrinking = shape.shrink?.(question.input)[Symbol.iterator]();
      return nextValid();
    case 'shrink-more':
      return nextValid();
  }
}

async function serve(program: string): Promise<void> {
  globalThis.pocketJudgeHost = (given) => {
    offer = { ...offer, ...given };
  };
  if (program.endsWith('.cjs')) createRequire(program)(program);
  else await import(pathToFileURL(program).href);
  parentPort?.on('message', (question: Question) => {
    let reply: Answer;
    try {
      reply = { text: answer(question) };
    } catch (error) {
      reply = { error: error instanceof Error ? error.message : String(error) };
    }
    parentPort?.postMessage(reply);
  });
}

void serve(workerData);
