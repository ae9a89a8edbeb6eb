import type { Strain } from '../../base/model/strain.js';

const SPREADS: readonly Strain['spread'][] = ['even', 'highest', 'lowest', 'rising', 'falling', 'ends', 'few'];
const LEANS: readonly Strain['lean'][] = ['even', 'first', 'last'];

/** After this many, the strains come round again with other random values. */
export const STRAIN_COUNT = 2 * SPREADS.length * LEANS.length;

/** Seven spreads and three leans share no factor, so every pair comes up. */
export function strainAt(index: number): Strain {
  const turn = Math.floor(index / 2);
  return {
    rounds: index % 2 === 0 ? 'few' : 'many',
    spread: SPREADS[turn % SPREADS.length],
    lean: LEANS[turn % LEANS.length],
  };
}
