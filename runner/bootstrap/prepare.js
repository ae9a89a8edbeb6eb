import { makeReady } from './ready.js';

await makeReady();
