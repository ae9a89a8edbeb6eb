import { createHash } from 'node:crypto';
import type { Data } from '../model/problem.js';
import { windows } from './bytes.js';
import { withBytes } from './read.js';

export function hashOf(...parts: readonly unknown[]): string {
  return hashData({ text: JSON.stringify(parts) });
}

export function hashData(data: Data): string {
  const hash = createHash('sha256');
  withBytes(data, (bytes) => {
    for (const window of windows(bytes)) hash.update(window);
  });
  return hash.digest('hex');
}
