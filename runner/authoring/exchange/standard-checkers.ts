import type { Draft } from './draft.js';

/** testlib's standard checkers, as the built-in ones that accept the same outputs. */
const EQUIVALENTS = new Map<string, Pick<Draft, 'checker' | 'tolerance'>>([
  ...['wcmp', 'ncmp', 'icmp', 'hcmp'].map((name) => [name, { checker: 'tokens' }] as const),
  ...['yesno', 'nyesno'].map((name) => [name, { checker: 'icpc' }] as const),
  ...[4, 6, 9].map((digits) => [`rcmp${digits}`, { checker: 'float', tolerance: Number(`1e-${digits}`) }] as const),
  ['dcmp', { checker: 'float', tolerance: 1e-6 }],
  ['lcmp', { checker: 'line-tokens' }],
  ['fcmp', { checker: 'exact-lines' }],
]);

/** These equal their built-in checker in every detail, which is quicker and explains more. */
export const isPlainlyTokens = (name: string): boolean => EQUIVALENTS.get(name)?.checker === 'tokens';

/** Says whether there is such a checker. */
export function useStandardChecker(draft: Draft, name: string): boolean {
  Object.assign(draft, EQUIVALENTS.get(name));
  return EQUIVALENTS.has(name);
}
