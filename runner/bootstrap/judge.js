import { createRequire } from 'node:module';
import { join } from 'node:path';
import { makeReady, root } from './ready.js';

await makeReady();
process.env.JUDGE_FROM_CHECKOUT = '1';
createRequire(import.meta.url)(join(root, 'dist', 'judge.cjs'));
