export { Random } from '../input/random.js';
export { type Generators, generators, type InputShape, inputShape } from './host.js';
export { main } from './main.js';
export { Scanner } from './scanner.js';
