export { Random } from '../input/random.js';
export { type Checking, checker, type Interacting, interactor } from './checker.js';
export { Conversation } from './conversation.js';
export { type Generators, generators, type InputShape, inputShape } from './host.js';
export { main } from './main.js';
export { type Message, reject } from './rejection.js';
export { Scanner } from './scanner.js';
