import { slice } from '../../base/files/bytes.js';
import { packaged } from '../../base/files/installation.js';
import { withBytes } from '../../base/files/read.js';
import { KB } from '../../base/model/units.js';
import { importText } from '../../base/text/importing.js';
import type { Draft, DraftCase } from './draft.js';

type Settings = Pick<Draft, 'checker' | 'tolerance' | 'checkerArguments'>;

const COMPARISONS = 'checker/comparisons.ts';
/** testlib allows 1e-15 beyond each tolerance. */
const [ONE_NUMBER_ERROR, MANY_NUMBERS_ERROR] = ['1.500000001e-6', '1.5000000001e-5'];
const within = (error: string): Settings => ({
  checker: 'icpc',
  checkerArguments: ['float_absolute_tolerance', error],
});
const compared = (...words: string[]): Settings => ({ checker: COMPARISONS, checkerArguments: words });

/** testlib's standard checkers, as those of ours that accept the same outputs. */
const EQUIVALENTS = new Map<string, Settings>([
  ...['wcmp', 'ncmp', 'icmp', 'hcmp', 'caseicmp', 'casencmp', 'casewcmp'].map(
    (name) => [name, { checker: 'tokens' }] as const,
  ),
  ...['yesno', 'nyesno'].map((name) => [name, { checker: 'icpc' }] as const),
  ...[4, 6, 9].map((digits) => [`rcmp${digits}`, { checker: 'float', tolerance: Number(`1e-${digits}`) }] as const),
  ['dcmp', { checker: 'float', tolerance: 1e-6 }],
  ['lcmp', { checker: 'line-tokens' }],
  ['fcmp', { checker: 'exact-lines' }],
  ...['acmp', 'rcmp'].map((name) => [name, within(ONE_NUMBER_ERROR)] as const),
  ['rncmp', within(MANY_NUMBERS_ERROR)],
  ['uncmp', compared('unordered-tokens')],
  ['pointscmp', compared('distance-as-points')],
  ['pointsinfo', compared('no-points')],
]);

export const STANDARD_CHECKERS = [...EQUIVALENTS.keys()];

/** These equal their built-in checker in every detail, which is quicker and explains more. */
export const isPlainlyTokens = (name: string): boolean => EQUIVALENTS.get(name)?.checker === 'tokens';

export const shippedChecker = (name: string): { path: string } => ({
  path: packaged('runner', 'authoring', 'exchange', 'checkers', name),
});

/** Makes our program of other judges' comparisons the checker. Its arguments say which one. */
export function useComparisons(draft: Draft): void {
  draft.checker = COMPARISONS;
  draft.files.set(COMPARISONS, shippedChecker('comparisons.ts'));
}

function hasSeveralTokens({ output = { text: '' } }: DraftCase): boolean {
  return withBytes(output, (bytes) => /\S\s+\S/.test(slice(bytes, 0, 4 * KB).toString()));
}

/** Says whether there is such a checker. The draft must have its cases. */
export function useStandardChecker(draft: Draft, name: string): boolean {
  const ignoresRest = /^[ar]cmp$/.test(name) && draft.cases.some(hasSeveralTokens);
  Object.assign(draft, ignoresRest ? compared('first-number', ONE_NUMBER_ERROR) : EQUIVALENTS.get(name));
  if (ignoresRest) draft.warn(importText.onlyFirstNumber(name));
  if (/^points(cmp|info)$/.test(name)) draft.warn(importText.exampleChecker(name));
  if (draft.checker === COMPARISONS) {
    useComparisons(draft);
    draft.convention = 'testlib';
  }
  return EQUIVALENTS.has(name);
}
