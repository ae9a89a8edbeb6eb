import type { ProblemInfo } from '../../base/model/problem.js';
import { verbatim } from '../../base/model/text.js';
import { MB } from '../../base/model/units.js';

export const DEFAULT_TOLERANCE = 1e-6;

export function defaultInfo(id: string): ProblemInfo {
  return {
    title: verbatim(id),
    tags: [],
    limits: { timeMs: 1000, memoryBytes: 256 * MB, outputBytes: 64 * MB },
    checker: { kind: 'lines', tolerance: DEFAULT_TOLERANCE },
    groups: [],
    hints: [],
    solutions: [],
  };
}
