export { main } from './main.js';
export { Scanner } from './scanner.js';
