import { posix } from 'node:path';
import type { Limits } from '../../../base/model/problem.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import { defaultInfo } from '../../../engine/problem/defaults.js';
import type { Content, Draft } from '../draft.js';
import { type Host, hasReference } from '../programs.js';
import type { Tree } from '../tree.js';
import type { LooseFile } from './belongings.js';
import { carryChecker } from './checker.js';
import { homeOf, problemName } from './layout.js';
import { likelyReferences, ReferenceSearch } from './reference.js';
import { type Companion, companionOf } from './roles.js';
import { carryPages } from './statement.js';

const pathsOf = (contents: readonly (Content | undefined)[]): string[] =>
  contents.flatMap((each) => (each && 'path' in each ? each.path : []));

/** The files round a problem's data, apart from its cases' own. */
export function companionsOf(draft: Draft, tree: Tree, files: readonly LooseFile[], host: Host): Companion[] {
  const data = new Set(pathsOf(draft.cases.flatMap(({ input, output }) => [input, output])));
  return files
    .filter((file) => !data.has(file.tree.data(file.name).path))
    .map((file) => companionOf(file, homeOf(tree), problemName(tree), host));
}

function useLimits(draft: Draft, { timeMs, memoryBytes }: Partial<Limits>): void {
  if (draft.limits.memoryBytes !== undefined) return;
  const given = { timeMs: draft.limits.timeMs ?? timeMs, memoryBytes };
  const usual = defaultInfo(draft.id).limits;
  draft.limits = {
    ...draft.limits,
    ...(given.timeMs && { timeMs: given.timeMs }),
    ...(memoryBytes && { memoryBytes }),
  };
  draft.warn(
    (given.timeMs ?? memoryBytes)
      ? importText.readLimits(given.timeMs ?? usual.timeMs, memoryBytes ?? usual.memoryBytes)
      : exchangeText.noLimits,
  );
}

function nameTheRest(draft: Draft, rest: readonly Companion[]): void {
  const copied = new Set(pathsOf([...draft.files.values()]));
  const headers = new Set(
    [...draft.files.keys()].map((name) => posix.basename(name)).filter((name) => /\.h(pp)?$/.test(name)),
  );
  const left = rest.filter(({ tree, name }) => !copied.has(tree.data(name).path) && !headers.has(posix.basename(name)));
  const isChecking = ({ role }: Companion): boolean => role === 'checker' || role === 'interactor';
  for (const { shown } of left.filter(isChecking)) draft.warn(importText.unusedChecker(shown));
  const others = left.filter((each) => !isChecking(each)).map(({ shown }) => shown);
  if (others.length > 0) draft.warn(exchangeText.leftOut(importText.files(others)));
}

/**
 * Brings what a coach keeps round the data: the statement and the right solution. All the rest is named. Where no
 * file of settings says how the problem is judged, it `isUnsettled`, and its programs decide that too.
 */
export async function carryCompanions(
  draft: Draft,
  companions: readonly Companion[],
  host: Host,
  { isUnsettled = false } = {},
): Promise<void> {
  const { used, settling } = isUnsettled ? carryChecker(draft, companions, host) : { used: [], settling: undefined };
  const pages = await carryPages(draft, companions);
  useLimits(draft, pages.limits);
  const search = new ReferenceSearch(
    draft,
    hasReference(draft) ? [] : likelyReferences(draft, companions),
    host,
    isUnsettled,
  );
  draft.steps.push(async (workshop) => {
    const lacksAnswers = draft.cases.length > 0 && !draft.interactor && !draft.cases.some(({ output }) => output);
    if (lacksAnswers) await search.makeAllAnswers(workshop);
    await settling?.(workshop);
    await (lacksAnswers ? search.hearRivals(workshop) : search.findByAnswers(workshop));
    const taken = new Set([...used, ...pages.used, ...search.used]);
    nameTheRest(
      draft,
      companions.filter((each) => !taken.has(each)),
    );
  });
}
