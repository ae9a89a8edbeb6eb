import { join } from 'node:path';
import { sizeOf } from '../../../base/files/read.js';
import { Fault } from '../../../base/model/fault.js';
import type { Convention, Data } from '../../../base/model/problem.js';
import { exchangeText } from '../../../base/text/exchange.js';
import { importText } from '../../../base/text/importing.js';
import type { Draft, DraftCase } from '../draft.js';
import { carryCheckerProgram, fileProgram, type Host, type Sources } from '../programs.js';
import type { Tree } from '../tree.js';
import type { Workshop } from '../workshop.js';
import { type Calling, checkerCalling, interactorConvention } from './calling.js';
import type { Companion } from './roles.js';

const MOST_TRIED = 6;
const WRONG_OUTPUTS: readonly Data[] = [{ text: '' }, { text: '-987654321 ?\n' }];

/** Copies of one program count as one. */
function onlyOne(companions: readonly Companion[], role: 'checker' | 'interactor'): Companion | undefined {
  const all = companions.filter((each) => each.role === role);
  const chosen = all.find(({ shown }) => shown === 'checker.cpp');
  const [first] = all;
  if (chosen || all.every(({ code }) => code === first.code)) return chosen ?? first;
  return first.tree.fail(importText.severalCheckers(all.map(({ shown }) => shown)));
}

function carryAs(
  draft: Draft,
  role: 'checker' | 'interactor',
  { tree, name }: Companion,
  shelves: readonly Tree[],
  host: Host,
): Sources {
  const sources =
    fileProgram(tree, name, host, shelves) ?? tree.fail(exchangeText.refused(exchangeText.what.language(name)));
  carryCheckerProgram(draft, role, tree, name, sources);
  return sources;
}

/** A checker that is called wrongly fails, rejects the answers themselves, or accepts anything. */
async function behaves(workshop: Workshop, cases: readonly DraftCase[]): Promise<boolean> {
  const accepts = await workshop.checker();
  const ruling = (testCase: DraftCase, output: Data): Promise<boolean | undefined> =>
    accepts(testCase, output).catch((error: unknown) => {
      if (error instanceof Fault) return undefined;
      throw error;
    });
  const answers = cases.flatMap(({ output }) => output ?? []);
  for (const [at, testCase] of cases.entries()) if (!(await ruling(testCase, answers[at]))) return false;
  for (const testCase of cases)
    for (const output of [...WRONG_OUTPUTS, ...answers]) if ((await ruling(testCase, output)) === false) return true;
  return false;
}

async function settle(draft: Draft, workshop: Workshop, checker: Companion, calling: Calling): Promise<void> {
  const cases = draft.cases
    .filter(({ output }) => output)
    .sort((left, right) => sizeOf(left.input) - sizeOf(right.input))
    .slice(0, MOST_TRIED);
  const borneOut: Convention[] = [];
  for (const convention of calling.possible) {
    draft.convention = convention;
    if (await behaves(workshop, cases)) borneOut.push(convention);
  }
  draft.convention = borneOut.length === 1 ? borneOut[0] : borneOut.find((each) => each === calling.usual);
  if (!draft.convention)
    throw new Fault(borneOut.length > 0 ? importText.unclearOrder : importText.unknownCalling, {
      file: join(checker.tree.shownAs, checker.name),
    });
  draft.warn(importText.readAsChecker(checker.shown, draft.convention));
}

/**
 * Makes the checker or the interactor among these files the problem's, or else refuses the problem. Gives the files
 * that it used, and the step that settles the convention once some cases have answers.
 */
export function carryChecker(
  draft: Draft,
  companions: readonly Companion[],
  host: Host,
): { used: Companion[]; settling?: (workshop: Workshop) => Promise<void> } {
  const shelves = [...new Set(companions.map(({ tree }) => tree))];
  const refuse = (found: Companion | undefined, text = exchangeText.refused(exchangeText.what.addedCode)): void =>
    found?.tree.fail(text, found.name);
  const library = companions.find(({ name }) => /(^|\/)interactive_lib\.cpp$/.test(name));
  refuse(library?.code.trim() ? library : companions.find(({ role }) => role === 'grader'));
  const [interactor, checker] = [onlyOne(companions, 'interactor'), onlyOne(companions, 'checker')];
  const used = [library, interactor, checker].filter((each) => each !== undefined);
  // Luogu marks an interactive problem with an empty library, and calls its interactor the checker.
  const talker = interactor ?? (library && checker);
  if (library && !talker) library.tree.fail(exchangeText.lacks('checker.cpp'));
  if (talker) {
    carryAs(draft, 'interactor', talker, shelves, host);
    draft.convention = host.convention ?? (library ? 'testlib' : interactorConvention(talker));
    if (!draft.convention) refuse(talker, importText.unknownInteractor);
    if (interactor && checker && draft.convention !== 'testlib') refuse(checker, importText.idleChecker);
    if (interactor && checker) carryAs(draft, 'checker', checker, shelves, host);
    draft.warn(importText.readAsInteractor(talker.shown, draft.convention ?? ''));
    return { used };
  }
  if (!checker) {
    refuse(
      companions.find(({ role }) => role === 'compiled-checker'),
      importText.onlyCompiled,
    );
    return { used };
  }
  const sources = carryAs(draft, 'checker', checker, shelves, host);
  const calling = checkerCalling(checker, sources);
  draft.convention = host.convention ?? calling.possible[0];
  if (host.convention || calling.isDeclared) {
    if (checker.shown !== 'checker.cpp') draft.warn(importText.readAsChecker(checker.shown, draft.convention));
    return { used };
  }
  return {
    used,
    async settling(workshop) {
      // Built first, so that a compiler's error is not taken for a wrong convention.
      await workshop.build(checker.shown, sources);
      await settle(draft, workshop, checker, calling);
    },
  };
}
